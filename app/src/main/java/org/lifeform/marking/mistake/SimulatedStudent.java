package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.marking.exercise.OutputFormat;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/**
 * A Life program as a student might write it, with a setting for each way of getting it wrong. It is right until a
 * {@link Fault} changes a setting.
 */
public final class SimulatedStudent {
    /** Whether, and from when, the cells in the outermost rows and columns are forced to be dead. */
    enum EdgeCells {
        LIVE,
        DEAD_FROM_THE_START,
        DEAD_AFTER_A_STEP
    }

    /** Where a step writes the next generation: to a new board (correct), nowhere, or over the board being read. */
    enum Order {
        NEW_BOARD,
        NOT_AT_ALL,
        IN_PLACE_BY_ROWS,
        IN_PLACE_BY_COLUMNS
    }

    /** What happens to a dead cell's old age when it is born again. Forgetting the age is correct. */
    enum OldAge {
        FORGOTTEN,
        KEPT,
        ADDED_TO
    }

    /** When a cell that has morphed into another type wrongly goes back to the type that it started as. */
    enum Reverts {
        NEVER,
        AT_DEATH,
        AT_NEXT_STEP,
        AT_BIRTH
    }

    /** Decides which cell the program reads for a neighbour at (x, y). Returns its array index, or -1 to read none. */
    interface Lookup {
        int cell(int x, int y, int width, int height);
    }

    /** Says whether the neighbour at an offset from a cell is wrongly left out of the count. */
    interface Skip {
        boolean test(int dx, int dy);
    }

    boolean swapsCoordinates;
    boolean swapsSize;

    /** How many cells down and to the right the program wrongly moves the starting pattern. */
    int shift;

    /** The first generation that the simulated program prints. */
    int firstShown;

    int lastShown;
    Lookup lookup;

    /** Whether the program avoids counting a cell as its own neighbour when a clamped index points back at it. */
    boolean skipsItself;

    /** Whether cells that the input lists just outside the board start alive, in a margin that is not printed. */
    boolean loadsBeyond;

    EdgeCells edges = EdgeCells.LIVE;
    Order order = Order.NEW_BOARD;
    boolean countsItself;
    Skip skips = (dx, dy) -> false;
    boolean killsEveryCell;

    /** Whether all rows share one list, as with Python's [[0] * w] * h, so that every row equals the last one. */
    boolean sharesRows;

    /** The character that shows each state. */
    IntUnaryOperator symbols;

    boolean countsOwnType;
    boolean sumsAges;
    boolean showsAges;
    int startingAge;
    int newbornAge;

    /** The first age that the simulated program prints as X and not as a number. The right value is 10. */
    int oldFrom = OutputFormat.OLD_AGE;

    /** The text that the program prints for an age of 10 or more, if it wrongly does not print X yet. */
    IntFunction<String> pastNine = Integer::toString;

    OldAge oldAge = OldAge.FORGOTTEN;
    Reverts reverts = Reverts.NEVER;

    /** The next state, indexed by state and number of live neighbours. It is empty if the rule depends on more. */
    final int[][] next;

    final Problem problem;
    private final Rule rule;
    private final Neighbourhood[] neighbourhoods;

    /** The number of hidden rows above the board, and hidden columns to its left, in which cells can live. */
    private int marginBefore;

    private int marginRight;
    private int marginBelow;

    /** The number of columns that are simulated, including any hidden ones outside the printed board. */
    private int width;

    private int height;
    private int[] states = {};

    /** Each cell's age when it was last alive, or -1 if it never was. */
    private int[] ages = {};

    public SimulatedStudent(Problem problem) {
        this.problem = problem;
        this.rule = problem.rule();
        lastShown = problem.generations;
        firstShown = problem.stepsTo(0);
        symbols = problem::symbol;
        showsAges = problem.exercise.output().showsAges();
        lookup = problem.start.board().wraps() ? SimulatedStudent::wrappedIndex : SimulatedStudent::index;
        CountTable table = CountTable.of(rule).orElse(null);
        next = new int[table == null ? 0 : rule.stateCount()][];
        neighbourhoods = new Neighbourhood[next.length];
        for (int state = 0; table != null && state < next.length; state++) {
            neighbourhoods[state] = table.neighbourhood(state);
            next[state] = table.next(state);
        }
    }

    /** Returns the index of the cell at (x, y) in an array that runs row by row, or -1 if it is off the board. */
    static int index(int x, int y, int width, int height) {
        return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
    }

    static int wrappedIndex(int x, int y, int width, int height) {
        return index(Math.floorMod(x, width), Math.floorMod(y, height), width, height);
    }

    /** Makes the program print each board the given number of generations too late. */
    void showLater(int generations) {
        firstShown = Math.max(0, firstShown + generations);
        lastShown = Math.max(0, lastShown + generations);
    }

    void surround(int before, int right, int below) {
        marginBefore = before;
        marginRight = Math.max(0, right);
        marginBelow = Math.max(0, below);
    }

    /** Tells whether the simulated program prints exactly the given boards. */
    public boolean prints(List<List<String>> boards) {
        Iterator<List<String>> expected = boards.iterator();
        return boards.size() == lastShown - firstShown + 1 && run(board -> board.equals(expected.next()));
    }

