package org.lifeform.pattern;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.SoupCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.TreeComparison;
import org.lifeform.pattern.internal.tree.TreeWalk;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** Immutable cells, with the rule they follow, their board, their generation and what their file said of them. */
public final class Pattern {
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

    /** @hidden Wraps cells on the plane, at generation 0. They must never change, and hold only the rule's states. */
    public static Pattern of(Rule rule, PlacedCells cells) {
        return new Pattern(rule, Board.PLANE, cells, BigInteger.ZERO, new Notes("", "", List.of()));
    }

    /** Starts an empty pattern on the plane, to be filled cell by cell. */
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
        return new Pattern(rule, board, soup, BigInteger.ZERO, new Notes("", "", List.of()));
    }

    /** Returns the rule. */
    public Rule rule() {
        return rule;
    }

    /** Returns the board. */
    public Board board() {
        return board;
    }

    /** Returns the generation. */
    public BigInteger generation() {
        return generation;
    }

    /** Returns the pattern's name, or "". */
    public String name() {
        return notes.name;
    }

    /** Returns who found or built it, or "". */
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

    /** Returns the state of the cell in column {@code x} and row {@code y}. */
    public int get(long x, long y) {
        return cells.stateAt(x, y);
    }

    /** Returns the type of the cell in column {@code x} and row {@code y}, under a rule that is made of cell types. */
    public CellType typeAt(long x, long y) {
        return typesOf(rule).get(rule.typeNumber(get(x, y)));
    }

    /** Returns the live cells, however many and far apart, in no set order. They are found as they are asked for. */
    public Stream<LiveCell> liveCells() {
        return TreeWalk.liveCells(cells, rule);
    }

    /** Reads a rectangle of cells at a scale. */
    public Frame read(Viewport viewport) {
        return Frame.of(cells, rule, viewport);
    }

    /** @hidden The cells in bulk. On a bounded board their origin is (0, 0), and none lies outside. */
    public PlacedCells cells() {
        return cells;
    }

    /** @hidden The same pattern later on: other cells, on the same board. */
    public Pattern withCells(PlacedCells later) {
        return new Pattern(rule, board, later, generation, notes);
    }

    /** Returns the same live cells, all in state 1, under another rule. An equal rule keeps every state. */
    public Pattern withRule(Rule other) {
        boolean statesHold = other.behavesAs(rule) || cells.cells().planes() == 1;
        PlacedCells kept =
                statesHold ? cells : new PlacedCells(cells.cells().select(StateSet.alive(rule)), cells.x(), cells.y());
        return new Pattern(other, board, kept, generation, notes);
    }

    /** Returns the cells at the same coordinates on another board, without those that fall outside it. */
    public Pattern withBoard(Board other) {
        boolean fits = other.equals(Board.PLANE)
                || (board.isBounded() && board.width() <= other.width() && board.height() <= other.height());
        return new Pattern(
                rule, other, fits ? cells : cells.croppedTo(other.width(), other.height()), generation, notes);
    }

    /** Returns the cells moved right by {@code dx} and down by {@code dy}. On a board, those that leave it are lost. */
    public Pattern moved(BigInteger dx, BigInteger dy) {
        PlacedCells moved =
                new PlacedCells(cells.cells(), cells.x().add(dx), cells.y().add(dy));
        return new Pattern(rule, Board.PLANE, moved, generation, notes).withBoard(board);
    }

    /** Returns the same cells, counted as another generation. */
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

    /** @hidden The state of a live or a dead cell of one of a rule's types, named in any case. */
    public static int stateOf(Rule rule, String type, boolean alive) {
        List<String> names = typesOf(rule).stream().map(CellType::name).toList();
        for (int number = 0; number < names.size(); number++) {
            if (names.get(number).equalsIgnoreCase(type)) {
                return rule.state(number, alive);
            }
        }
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
                && TreeComparison.areSame(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rule, board, population(), bounds());
    }

    /** Returns a line such as {@code Glider: population 5 in 3 by 3 at (1, 1); B3/S23; unbounded plane; generation 0}. */
    @Override
    public String toString() {
        String place = bounds().map(
                        box -> " in " + box.width() + " by " + box.height() + " at (" + box.x() + ", " + box.y() + ")")
                .orElse("");
        return (name().isEmpty() ? "" : SafeText.line(name()) + ": ") + "population " + population() + place + "; "
                + rule + "; " + board + "; generation " + generation;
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

        /** Makes the cell in column {@code x} and row {@code y} a live or a dead one of one of the rule's types. */
        public Builder set(long x, long y, CellType type, boolean alive) {
            return set(x, y, stateOf(rule, type.name(), alive));
        }

        /** Returns the cells set so far, on the plane, and leaves this builder empty. */
        public Pattern build() {
            return of(rule, PlacedCells.atOrigin(cells.build()));
        }
    }
}
