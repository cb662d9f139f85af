package org.lifeform.marking.cases;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.Universe;
import org.lifeform.game.BoardWriter;
import org.lifeform.game.Symbols;
import org.lifeform.pattern.Ages;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.LiveCell;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** One run that a student's program was given, with its right output. */
public final class Exercise {
    /**
     * How a course differs from the built-in layout.
     *
     * @param symbols its symbols, as {@link Symbols#with} takes them, or null
     * @param boardsOnly whether everything but the cells is its own business
     */
    public record Course(@Nullable String symbols, boolean boardsOnly) {
        public static final Course USUAL = new Course(null, false);
    }

    public final Assignment assignment;
    public final Course course;
    public final Pattern start;

    /** The cells as the input lists them, with any that lie outside the board, where a faulty program may see them. */
    public final Pattern listed;

    public final int generations;
    public final Symbols symbols;

    /** The right boards, from the first. */
    public final List<BoardState> boards = new ArrayList<>();

    private final BitSet liveSymbols = new BitSet();
    private final BitSet deadSymbols = new BitSet();
    private final String rightText;

    /** The same as rows of symbols, without frames. */
    public final List<List<String>> rightRows;

    /** {@code start} lies on a board. {@code listed} is the same input without one, and is used if it agrees. */
    public Exercise(Assignment assignment, Pattern start, Pattern listed, BigInteger generations, Course course) {
        Rule rule = start.rule();
        if (rule.types().isEmpty()) {
            throw new LifeException(
                    "outputs are checked for cell types, and the rule " + rule + " is none: add --cell");
        }
        checkSize(start.board(), generations);
        this.assignment = assignment;
        this.course = course;
        this.start = start;
        this.generations = generations.intValue();
        Symbols usual = Symbols.of(rule, assignment.style);
        this.symbols = course.symbols == null ? usual : usual.with(course.symbols, CellType.builtIn());
        for (int state = 0; state < rule.stateCount(); state++) {
            (rule.isAlive(state) ? liveSymbols : deadSymbols).set(symbols.codePoint(state));
        }
        liveSymbols.set('0', assignment == Assignment.LIFE2 ? '9' + 1 : '0');
        this.rightText = play();
        this.rightRows = boards.stream()
                .map(cells -> cells.rows(symbols, assignment == Assignment.LIFE2))
                .toList();
        byte[] asListed = listed.read(Viewport.of(0, 0, width(), height())).states();
        this.listed = Arrays.equals(asListed, boards.get(0).states()) ? listed : start;
    }

    static void checkSize(Board board, BigInteger generations) {
        int width = board.width();
        int height = board.height();
        // Each row and each board takes room of its own, however few its cells.
        BigInteger size = generations.add(BigInteger.ONE).multiply(BigInteger.valueOf((width + 16L) * (height + 4L)));
        if (size.compareTo(BigInteger.valueOf(Limits.CHECKED_CHARACTERS)) > 0) {
            throw new LifeException(generations + " generations of " + width + " by " + height + " cells are past the"
                    + " limit on a checked output, about " + Limits.CHECKED_CHARACTERS + " characters");
        }
    }

    private String play() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        BoardWriter writer = new BoardWriter(
                new PrintStream(text, false, StandardCharsets.UTF_8), assignment.style, start.rule(), symbols);
        Ages ages = new Ages();
        try (Universe universe = Universe.of(start)) {
            for (int generation = 0; generation <= generations; generation++) {
                universe.advance(generation == 0 ? 0 : 1);
                Frame frame = universe.read(Viewport.of(0, 0, width(), height()));
                BoardState cells = new BoardState(
                        width(), height(), frame.states(), ages.next(frame).clone());
                boards.add(cells);
                writer.begin(universe.generation(), universe.population(), width());
                writer.rows(cells.states(), assignment == Assignment.LIFE2 ? cells.ages() : null, height());
                writer.end();
            }
        }
        writer.finish();
        return text.toString(StandardCharsets.UTF_8);
    }

    /** Cells as this assignment's input file, in its barest form, which is all that a student's program can read. */
    String list(Pattern cells) {
        return (isFramed() ? cells.population().toString() : height() + " " + width()) + "\n"
                + cells.liveCells()
                        .sorted(Comparator.comparing(LiveCell::y).thenComparing(LiveCell::x))
                        .map(cell -> cell.y() + " " + cell.x() + "\n")
                        .collect(Collectors.joining());
    }

    /** What a right program prints. */
    public String rightText() {
        return rightText;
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

    public boolean isFramed() {
        return assignment != Assignment.TEXT;
    }

    /** The generation that a board, counted from 0, shows. */
    public BigInteger generation(int board) {
        return start.generation().add(BigInteger.valueOf(board));
    }

    /** The right rows of a board, counted from 0. */
    public List<String> rows(int board) {
        return rightRows.get(board);
    }

    /** The cells on all its boards: how much there is to work out, and to read. */
    public int size() {
        return width() * height() * boards.size();
    }

    public boolean isLiveSymbol(int codePoint) {
        return liveSymbols.get(codePoint);
    }

    public boolean isSymbol(int codePoint) {
        return liveSymbols.get(codePoint) || deadSymbols.get(codePoint);
    }
}
