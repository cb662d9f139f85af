package org.lifeform.marking.mistake;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.lifeform.marking.cases.BoardState;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Viewport;
import org.lifeform.pattern.internal.Ages;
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

    boolean swapsCoordinates;
    boolean swapsSize;

    /** Added to each listed row and column. */
    int shift;

    int firstShown;
    int lastShown;
    Edges beyond;
    EdgeCells edges = EdgeCells.LIVE;
    Order order = Order.NEW_BOARD;
    boolean countsItself;
    boolean adjacentOnly;
    int startingAge;
    int newbornAge;
    OldAge oldAge = OldAge.FORGOTTEN;
    Reverts reverts = Reverts.NEVER;

    /** The next state, by state and count. The count can be one more than a right program's. */
    public final int[][] next;

    private final Exercise exercise;
    private final Rule rule;

    public SimulatedStudent(Exercise exercise) {
        this.exercise = exercise;
        this.rule = exercise.rule();
        lastShown = exercise.generations;
        beyond = exercise.start.board().edges();
        next = new int[rule.stateCount()][];
        for (int state = 0; state < next.length; state++) {
            Transition transition = rule.transition(state);
            next[state] = new int[Math.max(transition.inputs(), Neighbourhood.ADJACENT.size() + 1) + 1];
            for (int count = 0; count < next[state].length; count++) {
                next[state][count] = count < transition.inputs() ? transition.next(count) : dead(state);
            }
        }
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
        BoardState cells = start();
        int[] ages = new int[cells.states().length];
        for (int cell = 0; cell < ages.length; cell++) {
            ages[cell] = rule.isAlive(cells.states()[cell] & 0xff) ? startingAge : -1;
        }
        for (int generation = 0; generation <= lastShown; generation++) {
            if (generation > 0) {
                cells = step(cells, ages);
            }
            for (int cell = 0; cell < ages.length; cell++) {
                boolean alive = rule.isAlive(cells.states()[cell] & 0xff);
                cells.ages()[cell] = (byte) (alive ? Math.min(ages[cell], Ages.OLDEST) + 1 : 0);
            }
            if (generation >= firstShown && !reader.test(exercise.rows(cells))) {
                return false;
            }
        }
        return true;
    }

    private BoardState start() {
        int width = swapsSize ? exercise.height() : exercise.width();
        int height = swapsSize ? exercise.width() : exercise.height();
        Viewport view =
                Viewport.of(-shift, -shift, swapsCoordinates ? height : width, swapsCoordinates ? width : height);
        byte[] listed = exercise.listed.read(view).states();
        BoardState cells = new BoardState(width, height, new byte[listed.length], new byte[listed.length]);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean cleared = edges == EdgeCells.DEAD_FROM_THE_START && isOnEdge(cells, x, y);
                cells.states()[y * width + x] = cleared ? 0 : listed[swapsCoordinates ? x * height + y : y * width + x];
            }
        }
        return cells;
    }

    private static boolean isOnEdge(BoardState cells, int x, int y) {
        return x == 0 || y == 0 || x == cells.width() - 1 || y == cells.height() - 1;
    }

    /** {@code ages} has each cell's age when it was last alive, or -1. */
    private BoardState step(BoardState before, int[] ages) {
        BoardState after =
                new BoardState(before.width(), before.height(), before.states().clone(), before.ages());
        Board board = Board.of(before.width(), before.height(), beyond);
        boolean byColumns = order == Order.IN_PLACE_BY_COLUMNS;
        for (int i = 0; i < ages.length; i++) {
            int x = byColumns ? i / before.height() : i % before.width();
            int y = byColumns ? i % before.height() : i / before.width();
            int cell = y * before.width() + x;
            int state = nextState(order == Order.NEW_BOARD ? before : after, board, x, y);
            if (rule.isAlive(state)) {
                ages[cell] = nextAge(ages[cell], rule.isAlive(before.states()[cell] & 0xff));
            }
            after.states()[cell] = (byte) state;
        }
        return after;
    }

    private int nextState(BoardState cells, Board board, int x, int y) {
        int state = cells.state(x, y, board);
        state = reverts == Reverts.AT_NEXT_STEP ? asFirstType(state) : state;
        if (edges != EdgeCells.LIVE && isOnEdge(cells, x, y)) {
            return dead(state);
        }
        Neighbourhood neighbourhood =
                adjacentOnly ? Neighbourhood.ADJACENT : rule.transition(state).neighbourhood();
        int count =
                cells.liveNeighbours(x, y, neighbourhood, board, rule) + (countsItself && rule.isAlive(state) ? 1 : 0);
        int result = next[state][count];
        return reverts == Reverts.AT_BIRTH || (reverts == Reverts.AT_DEATH && !rule.isAlive(result))
                ? asFirstType(result)
                : result;
    }

    private int dead(int state) {
        return rule.state(rule.typeNumber(state), false);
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
