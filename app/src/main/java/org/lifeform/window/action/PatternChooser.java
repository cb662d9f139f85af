package org.lifeform.window.action;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.WindowConstants;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Appearance;
import org.lifeform.window.Widgets;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.panel.Preview;

/** A gallery of the bundled patterns, with who found each and what it does. */
public record PatternChooser(JFrame owner, Appearance appearance, FileActions files, Editor editor) {
    private static final Dimension SIZE = new Dimension(900, 680);

    void open() {
        List<Pattern> all =
                Patterns.bundledNames().stream().map(PatternChooser::named).toList();
        JDialog dialog = new JDialog(owner, "Patterns", true);
        JList<Pattern> gallery = gallery();
        JTextArea description = Widgets.paragraph("");
        description.setRows(3);
        gallery.addListSelectionListener(
                event -> description.setText(gallery.isSelectionEmpty() ? "" : describe(gallery.getSelectedValue())));
        JTextField search = new JTextField();
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search: gun, spaceship, Gosper…");
        search.addCaretListener(event -> filter(gallery, all, search.getText()));
        filter(gallery, all, "");

        JButton open = button("Open", dialog, gallery, files::open);
        JButton cancel = new JButton("Cancel");
        cancel.addActionListener(event -> dialog.dispose());
        gallery.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    open.doClick();
                }
            }
        });
        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT, 6, 0));
        buttons.add(button("Add to Board", dialog, gallery, editor::lift));
        buttons.add(open);
        buttons.add(cancel);
        JPanel foot = new JPanel(new BorderLayout(0, 6));
        foot.add(description, BorderLayout.CENTER);
        foot.add(buttons, BorderLayout.SOUTH);
        JPanel content = Widgets.padded(new JPanel(new BorderLayout(0, 10)), 12, 12);
        content.add(search, BorderLayout.NORTH);
        content.add(new JScrollPane(gallery), BorderLayout.CENTER);
        content.add(foot, BorderLayout.SOUTH);

        dialog.setContentPane(content);
        dialog.getRootPane().setDefaultButton(open);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setSize(
                Math.min(UIScale.scale(SIZE.width), owner.getWidth()),
                Math.min(UIScale.scale(SIZE.height), owner.getHeight()));
        dialog.setLocationRelativeTo(owner);
        dialog.setVisible(true);
    }

    private static Pattern named(String name) {
        Pattern pattern = Patterns.bundled(name);
        return pattern.name().isEmpty() ? pattern.withName(name) : pattern;
    }

    private JList<Pattern> gallery() {
        JList<Pattern> gallery = new JList<>();
        gallery.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        gallery.putClientProperty(FlatClientProperties.STYLE, "font: -2");
        gallery.setVisibleRowCount(0);
        gallery.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        gallery.setFixedCellWidth(UIScale.scale(Preview.WIDTH + 14));
        gallery.setFixedCellHeight(UIScale.scale(Preview.HEIGHT + 38));
        DefaultListCellRenderer tile = new DefaultListCellRenderer();
        tile.setHorizontalAlignment(SwingConstants.CENTER);
        tile.setHorizontalTextPosition(SwingConstants.CENTER);
        tile.setVerticalTextPosition(SwingConstants.BOTTOM);
        gallery.setCellRenderer((list, pattern, index, selected, focused) -> {
            JLabel label = (JLabel) tile.getListCellRendererComponent(list, pattern.name(), index, selected, focused);
            label.setIcon(new Preview(pattern, appearance.theme()));
            return label;
        });
        return gallery;
    }

    private static void filter(JList<Pattern> gallery, List<Pattern> all, String typed) {
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        gallery.setListData(all.stream()
                .filter(pattern -> describe(pattern).toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(Comparator.comparing(
                        pattern -> !pattern.name().toLowerCase(Locale.ROOT).contains(wanted)))
                .toArray(Pattern[]::new));
        gallery.setSelectedIndex(0);
    }

    private static String describe(Pattern pattern) {
        String credit = pattern.author().isEmpty() ? "" : "   ·   " + pattern.author();
        return pattern.name() + "   ·   " + Wording.name(pattern.rule()) + " cells" + credit + "\n"
                + String.join(" ", pattern.comments());
    }

    private static JButton button(String name, JDialog dialog, JList<Pattern> gallery, Consumer<Pattern> use) {
        JButton button = new JButton(name);
        button.addActionListener(event -> {
            if (!gallery.isSelectionEmpty()) {
                dialog.dispose();
                use.accept(gallery.getSelectedValue());
            }
        });
        return button;
    }
}
