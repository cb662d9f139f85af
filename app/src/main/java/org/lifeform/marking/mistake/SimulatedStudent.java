package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lifeform.marking.cases.Assignment;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.pattern.Ages;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;

/** A Life program as a student writes it, with a switch for each way of getting it wrong. Untouched, it is right. */
public final class SimulatedStudent {
    /** When the cells on the edge are cleared. */
    enum EdgeCells {
        LIVE,
        DEAD_FROM_THE_START,
        DEAD_AFTER_A_STEP
    }

    /** Where a step puts its results. */
    enum Order {
        NEW_BOARD,
        IN_PLACE_BY_ROWS,
        IN_PLACE_BY_COLUMNS
    }

    /** What a cell that is born again does with the age at which it died. */
    enum OldAge {
        FORGOTTEN,
        KEPT,
        ADDED_TO
    }

    /** When a cell that was born as another type goes back to the board's own. */
    enum Reverts {
        NEVER,
        AT_DEATH,
        AT_NEXT_STEP,
        AT_BIRTH
    }

    /** Finds the cell that is read for the neighbour at (x, y): its {@link #index}, or -1 for none. */
    interface Lookup {
        int cell(int x, int y, int width, int height);
    }

    boolean swapsCoordinates;
    boolean swapsSize;

    /** Added to each listed row and column. */
    int shift;

    int firstShown;
    int lastShown;
    Lookup lookup = this::rightNeighbour;

    /** Whether a neighbour that turns out to be the cell itself is left out. */
    boolean skipsItself;

    /** Whether listed cells that lie in the margin round the board start alive. */
    boolean loadsBeyond;

    EdgeCells edges = EdgeCells.LIVE;
    Order order = Order.NEW_BOARD;
    boolean countsItself;
    boolean adjacentOnly;
    boolean countsOwnType;
    boolean sumsAges;
    boolean showsAges;
    int startingAge;
    int newbornAge;

    /** The first age that is shown as X. */
    int oldFrom = Ages.OLDEST;

    /** How an age is shown that is neither a digit nor old. */
    IntFunction<String> pastNine = Integer::toString;

    OldAge oldAge = OldAge.FORGOTTEN;
    Reverts reverts = Reverts.NEVER;

    /** The next state, by state and count. */
    final int[][] next;

    final Exercise exercise;
    private final Rule rule;
    private final Neighbourhood[] neighbourhoods;

    /** The unseen columns and rows that are stepped with the board: to its left and above, to its right, and below. */
    private int marginBefore;

    private int marginRight;
    private int marginBelow;

    /** The size of what is stepped, margins included. */
    private int width;

    private int height;
    private int[] states = {};

    /** Each cell's age when it was last alive, or -1. */
    private int[] ages = {};

    public SimulatedStudent(Exercise exercise) {
        this.exercise = exercise;
        this.rule = exercise.rule();
        lastShown = exercise.generations;
        showsAges = exercise.assignment == Assignment.LIFE2;
        next = new int[rule.stateCount()][];
        neighbourhoods = new Neighbourhood[next.length];
        for (int state = 0; state < next.length; state++) {
            Transition transition = rule.transition(state);
            neighbourhoods[state] = transition.neighbourhood();
            next[state] = IntStream.range(0, transition.inputs())
                    .map(transition::next)
                    .toArray();
        }
    }

    static int index(int x, int y, int width, int height) {
        return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
    }

    private int rightNeighbour(int x, int y, int columns, int rows) {
        int cell = index(x, y, columns, rows);
        Point joined = cell < 0 ? exercise.start.board().locate(x, y) : null;
        return joined == null ? cell : index((int) joined.x(), (int) joined.y(), columns, rows);
    }

    void surround(int before, int right, int below) {
        marginBefore = before;
        marginRight = Math.max(0, right);
        marginBelow = Math.max(0, below);
    }

    /** Tells whether it prints just these boards. */
    public boolean prints(List<List<String>> boards) {
        Iterator<List<String>> expected = boards.iterator();
        return boards.size() == lastShown - firstShown + 1 && run(board -> board.equals(expected.next()));
    }

    public List<List<String>> boards() {
        List<List<String>> boards = new ArrayList<>();
        run(boards::add);
        return boards;
    }

    /** Hands over each board's rows for as long as they are accepted, and tells whether all were. */
    private boolean run(Predicate<List<String>> reader) {
        start();
        for (int generation = 0; generation <= lastShown; generation++) {
            if (generation > 0) {
                step();
            }
            if (generation >= firstShown && !reader.test(rows())) {
                return false;
            }
        }
        return true;
    }

    private void start() {
        width = marginBefore + (swapsSize ? exercise.height() : exercise.width()) + marginRight;
        height = marginBefore + (swapsSize ? exercise.width() : exercise.height()) + marginBelow;
        int corner = -shift - marginBefore;
        Frame listed = exercise.listed.read(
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
                    row.append(ages[cell] < Ages.OLDEST ? Integer.toString(ages[cell]) : pastNine.apply(ages[cell]));
                } else {
                    row.appendCodePoint(exercise.symbols.codePoint(states[cell]));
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
        states = nextStates;
        ages = nextAges;
    }

    private int nextState(int x, int y) {
        int state = states[y * width + x];
        state = reverts == Reverts.AT_NEXT_STEP ? asFirstType(state) : state;
        int count = count(x, y, state);
        boolean dies = count >= next[state].length || (edges != EdgeCells.LIVE && isOnEdge(x, y));
        int result = dies ? rule.state(rule.typeNumber(state), false) : next[state][count];
        return reverts == Reverts.AT_BIRTH || (reverts == Reverts.AT_DEATH && !rule.isAlive(result))
                ? asFirstType(result)
                : result;
    }

    private int count(int x, int y, int state) {
        Neighbourhood neighbourhood = adjacentOnly ? Neighbourhood.ADJACENT : neighbourhoods[state];
        int count = countsItself && rule.isAlive(state) ? 1 : 0;
        for (int dy = -neighbourhood.range(); dy <= neighbourhood.range(); dy++) {
            for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
                int cell = lookup.cell(x + dx, y + dy, width, height);
                if (cell >= 0 && rule.isAlive(states[cell]) && neighbourhood.contains(dx, dy)) {
                    boolean leftOut = (skipsItself && cell == y * width + x)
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
