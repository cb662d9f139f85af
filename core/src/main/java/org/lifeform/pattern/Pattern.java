package org.lifeform.pattern;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.pattern.internal.Algebra;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.FloodFill;
import org.lifeform.pattern.internal.Matching;
import org.lifeform.pattern.internal.Mirror;
import org.lifeform.pattern.internal.Overlay;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SoupCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.TreeWalk;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * Immutable cells, together with their rule, board, generation, name, author and comments. Columns ({@code x}) count to
 * the right and rows ({@code y}) count down.
 *
 * <p>Patterns can be moved, turned, combined and cut. Each such method returns a new pattern, and treats every cell
 * whose state is not 0 as occupied. The result keeps the rule, the board and the generation of the pattern that the
 * method was called on, so cells that fall outside that board are lost. Moving, turning and flipping also keep the
 * name, the author and the comments, but the other methods drop them.
 *
 * <pre>{@code
 * Pattern pair = glider.plus(glider.turned(2).moved(20, 18));
 * }</pre>
 */
public final class Pattern {
    /** The most rows and columns that {@link #toString} prints. */
    private static final BigInteger PRINTED_SIDE = BigInteger.valueOf(64);

    private static final int FIXED_BYTES = 500;
    private static final Notes NO_NOTES = new Notes("", "", List.of());

    private final Rule rule;
    private final Board board;
    private final PlacedCells cells;
    private final BigInteger generation;
    private final Notes notes;

    private record Notes(String name, String author, List<String> comments) {}

    private Pattern(Rule rule, Board board, PlacedCells cells, BigInteger generation, Notes notes) {
        this.rule = rule;
        this.board = board;
        this.cells = cells;
        this.generation = generation;
        this.notes = notes;
    }

    /** @hidden Makes a pattern on the plane at generation 0, from immutable cells that use only the rule's states. */
    public static Pattern of(Rule rule, PlacedCells cells) {
        return new Pattern(rule, Board.PLANE, cells, BigInteger.ZERO, NO_NOTES);
    }

    /** Returns a builder for a pattern on the plane, which starts empty and is filled cell by cell. */
    public static Builder builder(Rule rule) {
        return new Builder(rule);
    }

    /** Returns a board on which each cell is alive with the given chance. A seed gives the same cells in every release. */
    public static Pattern random(Rule rule, Board board, double density, long seed) {
        if (!board.isBounded()) {
            throw new LifeException("a random soup needs a board with a size");
        }
        if (!(density >= 0 && density <= 1)) {
            throw new LifeException("a soup's density must be from 0 to 1, not " + density);
        }
        PlacedCells soup = PlacedCells.atOrigin(new SoupCells(board.width(), board.height(), density, seed));
        return new Pattern(rule, board, soup, BigInteger.ZERO, NO_NOTES);
    }

    /** Returns the rule under which the pattern runs. */
    public Rule rule() {
        return rule;
    }

    /** Returns the board on which the cells lie, which may be the unbounded plane. */
    public Board board() {
        return board;
    }

    /** Returns the number of the generation that the cells show. */
    public BigInteger generation() {
        return generation;
    }

    /** Returns the pattern's name, or "". */
    public String name() {
        return notes.name;
    }

    /** Returns who found or built the pattern, or "". */
    public String author() {
        return notes.author;
    }

    /** Returns the comments, a line each. */
    public List<String> comments() {
        return notes.comments;
    }

    /** Counts the live cells. */
    public BigInteger population() {
        return cells.cells().count(StateSet.alive(rule));
    }

    /** Returns the smallest rectangle that holds every live cell, if there is one. */
    public Optional<Bounds> bounds() {
        return cells.bounds(StateSet.alive(rule));
    }

    /** Counts the cells whose state is not 0. Under a rule with more than two states, some of them may be dead. */
    public BigInteger occupiedCount() {
        return cells.cells().count(StateSet.OCCUPIED);
    }

    /** Returns the smallest rectangle that holds every cell whose state is not 0, if there is one. */
    public Optional<Bounds> occupiedBounds() {
        return cells.bounds(StateSet.OCCUPIED);
    }

    /**
     * Tells whether the cells are kept as a quadtree. Such a pattern can be so large that only the macrocell format
     * can save it.
     */
    public boolean isQuadtree() {
        return cells.cells().tree() != null;
    }

    /** Estimates how many bytes of memory it takes to keep this pattern. */
    public long memoryBytes() {
        return FIXED_BYTES + cells.cells().bytes();
    }

