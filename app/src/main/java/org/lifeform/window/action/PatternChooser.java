package org.lifeform.window.action;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Appearance;
import org.lifeform.window.Widgets;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.panel.Preview;

/** A gallery of the bundled patterns, with who found each and what it does. */
public record PatternChooser(JFrame owner, Appearance appearance, FileActions files, Editor editor) {
    private static final String OPEN = "Open";
    private static final String ADD = "Add to Board";

    void open() {
        List<Pattern> all =
                Patterns.bundledNames().stream().map(PatternChooser::named).toList();
        JList<Pattern> gallery = gallery();
        JTextArea description = Widgets.paragraph("");
        description.setRows(3);
        gallery.addListSelectionListener(
                event -> description.setText(gallery.isSelectionEmpty() ? "" : describe(gallery.getSelectedValue())));
        JTextField search = new JTextField();
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search: gun, spaceship, Gosper…");
        search.addCaretListener(event -> filter(gallery, all, search.getText()));
        filter(gallery, all, "");

        JPanel content = new JPanel(new BorderLayout(0, 10));
        content.add(search, BorderLayout.NORTH);
        content.add(new JScrollPane(gallery), BorderLayout.CENTER);
        content.add(description, BorderLayout.SOUTH);
        content.setPreferredSize(new Dimension(owner.getWidth() * 3 / 4, owner.getHeight() * 3 / 4));
        JOptionPane pane = Dialogs.pane(content, search, ADD, OPEN, "Cancel");
        pane.setInitialValue(OPEN);
        gallery.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    pane.setValue(OPEN);
                }
            }
        });
        String answer = Dialogs.answer(owner, "Patterns", pane);
        if (answer.equals(OPEN) && !gallery.isSelectionEmpty()) {
            files.open(gallery.getSelectedValue());
        } else if (answer.equals(ADD) && !gallery.isSelectionEmpty()) {
            editor.lift(gallery.getSelectedValue());
        }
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
}
