package org.lifeform.window.dialog;

import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.format.BoardNotation;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.Numbers;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;

/**
 * The dialogs that ask for a number, a rule, a board or comments. If an answer is not valid, the dialog comes back and
 * says why.
 */
public final class Dialogs {
    private static final List<String> SOME_RULES = List.of(
            "Day & Night",
            "Seeds",
            "Maze",
            "Life without Death",
            "Diamoeba",
            "Star Wars",
            "Bosco's Rule",
            "LifeHistory",
            "WireWorld");
    /** The choices of board: first the plane, and then one for each of the {@link Edges}, in the same order. */
    private static final List<String> EDGES = List.of(
            "Unbounded plane",
            "Dead edges: nothing lives beyond them",
            "Wrapped edges: opposite sides are joined",
            "Klein bottle: top and bottom are joined mirrored",
            "Klein bottle: the sides are joined mirrored",
            "Cross-surface: both joins are mirrored",
            "Sphere: each edge is joined to the next");

    private static final String HELP = """
            Each square is a cell, alive or dead. At every step, all cells count their live neighbours at once. \
            In Conway's rule a live cell survives with 2 or 3, and a dead one is born with exactly 3.

            1. Draw cells with the mouse, or choose from Patterns.
            2. Press Play. Step and Back go one generation at a time, and Reset returns to the start.
            3. Choose Why? and click a cell to see what decides its fate.

            Scroll to zoom, and drag with the right button to move. You can drop a pattern file on the window, \
            or paste RLE from the web. The menus list every key.""";

    private final Workbench bench;
    private final Simulation simulation;
    private final Questions questions;
    private int percent = 35;

    public Dialogs(Workbench bench) {
        this.bench = bench;
        this.simulation = bench.simulation();
        this.questions = bench.questions();
    }

    public void showHelp() {
        questions.tell("How to Play", HELP);
    }

    public void askGeneration() {
        JTextField number = new JTextField();
        Runnable accept = () -> simulation.goTo(Numbers.count(number.getText().strip()));
        questions.askFor("Go to Generation", "Earlier or later, such as 1000, 1e9 or 2^40:", number, accept);
    }

    public void askRule() {
        JComboBox<String> notation = new JComboBox<>(SOME_RULES.toArray(String[]::new));
        notation.setEditable(true);
        notation.setSelectedItem(simulation.scene().rule().name());
        notation.getEditor().selectAll();
        questions.ask(
                "Other Rule",
                (JComponent) notation.getEditor().getEditorComponent(),
                () -> changeRule(notation.getEditor().getItem().toString().strip()),
                "Choose a rule, or type one. B36/S23 means born with 3 or 6 live neighbours, surviving with 2 or 3.",
                notation);
    }

    /**
     * Changes to the rule or cell type that the user typed. A board in Golly's notation may follow a colon, as in
     * B3/S23:T80,50.
     */
    private void changeRule(String text) {
        Rule rule = simulation.scene().rule();
        Board board = simulation.scene().board();
        String[] parts = text.split(":", 2);
        List<CellType> types = Stream.concat(bench.types().stream(), rule.types().stream())
                .distinct()
                .toList();
        // The current rule is kept if its name was not changed, since a rule table that came inside a pattern file
        // cannot be found by name.
        Rule other = rule.types().isEmpty() && parts[0].equals(rule.name())
                ? rule
                : bench.tables().parse(parts[0], types);
        Board shape = parts.length > 1 ? BoardNotation.parse(parts[1]) : board;
        if (shape.equals(board)) {
            changeRule(other);
        } else {
            simulation.edit(timeline -> timeline.change(pattern -> Edits.onBoard(pattern.withRule(other), shape)));
        }
    }

    public void askStepSize() {
        JTextField number =
                new JTextField(simulation.scene().motion().stepSize().toString());
        number.selectAll();
        String question = "The generations in each step, forwards, back or in play, such as 30 or 2^10:";
        questions.askFor("Step Size", question, number, () -> {
            BigInteger size = Numbers.count(number.getText().strip());
            if (size.signum() == 0) {
                throw new LifeException("a step is at least 1 generation");
            }
            simulation.changeStepSize(size);
        });
    }