    /** Returns the state of the cell in column {@code x} and row {@code y}. */
    public int get(long x, long y) {
        return cells.stateAt(x, y);
    }

    /** Returns the type of the cell in column {@code x} and row {@code y}, under a rule that is made of cell types. */
    public CellType typeAt(long x, long y) {
        return typesOf(rule).get(rule.typeNumber(get(x, y)));
    }

    /** Returns a lazy stream of the live cells, in no set order. It works however many and far apart they are. */
    public Stream<LiveCell> liveCells() {
        return TreeWalk.liveCells(cells, rule);
    }

    /** Returns a copy of the cells in a viewport, which may be zoomed out to many cells a pixel. */
    public Frame read(Viewport viewport) {
        return Frame.of(cells, rule, viewport);
    }

    /** @hidden Returns the stored cells. On a bounded board their origin is (0, 0), and none lies outside the board. */
    public PlacedCells cells() {
        return cells;
    }

    /** @hidden Returns this pattern with other cells, which must already lie on its board. */
    public Pattern withCells(PlacedCells later) {
        return new Pattern(rule, board, later, generation, notes);
    }

    /**
     * Returns the pattern under another rule. If the new rule behaves differently, only the live cells are kept, and
     * all of them get state 1.
     */
    public Pattern withRule(Rule other) {
        boolean statesHold = other.behavesAs(rule) || cells.cells().planes() == 1;
        PlacedCells kept = statesHold ? cells : cells.with(cells.cells().select(StateSet.alive(rule)));
        return new Pattern(other, board, kept, generation, notes);
    }

    /** Returns the cells at the same coordinates on another board, without those that fall outside it. */
    public Pattern withBoard(Board other) {
        boolean fits = other.isPlane()
                || (board.isBounded() && board.width() <= other.width() && board.height() <= other.height());
        return new Pattern(
                rule, other, fits ? cells : cells.croppedTo(other.width(), other.height()), generation, notes);
    }

    /**
     * Returns the cells on another board. Cells that lie beyond a joined edge wrap round onto the board, and those
     * beyond a dead edge are lost.
     */
    public Pattern wrappedOnto(Board other) {
        Pattern inside = withBoard(other);
        if (other.edges() == Edges.DEAD) {
            return inside;
        }
        PlacedCells outside = Algebra.combined(cells, inside.cells, Overlay.MINUS)
                .asBlocks(Limits.EDIT_CELLS, "the part beyond the edges");
        SparseCells.Builder arrived = new SparseCells.Builder(rule.planes());
        outside.cells().forEachBlock(Block.byCell((x, y, state) -> {
            Point at = Objects.requireNonNull(other.locate(
                    Region.relative(x, outside.x().negate()),
                    Region.relative(y, outside.y().negate())));
            arrived.set(at.x(), at.y(), state);
        }));
        return inside.placing(
                Algebra.combined(inside.cells, PlacedCells.atOrigin(arrived.build()), Overlay.PLUS), notes);
    }

