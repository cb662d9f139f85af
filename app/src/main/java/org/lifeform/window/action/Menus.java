package org.lifeform.window.action;

import java.util.List;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;

/** Builds the menu bar, and binds the second keys that a menu has no place for. */
public final class Menus {
    private Menus() {}

    public static JMenuBar of(WindowCommands commands, JRootPane root) {
        JMenuBar bar = new JMenuBar();
        StringBuilder mnemonics = new StringBuilder();
        for (WindowCommands.Menu spec : commands.menus()) {
            JMenu menu = bar.add(new JMenu(spec.name()));
            char mnemonic = spec.name().charAt(mnemonics.indexOf(spec.name().substring(0, 1)) < 0 ? 0 : 1);
            menu.setMnemonic(mnemonic);
            mnemonics.append(mnemonic);
            for (List<Command> group : spec.groups()) {
                if (menu.getItemCount() > 0) {
                    menu.addSeparator();
                }
                for (Command command : group) {
                    menu.add(command.isSwitch() ? new JCheckBoxMenuItem(command) : new JMenuItem(command));
                    command.keys().stream().skip(1).forEach(key -> bind(root, key, command));
                }
            }
        }
        return bar;
    }

    private static void bind(JRootPane root, KeyStroke key, Command command) {
        root.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(key, command.name());
        root.getActionMap().put(command.name(), command);
    }
}