    public List<List<String>> boards() {
        List<List<String>> boards = new ArrayList<>();
        run(boards::add);
        return boards;
    }

    /** Runs the program, and passes each printed board to a reader. Stops and returns false if the reader rejects one. */
    private boolean run(Predicate<List<String>> reader) {
        start();
        for (int generation = 0; generation <= lastShown; generation++) {
            if (generation > 0 && order != Order.NOT_AT_ALL) {
                step();
            }
            if (generation >= firstShown && !reader.test(rows())) {
                return false;
            }
        }
        return true;
    }

    private void start() {
        width = marginBefore + (swapsSize ? problem.height() : problem.width()) + marginRight;
        height = marginBefore + (swapsSize ? problem.width() : problem.height()) + marginBelow;
        int corner = -shift - marginBefore;
        Frame listed = problem.listed.read(
                Viewport.of(corner, corner, swapsCoordinates ? height : width, swapsCoordinates ? width : height));
        states = new int[width * height];
        ages = new int[states.length];
        for (int cell = 0; cell < states.length; cell++) {
            int x = cell % width;
            int y = cell / width;
            boolean isShown = Math.min(x, y) >= marginBefore && x < width - marginRight && y < height - marginBelow;
            if ((isShown || loadsBeyond) && !(edges == EdgeCells.DEAD_FROM_THE_START && isOnEdge(x, y))) {
                states[cell] = swapsCoordinates ? listed.state(y, x) : listed.state(x, y);
            }
            ages[cell] = rule.isAlive(states[cell]) ? startingAge : -1;
        }
    }

    private boolean isOnEdge(int x, int y) {
        return x == 0 || y == 0 || x == width - 1 || y == height - 1;
    }

    private List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (int y = marginBefore; y < height - marginBelow; y++) {
            StringBuilder row = new StringBuilder();
            for (int cell = y * width + marginBefore; cell < (y + 1) * width - marginRight; cell++) {
                if (showsAges && rule.isAlive(states[cell]) && ages[cell] < oldFrom) {
                    row.append(
                            ages[cell] < OutputFormat.OLD_AGE
                                    ? Integer.toString(ages[cell])
                                    : pastNine.apply(ages[cell]));
                } else {
                    row.appendCodePoint(symbols.applyAsInt(states[cell]));
                }
            }
            rows.add(row.toString());
        }
        return rows;
    }

    private void step() {
        int[] nextStates = order == Order.NEW_BOARD ? states.clone() : states;
        int[] nextAges = order == Order.NEW_BOARD ? ages.clone() : ages;
        boolean byColumns = order == Order.IN_PLACE_BY_COLUMNS;
        for (int i = 0; i < states.length; i++) {
            int x = byColumns ? i / height : i % width;
            int y = byColumns ? i % height : i / width;
            int cell = y * width + x;
            int state = nextState(x, y);
            if (rule.isAlive(state)) {
                nextAges[cell] = nextAge(ages[cell], rule.isAlive(states[cell]));
            }
            nextStates[cell] = state;
        }
        for (int y = 0; sharesRows && y < height - 1; y++) {
            System.arraycopy(nextStates, (height - 1) * width, nextStates, y * width, width);
        }
        states = nextStates;
        ages = nextAges;
    }

    private int nextState(int x, int y) {
        int state = states[y * width + x];
        state = reverts == Reverts.AT_NEXT_STEP ? asFirstType(state) : state;
        int dead = rule.types().isEmpty() ? 0 : rule.state(rule.typeNumber(state), false);
        if (killsEveryCell || (edges != EdgeCells.LIVE && isOnEdge(x, y))) {
            return dead;
        }
        if (next.length == 0) {
            return rule.next(x, y, (dx, dy) -> {
                int cell = dx == 0 && dy == 0 ? y * width + x : lookup.cell(x + dx, y + dy, width, height);
                return cell < 0 ? 0 : states[cell];
            });
        }
        int count = count(x, y, state);
        int result = count < next[state].length ? next[state][count] : dead;
        return reverts == Reverts.AT_BIRTH || (reverts == Reverts.AT_DEATH && !rule.isAlive(result))
                ? asFirstType(result)
                : result;
    }

    private int count(int x, int y, int state) {
        Neighbourhood neighbourhood = neighbourhoods[state];
        int count = countsItself && rule.isAlive(state) ? 1 : 0;
        for (int dy = -neighbourhood.range(); dy <= neighbourhood.range(); dy++) {
            for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
                int cell = lookup.cell(x + dx, y + dy, width, height);
                if (cell >= 0 && rule.isAlive(states[cell]) && neighbourhood.contains(dx, dy)) {
                    boolean leftOut = skips.test(dx, dy)
                            || (skipsItself && cell == y * width + x)
                            || (countsOwnType && rule.typeNumber(states[cell]) != rule.typeNumber(state));
                    count += leftOut ? 0 : sumsAges ? ages[cell] + 1 : 1;
                }
            }
        }
        return count;
    }

    private int asFirstType(int state) {
        return rule.state(0, rule.isAlive(state));
    }

    private int nextAge(int age, boolean survives) {
        if (survives) {
            return age + 1;
        }
        if (age < 0 || oldAge == OldAge.FORGOTTEN) {
            return newbornAge;
        }
        return oldAge == OldAge.KEPT ? age : age + 1;
    }
}