    /** Returns the cells moved right by {@code dx} and down by {@code dy}. Cells that leave the board are lost. */
    public Pattern moved(long dx, long dy) {
        return moved(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
    }

    /** Moves the cells as {@link #moved(long, long)} does, by distances that may be too large for a long. */
    public Pattern moved(BigInteger dx, BigInteger dy) {
        return placing(cells.moved(dx, dy), notes);
    }

    /** Returns the cells moved so that the top-left corner of their {@link #occupiedBounds} is (0, 0). */
    public Pattern normalised() {
        return occupiedBounds()
                .map(box -> moved(box.x().negate(), box.y().negate()))
                .orElse(this);
    }

    /**
     * Returns the cells turned clockwise about the cell (0, 0), or anticlockwise for a negative number of quarter turns.
     * A board turns with its cells, so none is lost.
     */
    public Pattern turned(int quarterTurns) {
        return switch (Math.floorMod(quarterTurns, 4)) {
            case 1 -> mirrored(Mirror.DIAGONAL).flippedLeftRight();
            case 2 -> flippedLeftRight().flippedTopBottom();
            case 3 -> mirrored(Mirror.DIAGONAL).flippedTopBottom();
            default -> this;
        };
    }

    /** Returns the mirror image in which column x becomes column -x. On a board, the columns are reversed. */
    public Pattern flippedLeftRight() {
        return mirrored(Mirror.LEFT_RIGHT);
    }

    /** Returns the mirror image in which row y becomes row -y. On a board, the rows are reversed. */
    public Pattern flippedTopBottom() {
        return mirrored(Mirror.TOP_BOTTOM);
    }

    private Pattern mirrored(Mirror mirror) {
        if (board.isTwisted()) {
            throw new LifeException("a board with a mirrored or shifted join (" + board
                    + ") cannot be turned or flipped: put its cells on the plane first");
        }
        Board image = mirror == Mirror.DIAGONAL
                ? Board.ofAnyExtent(/* width= */ board.height(), /* height= */ board.width(), board.edges())
                : board;
        return new Pattern(rule, image, Algebra.mirrored(cells, mirror), generation, notes)
                .moved(
                        mirror == Mirror.LEFT_RIGHT ? Math.max(0, board.width() - 1) : 0,
                        mirror == Mirror.TOP_BOTTOM ? Math.max(0, board.height() - 1) : 0);
    }

    /** Returns the cells of both patterns. Where both have a cell, it gets the state that {@code other} gives it. */
    public Pattern plus(Pattern other) {
        return combined(other, Overlay.PLUS);
    }

    /** Returns the cells of this pattern that lie where {@code other} has none. */
    public Pattern minus(Pattern other) {
        return combined(other, Overlay.MINUS);
    }

    /** Returns the cells of this pattern that lie where {@code other} has one too. */
    public Pattern intersection(Pattern other) {
        return combined(other, Overlay.INTERSECTION);
    }

    /** Returns the cells of both patterns, except where both have a cell in the same state. */
    public Pattern xor(Pattern other) {
        return combined(other, Overlay.XOR);
    }

    /** Returns this pattern with everything in a rectangle replaced by what {@code other} has there. */
    public Pattern pasted(Pattern other, Bounds area) {
        return cleared(area).plus(other.cropped(area));
    }

    private Pattern combined(Pattern other, Overlay overlay) {
        return new Pattern(
                rule, board, Algebra.combined(cells, cellsOf(other.withBoard(board)), overlay), generation, NO_NOTES);
    }

    /** Returns only the cells that lie in a rectangle. They stay where they are. */
    public Pattern cropped(Bounds area) {
        return placing(Algebra.cropped(cells, area), NO_NOTES);
    }

    /** Returns only the cells that lie outside a rectangle. */
    public Pattern cleared(Bounds area) {
        return minus(withBoard(Board.PLANE).cropped(area));
    }

    /** Returns a grid of copies, {@code dx} columns and {@code dy} rows apart, starting where this pattern lies. */
    public Pattern tiled(long columns, long rows, long dx, long dy) {
        if (columns < 1 || rows < 1) {
            throw new LifeException("tiling needs at least one column and one row, not " + columns + " by " + rows);
        }
        return placing(Algebra.tiled(cells, columns, rows, dx, dy), NO_NOTES);
    }

    /**
     * Splits the pattern into parts, each of which stays where it is. Cells that are at most two columns and two rows
     * apart are in the same part. Cells on opposite sides of a joined edge do not count as close.
     */
    public List<Pattern> parts() {
        return FloodFill.parts(cells).stream()
                .map(part -> placing(part, NO_NOTES))
                .toList();
    }

    /**
     * Finds the copies of {@code sought} that no other cell touches, in that one phase and orientation. The result lies on
     * the plane, and has a live cell at each (dx, dy) for which {@code sought.moved(dx, dy)} is such a copy. So its
     * population is the number of copies.
     */
    public Pattern find(Pattern sought) {
        return of(rule, Matching.find(cells, cellsOf(sought)));
    }

    /** Replaces each copy of {@code sought} that {@link #find} finds with {@code replacement}, at the same offset. */
    public Pattern replaced(Pattern sought, Pattern replacement) {
        return placing(Matching.replace(cells, cellsOf(sought), cellsOf(replacement)), NO_NOTES);
    }

    private PlacedCells cellsOf(Pattern other) {
        if (!rule.behavesAs(other.rule)) {
            throw new LifeException("a pattern under " + rule + " cannot be combined with one under " + other.rule
                    + ": give both the same rule first, with withRule");
        }
        return other.cells;
    }

    /** Makes a pattern of the given cells, with this pattern's rule and board. Cells off the board are dropped. */
    private Pattern placing(PlacedCells others, Notes theirNotes) {
        return new Pattern(rule, Board.PLANE, others, generation, theirNotes).withBoard(board);
    }

    /** Returns the same cells with a different generation number. The cells are not advanced. */
    public Pattern withGeneration(BigInteger other) {
        if (other.signum() < 0) {
            throw new LifeException("a generation cannot be negative: " + other);
        }
        return new Pattern(rule, board, cells, other, notes);
    }

    /** Returns the same pattern with another name, or "" for none. */
    public Pattern withName(String name) {
        return new Pattern(rule, board, cells, generation, new Notes(name, notes.author, notes.comments));
    }

    /** Returns the same pattern with another author, or "" for none. */
    public Pattern withAuthor(String author) {
        return new Pattern(rule, board, cells, generation, new Notes(notes.name, author, notes.comments));
    }

    /** Returns the same pattern with other comments. */
    public Pattern withComments(List<String> comments) {
        return new Pattern(rule, board, cells, generation, new Notes(notes.name, notes.author, List.copyOf(comments)));
    }

    /** Returns the same pattern with the name, the author and the comments of another. */
    public Pattern withNotesOf(Pattern model) {
        return new Pattern(rule, board, cells, generation, model.notes);
    }

    /** @hidden Returns the state number of a live or a dead cell of the named cell type, ignoring the name's case. */
    public static int stateOf(Rule rule, String type, boolean alive) {
        int number = CellType.indexOf(type, typesOf(rule));
        if (number >= 0) {
            return rule.state(number, alive);
        }
        List<String> names = rule.types().stream().map(CellType::name).toList();
        throw new LifeException(
                "a cell on this board can be " + Figures.series(names, "or") + ", but not " + SafeText.quote(type));
    }

    private static List<CellType> typesOf(Rule rule) {
        if (rule.types().isEmpty()) {
            throw new LifeException("the rule " + rule + " has numbered states, not cell types");
        }
        return rule.types();
    }

    /**
     * Two patterns are equal if they have the same rule, the same board, and the same state in every place. Their
     * generations, names and comments may differ, so a blinker equals itself two generations on.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pattern that
                && rule.equals(that.rule)
                && board.equals(that.board)
                && bounds().equals(that.bounds())
                && Algebra.combined(cells, that.cells, Overlay.XOR)
                                .cells()
                                .count(StateSet.OCCUPIED)
                                .signum()
                        == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(rule, board, population(), bounds());
    }

    /**
     * Returns a line such as {@code Glider: population 5 in 3 by 3 at (1, 1); B3/S23; unbounded plane; generation 0}. If
     * the live cells fit in 64 by 64, a picture of them follows, with {@code O} for a live cell and a dot for any other.
     */
    @Override
    public String toString() {
        String place = bounds().map(
                        box -> " in " + box.width() + " by " + box.height() + " at (" + box.x() + ", " + box.y() + ")")
                .orElse("");
        return (name().isEmpty() ? "" : SafeText.line(name()) + ": ") + "population " + population() + place + "; "
                + rule + "; " + board + "; generation " + generation
                + bounds().map(this::drawn).orElse("");
    }

    private String drawn(Bounds box) {
        if (box.width().max(box.height()).compareTo(PRINTED_SIDE) > 0) {
            return "";
        }
        Frame frame = read(new Viewport(
                box.x(), box.y(), box.width().intValue(), box.height().intValue(), 0));
        StringBuilder rows = new StringBuilder();
        for (int y = 0; y < box.height().intValue(); y++) {
            rows.append('\n');
            for (int x = 0; x < box.width().intValue(); x++) {
                rows.append(rule.isAlive(frame.state(x, y)) ? 'O' : '.');
            }
        }
        return rows.toString();
    }

    /** Collects cells one at a time. */
    public static final class Builder {
        private final Rule rule;
        private final SparseCells.Builder cells;

        private Builder(Rule rule) {
            this.rule = rule;
            this.cells = new SparseCells.Builder(rule.planes());
        }

        /** Sets the cell in column {@code x} and row {@code y} to a state: 1 for alive. */
        public Builder set(long x, long y, int state) {
            StateSet.checkState(rule, state);
            cells.set(x, y, state);
            return this;
        }

        /** Sets a cell to be alive or dead, and gives it one of the rule's cell types. */
        public Builder set(long x, long y, CellType type, boolean alive) {
            return set(x, y, stateOf(rule, type.name(), alive));
        }

        /** Returns the cells set so far, on the plane, and leaves this builder empty. */
        public Pattern build() {
            return of(rule, PlacedCells.atOrigin(cells.build()));
        }
    }
}
