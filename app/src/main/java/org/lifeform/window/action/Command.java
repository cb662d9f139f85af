package org.lifeform.window.action;

import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Something that the user can do from a menu, a key and perhaps a button. */
public final class Command extends AbstractAction {
    private final Runnable job;
    private final List<KeyStroke> keys = new ArrayList<>();
    private BooleanSupplier possible = () -> true;
    private @Nullable BooleanSupplier chosen;

    /**
     * Creates a command with its shortcut keys, of which the menu shows the first. Keys are spelt as {@link KeyStroke}
     * reads them, and {@code menu} means Ctrl, or Command on a Mac. If the command opens a text field, spell its letter
     * key as {@code typed X}, or the letter will also appear in that field.
     */
    Command(String name, Runnable job, String... keyNames) {
        super(name);
        this.job = job;
        boolean commandKey = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
        for (String key : keyNames) {
            keys.add(KeyStroke.getKeyStroke(key.replace("menu", commandKey ? "meta" : "ctrl")));
        }
        putValue(ACCELERATOR_KEY, keys.isEmpty() ? null : keys.get(0));
    }

    Command possibleWhen(BooleanSupplier condition) {
        possible = condition;
        return this;
    }

    /** Makes this command a toggle, whose menu item or button is shown as selected while the condition holds. */
    Command chosenWhen(BooleanSupplier condition) {
        chosen = condition;
        putValue(SELECTED_KEY, false);
        return this;
    }

    boolean isSwitch() {
        return chosen != null;
    }

    public String name() {
        return String.valueOf(getValue(NAME));
    }

    List<KeyStroke> keys() {
        return keys;
    }

    /** Makes a button for this command. The button never takes the keyboard focus, and its tool tip names the key. */
    public AbstractButton button(String text) {
        AbstractButton button = isSwitch() ? new JToggleButton(this) : new JButton(this);
        button.setFocusable(false);
        button.setHideActionText(true);
        button.setText(text);
        button.setToolTipText(tip());
        return button;
    }

    private String tip() {
        if (keys.isEmpty()) {
            return name();
        }
        KeyStroke key = keys.get(0);
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        String last = key.getKeyCode() == 0
                ? String.valueOf(key.getKeyChar()).toUpperCase(Locale.ROOT)
                : KeyEvent.getKeyText(key.getKeyCode());
        return name().replace("…", "") + "  (" + (modifiers.isEmpty() ? "" : modifiers + "+") + last + ")";
    }

    void refresh() {
        setEnabled(possible.getAsBoolean());
        if (chosen != null) {
            putValue(SELECTED_KEY, chosen.getAsBoolean());
        }
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        // Swing fires a "typed" shortcut even while Ctrl is held, so Ctrl+= would also run the command for =. Such
        // events are ignored, unless Alt is held too, which is how the AltGr key is reported.
        boolean isTyped = !keys.isEmpty() && keys.get(0).getKeyCode() == KeyEvent.VK_UNDEFINED;
        int held = event.getModifiers();
        if (isTyped
                && (held & (ActionEvent.CTRL_MASK | ActionEvent.META_MASK)) != 0
                && (held & ActionEvent.ALT_MASK) == 0) {
            return;
        }
        job.run();
        refresh();
    }
}
