package org.lifeform.window.library;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.awt.KeyboardFocusManager;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.search.PatternSearch;
import org.lifeform.search.SearchResult;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;

/** A dialog that runs a search in the background and pictures each pattern found. A click opens one in a new tab. */
public final class SearchDialog {
    public static final String FIND_PARENT = "Find a Parent";
    public static final String FIND_OBJECTS = "Find Oscillators and Spaceships";
    private static final String HOW_TO_OPEN = " Click a picture to open it in a new tab.";
    private static final int COLUMNS = 3;

    private final Workbench bench;
    private final JDialog dialog;
    private final JPanel grid = new JPanel(new GridLayout(0, COLUMNS, 4, 4));
    private final JTextArea status = Widgets.paragraph("");
    private final JButton stop = new JButton("Stop");
    private volatile boolean isStopped;

    private SearchDialog(Workbench bench, String title, String waiting) {
        this.bench = bench;
        this.dialog = new JDialog(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow(), title);
        JPanel top = new JPanel(new BorderLayout());
        top.add(grid, BorderLayout.NORTH);
        JScrollPane scrolling = new JScrollPane(top);
        scrolling.setPreferredSize(UIScale.scale(new Dimension(740, 260)));
        status.setRows(3);
        status.setText(waiting);
        stop.addActionListener(event -> isStopped = true);
        JPanel corner = new JPanel();
        corner.add(stop);
        JPanel bottom = Widgets.padded(new JPanel(new BorderLayout()), 6, 8);
        bottom.add(status, BorderLayout.CENTER);
        bottom.add(corner, BorderLayout.EAST);
        dialog.add(scrolling, BorderLayout.CENTER);
        dialog.add(bottom, BorderLayout.SOUTH);
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        Widgets.onEscape(dialog, dialog::dispose);
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
    }

    /** Looks for a pattern that turns into the selection, or into the whole board if nothing is selected. */
    public static void findParent(Workbench bench) {
        Background.ask(
                bench.simulation(),
                Edits::selected,
                target -> new SearchDialog(bench, FIND_PARENT, "Looking for a pattern that turns into this one…")
                        .run(search -> {
                            SearchResult result = search.parent(target, 1);
                            return result.sentence() + (result.patterns().isEmpty() ? "" : HOW_TO_OPEN);
                        }));
    }

    /** Looks for small oscillators and spaceships under a rule. */
    public static void findObjects(Workbench bench, Rule rule) {
        new SearchDialog(bench, FIND_OBJECTS, "Trying small periods and sizes in turn…" + HOW_TO_OPEN)
                .run(search -> search.explore(rule).isEmpty()
                        ? "Nothing was found, but there may be something larger or slower."
                        : "There may be more that are larger or slower." + HOW_TO_OPEN);
    }

    /** Runs a search in the background, and shows the sentence that it returns. Closing the dialog cancels it. */
    private void run(Function<PatternSearch, String> question) {
        PatternSearch search = new PatternSearch()
                .cancelledWhen(() -> isStopped || !dialog.isVisible())
                .onFind(found -> {
                    Preview picture = Preview.thumbnail(found, bench.appearance());
                    EventQueue.invokeLater(() -> add(found, picture));
                });
        Background.run(() -> question.apply(search), this::finish, this::finish);
    }

    private void add(Pattern found, Preview picture) {
        String caption = found.name().isEmpty() ? "Parent, population " + found.population() : found.name();
        JButton button =
                new JButton(caption.replace(" of period ", ", period ").replace(" moving by ", ", by "), picture);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.addActionListener(event -> bench.simulation().withDocuments(documents -> documents.open(found, null)));
        grid.add(button);
        grid.revalidate();
    }

    private void finish(String sentence) {
        status.setText(sentence);
        stop.setText("Close");
        stop.addActionListener(event -> dialog.dispose());
    }
}
