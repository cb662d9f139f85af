package org.lifeform.window.action;

import java.util.List;
import java.util.function.DoubleConsumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.lifeform.LifeException;
import org.lifeform.internal.Numbers;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.window.Widgets;

/** The small questions. One whose answer is refused stays open, and says why. */
public final class Dialogs {
    private static final List<String> SOME_RULES = List.of(
            "Day & Night",
            "Seeds",
            "Maze",
            "Life without Death",
            "Diamoeba",
            "Star Wars",
            "Bosco's Rule",
            "LifeHistory");
    private static final List<String> EDGES = List.of(
            "Unbounded plane", "Dead edges: nothing lives beyond them", "Wrapped edges: opposite sides are joined");
    private static final String HELP = """
            Each square is a cell, alive or dead. At every step, all cells count their live neighbours at once. \
            In Conway's rule a live cell survives with 2 or 3, and a dead one is born with exactly 3.

            1. Draw cells with the mouse, or choose from Patterns.
            2. Press Play. Step and Back go one generation at a time, and Reset returns to the start.
            3. Choose Why? and click a cell to see what decides its fate.

            Scroll to zoom, and drag with the right button to move. You can drop a pattern file on the window, \
            or paste RLE from the web. The menus list every key.""";

    private final JFrame owner;
    private final List<CellType> types;
    private final Simulation simulation;
    private Rule rule = Rule.LIFE;
    private Board board = Board.PLANE;
    private int percent = 35;

    public Dialogs(JFrame owner, Simulation simulation, List<CellType> types) {
        this.types = types;
        this.owner = owner;
        this.simulation = simulation;
    }

    public void show(Scene scene) {
        rule = scene.rule();
        board = scene.board();
    }

    void showHelp() {
        JOptionPane.showMessageDialog(owner, Widgets.message(HELP), "How to Play", JOptionPane.PLAIN_MESSAGE);
    }

    void askGeneration() {
        JTextField number = new JTextField();
        ask(
                "Go to Generation",
                number,
                () -> simulation.goTo(Numbers.count(number.getText().strip())),
                "Earlier or later, such as 1000, 1e9 or 2^40:",
                number);
    }

    public void askRule() {
        JComboBox<String> notation = new JComboBox<>(SOME_RULES.toArray(String[]::new));
        notation.setEditable(true);
        notation.setSelectedItem(rule.name());
        notation.getEditor().selectAll();
        ask(
                "Other Rule",
                (JComponent) notation.getEditor().getEditorComponent(),
                () -> changeRule(
                        Rule.parse(notation.getEditor().getItem().toString().strip(), types)),
                "Choose a rule, or type one. B36/S23 means born with 3 or 6 live neighbours, surviving with 2 or 3.",
                notation);
    }

    public void changeRule(Rule other) {
        simulation.edit(timeline -> timeline.change(pattern -> pattern.withRule(other)));
    }

    void askBoard() {
        JComboBox<String> edges = new JComboBox<>(EDGES.toArray(String[]::new));
        JTextField size = new JTextField(board.isBounded() ? board.width() + "x" + board.height() : "80x50");
        edges.addActionListener(event -> size.setEnabled(edges.getSelectedIndex() > 0));
        edges.setSelectedIndex(
                !board.isBounded() ? 0 : 1 + List.of(Edges.values()).indexOf(board.edges()));
        Runnable change = () -> {
            Board other = board(edges.getSelectedIndex(), size.getText().strip());
            simulation.edit(timeline -> Edits.changeBoard(timeline, other));
            simulation.fit();
        };
        ask(
                "Board Size and Edges",
                edges,
                change,
                "Cells that do not fit are dropped; Undo brings them back.",
                edges,
                "Width x height:",
                size);
    }

    private static Board board(int edges, String size) {
        if (edges == 0) {
            return Board.PLANE;
        }
        Numbers.Size sides = Numbers.size(size);
        return Board.of(sides.width(), sides.height(), List.of(Edges.values()).get(edges - 1));
    }

    void askDensity(DoubleConsumer fill) {
        JSlider slider = new JSlider(0, 100, percent);
        slider.setMajorTickSpacing(25);
        slider.setPaintLabels(true);
        Runnable accept = () -> {
            percent = slider.getValue();
            fill.accept(percent / 100.0);
        };
        ask("Random Fill", slider, accept, "Fills the selection, or else the board. Live cells in every 100:", slider);
    }

    private void ask(String title, JComponent focused, Runnable accept, String question, Object... fields) {
        String problem = "";
        while (true) {
            JTextArea prompt = Widgets.message(problem.isEmpty() ? question : problem + "\n\n" + question);
            if (!answer(owner, title, pane(new Object[] {prompt, fields}, focused, "OK", "Cancel"))
                    .equals("OK")) {
                return;
            }
            try {
                accept.run();
                return;
            } catch (LifeException refusal) {
                problem = Wording.sentence(refusal);
            }
        }
    }

    static JOptionPane pane(Object content, JComponent focused, String... answers) {
        return new JOptionPane(
                content, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, answers, answers[0]) {
            @Override
            public void selectInitialValue() {
                super.selectInitialValue();
                focused.requestFocusInWindow();
            }
        };
    }

    /** The button that was pressed. */
    static String answer(JFrame owner, String title, JOptionPane pane) {
        JDialog dialog = pane.createDialog(owner, title);
        dialog.setVisible(true);
        dialog.dispose();
        return String.valueOf(pane.getValue());
    }
}
