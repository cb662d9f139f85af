package org.lifeform.window.library;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Collision;
import org.lifeform.analysis.Collisions;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.canvas.Editor;

/** A dialog with a picture of the result of each collision of two objects. A click picks one to place on the board. */
public final class CollisionGrid {
    public static final String TITLE = "Collisions";

    private static final String SELECTION = "the selection";
    private static final String ANYTHING = "anything";
    private static final String UNHARMED = "the second, unharmed";
    private static final List<String> USUAL_OBJECTS = List.of(
            "glider",
            "lwss",
            "mwss",
            "hwss",
            "block",
            "beehive",
            "boat",
            "loaf",
            "pond",
            "eater",
            "blinker",
            "pentadecathlon",
            SELECTION);
    private static final int COLUMNS = 6;
    private static final int LONGEST_CAPTION = 18;

    /** A collision's picture shows the generation at which it settles, or this generation if that is earlier. */
    private static final int LATEST_PICTURE = 5000;

    private final Workbench bench;
    private final Editor editor;
    private final JComboBox<String> first = new JComboBox<>(USUAL_OBJECTS.toArray(String[]::new));
    private final JComboBox<String> second = new JComboBox<>(USUAL_OBJECTS.toArray(String[]::new));
    private final JComboBox<String> leaving = new JComboBox<>();
    private final JPanel grid = new JPanel(new GridLayout(0, COLUMNS, 4, 4));
    private final JTextArea status = Widgets.paragraph("");
    private final List<Tile> tiles = new ArrayList<>();
    private @Nullable JDialog dialog;

    /** Setting this flag stops the background job that is working out the collisions. */
    private AtomicBoolean cancelled = new AtomicBoolean();

    private record Tile(Collision collision, boolean isEaten, JButton button) {}

    public CollisionGrid(Workbench bench, Editor editor) {
        this.bench = bench;
        this.editor = editor;
    }

    /** Shows the dialog, and lists the collisions of its two objects under the rule of the current tab. */
    public void open() {
        if (dialog == null) {
            dialog = newDialog();
        }
        dialog.setVisible(true);
        search();
    }

    private JDialog newDialog() {
        JPanel choices = new JPanel(new FlowLayout(FlowLayout.LEADING));
        addChoice(choices, "Collide", first, this::search);
        addChoice(choices, "with", second, this::search);
        addChoice(choices, "leaving", leaving, this::filter);
        first.setEditable(true);
        second.setEditable(true);
        leaving.setPrototypeDisplayValue(UNHARMED + "   ");
        JPanel top = new JPanel(new BorderLayout());
        top.add(grid, BorderLayout.NORTH);
        JScrollPane scrolling = new JScrollPane(top);
        scrolling.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        scrolling.setPreferredSize(UIScale.scale(new Dimension(900, 480)));
        status.setRows(2);

        JDialog window = new JDialog(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow(), TITLE);
        window.add(choices, BorderLayout.NORTH);
        window.add(scrolling, BorderLayout.CENTER);
        window.add(Widgets.padded(status, 6, 8), BorderLayout.SOUTH);
        Widgets.onEscape(window, () -> window.setVisible(false));
        window.pack();
        window.setLocationRelativeTo(window.getOwner());
        return window;
    }

    private static void addChoice(JPanel row, String words, JComboBox<String> choice, Runnable changed) {
        JLabel label = Widgets.label(words, "");
        label.setLabelFor(choice);
        choice.addActionListener(event -> changed.run());
        row.add(label);
        row.add(choice);
    }

    private void search() {
        cancelled.set(true);
        AtomicBoolean own = new AtomicBoolean();
        cancelled = own;
        tiles.clear();
        leaving.removeAllItems();
        Stream.of(ANYTHING, UNHARMED, Collision.NOTHING).forEach(leaving::addItem);
        status.setText("Looking…");
        String one = String.valueOf(first.getSelectedItem());
        String other = String.valueOf(second.getSelectedItem());
        Background.ask(
                bench.simulation(),
                timeline -> timeline.selection() == null
                        ? Pattern.builder(timeline.snapshot().rule()).build()
                        : Edits.selected(timeline),
                selection -> Background.run(
                        () -> runAll(object(one, selection), object(other, selection), own),
                        words -> finish(own, words),
                        words -> finish(own, words)));
    }

    private Pattern object(String name, Pattern selection) {
        if (name.equals(SELECTION) && selection.occupiedBounds().isEmpty()) {
            throw new LifeException("select an object on the board first");
        }
        return name.equals(SELECTION)
                ? selection
                : bench.loader(warning -> {}).rule(selection.rule()).open(name.strip());
    }

    /** Runs every collision on a background thread, and adds each picture to the dialog as soon as it is ready. */
    private String runAll(Pattern one, Pattern other, AtomicBoolean own) {
        Monitor monitor = () -> own.get() || dialog == null || !dialog.isVisible();
        Collisions collisions = Collisions.of(one, other, monitor);
        for (int i = 0; i < collisions.size() && !monitor.isCancelled(); i++) {
            Collision collision = collisions.run(i, Identifier.DEFAULT_LIMIT, bench.sideJobs(), monitor);
            Preview picture = picture(collision, monitor);
            boolean isEaten = collision.isEaten();
            EventQueue.invokeLater(() -> {
                if (!own.get()) {
                    add(new Tile(collision, isEaten, button(collision, picture)));
                }
            });
        }
        return Figures.of(collisions.size())
                + " in all. Each picture shows what is left. Click one, and then click on the board to place it.";
    }

    private Preview picture(Collision collision, Monitor monitor) {
        try (Universe universe = Universe.of(collision.pattern(), bench.sideJobs())) {
            universe.advance(collision.outcome().generation().min(BigInteger.valueOf(LATEST_PICTURE)), monitor);
            return Preview.thumbnail(universe.snapshot(), bench.appearance());
        }
    }

    private void finish(AtomicBoolean own, String words) {
        if (!own.get()) {
            status.setText(words);
        }
    }

    private JButton button(Collision collision, Preview picture) {
        Identification outcome = collision.outcome();
        String caption = collision.census().isEmpty()
                ? outcome.kind().toString()
                : collision.census().stream().map(CensusEntry::toString).collect(Collectors.joining(", "));
        JButton button = new JButton(StringUtils.abbreviate(caption, "…", LONGEST_CAPTION), picture);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.setMargin(new Insets(4, 2, 2, 2));
        button.setToolTipText(outcome.sentence());
        button.addActionListener(event -> {
            Objects.requireNonNull(dialog).setVisible(false);
            editor.lift(collision::pattern);
        });
        return button;
    }

    private void add(Tile tile) {
        for (CensusEntry entry : tile.collision.census()) {
            entry.name()
                    .filter(name -> IntStream.range(0, leaving.getItemCount())
                            .mapToObj(leaving::getItemAt)
                            .noneMatch(name::equals))
                    .ifPresent(leaving::addItem);
        }
        tiles.add(tile);
        if (isWanted(tile)) {
            grid.add(tile.button);
            grid.revalidate();
        }
    }

    private boolean isWanted(Tile tile) {
        String wanted = String.valueOf(leaving.getSelectedItem());
        return wanted.equals(ANYTHING) || (wanted.equals(UNHARMED) ? tile.isEaten : tile.collision.leaves(wanted));
    }

    private void filter() {
        grid.removeAll();
        tiles.stream().filter(this::isWanted).forEach(tile -> grid.add(tile.button));
        grid.revalidate();
        grid.repaint();
    }
}
