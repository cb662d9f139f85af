package org.lifeform.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.text.DefaultCaret;

/**
 * Makes labels, buttons and text areas in the window's style. None of them treats its text as HTML, since that text may
 * come from a pattern file.
 */
public final class Widgets {
    private Widgets() {}

    /** Makes a label in a style of the FlatLaf look and feel, such as {@code font: bold}. */
    public static JLabel label(String text, String style) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.putClientProperty(FlatClientProperties.STYLE, style);
        label.setText(text);
        return label;
    }

    public static JLabel minorLabel(String text) {
        return label(text, "[light]foreground: #5b616c; [dark]foreground: #a9afba");
    }

    /** Makes a read-only text area that wraps its text to the available width. */
    public static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea(text);
        DefaultCaret still = new DefaultCaret();
        still.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setCaret(still);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setBorder(new ScaledEmptyBorder(0, 0, 0, 0));
        return area;
    }

    /** Returns wrapping text of a fixed width, since a dialog has to know its size before it is laid out. */
    public static JTextArea message(String text) {
        JTextArea area = paragraph(text);
        area.setColumns(36);
        area.setSize(area.getPreferredSize().width, Short.MAX_VALUE);
        return area;
    }

    /** Sets a text area's text only if it has changed, which avoids a needless new layout. */
    public static void update(JTextArea area, String text) {
        if (!text.equals(area.getText())) {
            area.setText(text);
        }
    }

    /** Stops a component from taking the keyboard focus away from the board, so that Space always plays or pauses. */
    public static <T extends Component> T unfocusable(T component) {
        component.setFocusable(false);
        return component;
    }

    public static <T extends JComponent> T padded(T component, int vertical, int horizontal) {
        component.setBorder(new ScaledEmptyBorder(vertical, horizontal, vertical, horizontal));
        return component;
    }

    /**
     * Puts a space before text that starts with a tag. Swing would otherwise show it as HTML in a tab, button, menu or
     * tool tip.
     */
    public static String plain(String text) {
        return text.startsWith("<") ? " " + text : text;
    }

    public static JButton button(String name, Runnable job) {
        JButton button = unfocusable(new JButton(name));
        button.addActionListener(event -> job.run());
        return button;
    }

    /** Makes a panel that shows components side by side, all equally wide. */
    public static JPanel row(JComponent... parts) {
        JPanel row = new JPanel(new GridLayout(1, 0, UIScale.scale(5), 0));
        Stream.of(parts).forEach(row::add);
        return row;
    }

    public static void onEscape(JDialog dialog, Runnable job) {
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> job.run(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** Runs a job whenever a field's text has changed. */
    public static void onTyping(JTextField field, Runnable job) {
        field.getDocument().addUndoableEditListener(event -> EventQueue.invokeLater(job));
    }
}
