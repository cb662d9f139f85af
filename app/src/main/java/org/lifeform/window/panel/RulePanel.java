package org.lifeform.window.panel;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.lifeform.LifeException;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.TypeInWords;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Widgets;
import org.lifeform.window.dialog.Dialogs;

/** The part of the sidebar in which the user chooses the cell type or rule, and reads what it does. */
final class RulePanel extends JPanel {
    private final JComboBox<String> choice = Widgets.unfocusable(new JComboBox<>());
    private final JTextArea description = Widgets.paragraph("");

    /** The rules in the drop-down list: the built-in cell types, the user's, and any other rule used in this window. */
    private final List<Rule> offered = new ArrayList<>();

    private final List<CellType> ownTypes;
    private List<CellType> ownOffered = List.of();
    private int current = -1;

    RulePanel(Dialogs dialogs, List<CellType> ownTypes) {
        super(new BorderLayout(0, 5));
        this.ownTypes = ownTypes;
        choice.addItem("Other rule…");
        CellType.builtIn().forEach(type -> offer(Rule.of(type)));
        choice.setPrototypeDisplayValue("Conway");
        choice.setMaximumRowCount(16);
        choice.getAccessibleContext().setAccessibleName("Cell type or rule");
        choice.addActionListener(event -> {
            int picked = choice.getSelectedIndex();
            if (picked != current) {
                choice.setSelectedIndex(current);
                EventQueue.invokeLater(
                        picked < offered.size() ? () -> dialogs.changeRule(offered.get(picked)) : dialogs::askRule);
            }
        });
        add(choice, BorderLayout.NORTH);
        add(description, BorderLayout.CENTER);
    }

    private void offer(Rule rule) {
        choice.insertItemAt(Widgets.plain(Wording.name(rule)), offered.size());
        offered.add(rule);
    }

    private void offerOwn(CellType type) {
        try {
            Rule rule = Rule.of(type, ownTypes);
            if (!offered.contains(rule)) {
                offer(rule);
            }
        } catch (LifeException incomplete) {
            // A cell type that can turn into an unknown type is left out of the list. The user sees the error on typing
            // its name in the Other Rule dialog.
        }
    }

    void show(Rule rule) {
        if (!ownOffered.equals(ownTypes)) {
            ownOffered = List.copyOf(ownTypes);
            ownOffered.forEach(this::offerOwn);
        }
        if (current >= 0 && offered.get(current).equals(rule)) {
            return;
        }
        if (!offered.contains(rule)) {
            offer(rule);
        }
        current = offered.indexOf(rule);
        choice.setSelectedIndex(current);
        description.setText(
                rule.types().isEmpty()
                        ? ""
                        : String.join(" ", TypeInWords.sentences(rule.types().get(0))));
    }
}