    public void askNotes() {
        Pattern start = simulation.scene().start();
        JTextField name = new JTextField(start.name());
        JTextField author = new JTextField(start.author());
        JTextArea comments = new JTextArea(String.join("\n", start.comments()), 12, 52);
        comments.setCaretPosition(0);
        Runnable accept = () -> {
            String newName = name.getText().strip();
            String newAuthor = author.getText().strip();
            List<String> lines = comments.getText().lines().toList();
            if (!List.of(newName, newAuthor, lines).equals(List.of(start.name(), start.author(), start.comments()))) {
                simulation.edit(timeline -> timeline.relabel(pattern ->
                        pattern.withName(newName).withAuthor(newAuthor).withComments(lines)));
            }
        };
        questions.ask(
                "Name and Comments",
                name,
                accept,
                "Name:",
                name,
                "Found or built by:",
                author,
                "Comments:",
                new JScrollPane(comments));
    }

    public void editType() {
        List<CellType> types = simulation.scene().rule().types();
        new TypeEditor(bench, types.isEmpty() ? CellType.CONWAY : types.get(0)).open(this::changeRule);
    }

    public void changeRule(Rule other) {
        simulation.edit(timeline -> timeline.change(pattern -> pattern.withRule(other)));
    }

    public void askBoard() {
        Board board = simulation.scene().board();
        JComboBox<String> edges = new JComboBox<>(EDGES.toArray(String[]::new));
        JTextField size = new JTextField(board.isPlane() ? "80x50" : board.width() + "x" + board.height());
        JSpinner across = new JSpinner(new SpinnerNumberModel(board.shiftX(), null, null, 1));
        JSpinner down = new JSpinner(new SpinnerNumberModel(board.shiftY(), null, null, 1));
        edges.addActionListener(event -> {
            size.setEnabled(edges.getSelectedIndex() > 0);
            Stream.of(across, down).forEach(shift -> shift.setEnabled(edges.getSelectedIndex() > 1));
        });
        edges.setSelectedIndex(board.isPlane() ? 0 : 1 + List.of(Edges.values()).indexOf(board.edges()));
        Runnable change = () -> {
            Board plain = board(edges.getSelectedIndex(), size.getText().strip());
            Board other =
                    across.isEnabled() ? plain.shifted((Integer) across.getValue(), (Integer) down.getValue()) : plain;
            simulation.edit(timeline -> timeline.change(pattern -> Edits.onBoard(pattern, other)));
        };
        questions.ask(
                "Board Size and Edges",
                edges,
                change,
                "Cells that do not fit are dropped; Undo brings them back.",
                edges,
                "Width x height, of which one may be 0 for an endless strip:",
                size,
                "Shift a join across, or down:",
                Widgets.row(across, down));
    }

    private static Board board(int edges, String size) {
        if (edges == 0) {
            return Board.PLANE;
        }
        Edges joins = List.of(Edges.values()).get(edges - 1);
        if (size.matches("0x\\d{1,18}|\\d{1,18}x0")) {
            return Board.strip(
                    Long.parseLong(StringUtils.substringBefore(size, "x")),
                    Long.parseLong(StringUtils.substringAfter(size, "x")),
                    joins);
        }
        Numbers.Size sides = Numbers.size(size);
        return Board.of(sides.width(), sides.height(), joins);
    }

    public void askDensity(DoubleConsumer fill) {
        JSlider slider = new JSlider(0, 100, percent);
        slider.setMajorTickSpacing(25);
        slider.setPaintLabels(true);
        questions.askFor(
                "Random Fill", "Fills the selection, or else the board. Live cells in every 100:", slider, () -> {
                    percent = slider.getValue();
                    fill.accept(percent / 100.0);
                });
    }
}
