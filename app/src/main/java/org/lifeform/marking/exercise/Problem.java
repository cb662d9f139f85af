package org.lifeform.marking.exercise;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Rule;

/** One starting board and number of generations that a student's program is given, with the right answer. */
public final class Problem {
    public final Exercise exercise;
    public final Pattern start;

    /** The live cells that the input lists. Unlike {@link #start}, these include any that lie outside the board. */
    public final Pattern listed;

    public final int generations;

    /** The right board in every generation, whether it is printed or not. The first is the starting board. */
    public final List<BoardState> boards = new ArrayList<>();

    /** The boards that a right program prints, each as rows of symbols with nothing between or around them. */
    public final List<List<String>> rightRows;

    private final int[] symbols;
    private final BitSet liveSymbols = new BitSet();
    private final BitSet deadSymbols = new BitSet();

    /** The whole output of a right program. */
    public final String rightText;

    /**
     * @param start the starting cells, on their board
     * @param listed every live cell in the input, even outside the board; it is ignored unless it matches {@code start}
     *     on the board
     */
    public Problem(Exercise exercise, Pattern start, Pattern listed, BigInteger generations) {
        checkSize(start.board(), generations);
        this.exercise = exercise;
        this.start = start;
        this.generations = generations.intValue();
        this.symbols = exercise.symbolsOf(rule());
        for (int state = 0; state < symbols.length; state++) {
            (rule().isAlive(state) ? liveSymbols : deadSymbols).set(symbols[state]);
        }
        if (exercise.output().showsAges()) {
            liveSymbols.set('0', '9' + 1);
        }
        Viewport whole = Viewport.of(0, 0, width(), height());
        boolean agrees =
                Arrays.equals(listed.read(whole).states(), start.read(whole).states());
        this.listed = agrees ? listed : start;
        try (Universe universe = Universe.of(start)) {
            for (int step = 0; step <= this.generations; step++) {
                universe.advance(step == 0 ? 0 : 1);
                boards.add(new BoardState(
                        start.board(), rule(), universe.read(whole).states()));
            }
        }
        this.rightRows = IntStream.rangeClosed(stepsTo(0), this.generations)
                .mapToObj(step -> rowsOf(step, exercise.output().showsAges()))
                .toList();
        this.rightText = layOut();
    }

    /** Throws if the output for a board and a number of generations would be too large to check. */
    static void checkSize(Board board, BigInteger generations) {
        int width = board.width();
        int height = board.height();
        // The estimate adds 16 columns and 4 rows for the frame and the headings, which matter on a tiny board.
        BigInteger size = generations.add(BigInteger.ONE).multiply(BigInteger.valueOf((width + 16L) * (height + 4L)));
        if (size.compareTo(BigInteger.valueOf(Limits.CHECKED_CHARACTERS)) > 0) {
            throw new LifeException(generations + " generations of " + width + " by " + height + " cells are past the"
                    + " limit on a checked output, about " + Limits.CHECKED_CHARACTERS + " characters");
        }
    }

    /** Returns the problem with the same starting cells and generations, but for another exercise. */
    public Problem under(Exercise other) {
        return other.equals(exercise) ? this : new Problem(other, start, listed, BigInteger.valueOf(generations));
    }

    /** Returns the right board after the given number of steps, as rows of live and dead symbols. */
    public List<String> rowsOf(int steps) {
        return rowsOf(steps, false);
    }

    private List<String> rowsOf(int steps, boolean withAges) {
        BoardState board = boards.get(steps);
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width(); x++) {
                int age =
                        withAges && board.isAlive(x, y) ? age(x, y, steps, OutputFormat.OLD_AGE) : OutputFormat.OLD_AGE;
                row.appendCodePoint(age < OutputFormat.OLD_AGE ? '0' + age : symbols[board.state(x, y)]);
            }
            rows.add(row.toString());
        }
        return rows;
    }

    /** Returns the age of a live cell after the given number of steps, or {@code most} if it is older than that. */
    public int age(int x, int y, int steps, int most) {
        int age = 0;
        while (age < Math.min(steps, most) && boards.get(steps - age - 1).isAlive(x, y)) {
            age++;
        }
        return age;
    }

    private String layOut() {
        OutputFormat format = exercise.output();
        StringBuilder text = new StringBuilder();
        for (int printed = 0; printed < rightRows.size(); printed++) {
            int population = boards.get(stepsTo(printed)).population();
            List<String> lines = new ArrayList<>(filled(format.lines().above(), printed, width(), population));
            rightRows.get(printed).forEach(row -> lines.add(format.line(row)));
            lines.addAll(filled(format.after(printed == rightRows.size() - 1), printed, width(), population));
            lines.forEach(line -> text.append(line).append('\n'));
        }
        return text.toString();
    }

    /** Fills in placeholders such as {@code {generation}} in the lines around one printed board. */
    public List<String> filled(List<String> lines, int printed, int columns, long population) {
        return lines.stream()
                .map(line -> Placeholders.fill(line, name -> switch (name) {
                    case "generation" -> generation(printed).toString();
                    case "generations" -> Integer.toString(generations);
                    case "rows" -> Integer.toString(height());
                    case "columns" -> Integer.toString(width());
                    case "dashes" ->
                        "-".repeat(exercise.output().spaced("-".repeat(columns)).length());
                    default -> Long.toString(population);
                }))
                .toList();
    }

    public Rule rule() {
        return start.rule();
    }

    public int width() {
        return start.board().width();
    }

    public int height() {
        return start.board().height();
    }

    /** Returns how many steps a program takes before it prints a board. The printed boards are numbered from 0. */
    public int stepsTo(int printed) {
        return exercise.output().isLastOnly() ? generations + printed : printed;
    }

    /** Returns the generation that a printed board shows. The printed boards are numbered from 0. */
    public BigInteger generation(int printed) {
        return start.generation().add(BigInteger.valueOf(stepsTo(printed)));
    }

    /** Returns the board's area times its number of generations, as a measure of the work of running the problem. */
    public int size() {
        return width() * height() * boards.size();
    }

    /** Tells whether some cells are alive at the end, and the last step changed the board. */
    public boolean isLively() {
        BoardState last = boards.get(generations);
        return last.population() > 0 && (generations == 0 || !last.hasSameCells(boards.get(generations - 1)));
    }

    public int symbol(int state) {
        return symbols[state];
    }

    public boolean isLiveSymbol(int codePoint) {
        return liveSymbols.get(codePoint);
    }

    public boolean isSymbol(int codePoint) {
        return liveSymbols.get(codePoint) || deadSymbols.get(codePoint);
    }
}
