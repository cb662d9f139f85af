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
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.DefaultCaret;

/** Small parts, made the same way everywhere. A pattern's text goes through them, so none reads HTML. */
public final class Widgets {
    private Widgets() {}

    /** A label in a FlatLaf style, such as {@code font: bold}. */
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

    /** Text that wraps to the width it is given. */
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

    /** A paragraph for a dialog, which has to know its size before it is laid out. */
    public static JTextArea message(String text) {
        JTextArea area = paragraph(text);
        area.setColumns(36);
        area.setSize(area.getPreferredSize().width, Short.MAX_VALUE);
        return area;
    }

    /** Sets a text only if it differs, since setting one lays its parent out again. */
    public static void update(JTextArea area, String text) {
        if (!text.equals(area.getText())) {
            area.setText(text);
        }
    }

    /** Leaves the keyboard with the board, so that Space always plays. */
    public static <T extends Component> T unfocusable(T component) {
        component.setFocusable(false);
        return component;
    }

    public static <T extends JComponent> T padded(T component, int vertical, int horizontal) {
        component.setBorder(new ScaledEmptyBorder(vertical, horizontal, vertical, horizontal));
        return component;
    }

    /** A user's text for a tab, a button, a menu or a tool tip, any of which would read it as HTML if it began with a tag. */
    public static String plain(String text) {
        return text.startsWith("<") ? " " + text : text;
    }

    public static JButton button(String name, Runnable job) {
        JButton button = unfocusable(new JButton(name));
        button.addActionListener(event -> job.run());
        return button;
    }

    /** Components side by side, equally wide. */
    public static JPanel row(JComponent... parts) {
        JPanel row = new JPanel(new GridLayout(1, 0, UIScale.scale(5), 0));
        Stream.of(parts).forEach(row::add);
        return row;
    }

    /** Runs a job whenever a field's text has changed. */
    public static void onTyping(JTextField field, Runnable job) {
        field.getDocument().addUndoableEditListener(event -> EventQueue.invokeLater(job));
    }
}
