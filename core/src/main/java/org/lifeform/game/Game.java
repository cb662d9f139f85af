package org.lifeform.game;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.format.PatternLoader;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;

/**
 * A board of cells and the interface that shows it. Bad input throws {@link LifeException}.
 *
 * <pre>{@code
 * Game game = new Game("patch.init", "Morphing", "Text");
 * game.play(12);
 * }</pre>
 *
 * <p>The getters return an {@code int}, and throw if the number is too large for an {@code int}. Larger numbers can be
 * read from {@link #universe}.
 */
public final class Game {
    private final UserInterface userInterface;
    private final EngineOptions options;
    private Universe universe;

    /** On the plane, the smallest rectangle that has held every live cell so far; null while there has been none. */
    private @Nullable Bounds visited;

    /**
     * Reads a starting pattern, and gives every cell on its board the same cell type. The names of the type and the
     * interface may be in upper or lower case.
     *
     * @param initialStateFilename a pattern file in any format, or the name of a bundled pattern
     * @param cellType {@code Conway}, {@code HighLife}, {@code Amoeba}, {@code Friendly} or {@code Morphing}
     * @param interfaceType {@code Text} or {@code Graphic}
     */
    public Game(String initialStateFilename, String cellType, String interfaceType) {
        this(
                new PatternLoader(System.err::println).cell(cellType).open(initialStateFilename),
                UserInterface.named(interfaceType));
    }

    /** Creates a game that plays a pattern under the pattern's own rule, and shows it with the given interface. */
    public Game(Pattern pattern, UserInterface userInterface) {
        this(pattern, userInterface, EngineOptions.defaults());
    }

    /** Creates a game from a pattern, the interface that shows it, and options for the engine that runs it. */
    public Game(Pattern pattern, UserInterface userInterface, EngineOptions options) {
        this.userInterface = userInterface;
        this.options = options;
        this.universe = Universe.of(pattern, options);
        noteBounds();
    }

    /**
     * Shows the current generation and this many more. A later call goes on from there. With the Graphic interface, it
     * returns when the window closes.
     */
    public void play(int generations) {
        play(Playback.of(BigInteger.valueOf(generations)));
    }

    /** Shows the game for the number of generations in {@code playback}, which may be open-ended. */
    public void play(Playback playback) {
        userInterface.play(this, playback);
    }

    /** Advances one generation, and shows nothing. */
    public void evolve() {
        universe.advance(1);
        noteBounds();
    }

    /** Returns the number of the current generation. */
    public int getGeneration() {
        return asInt("generation", universe.generation());
    }

    /** Counts the live cells. */
    public int getPopulation() {
        return asInt("population", universe.population());
    }

    /** Returns the board's height. With no board, it is the height of the area that live cells have covered so far. */
    public int getRows() {
        return asInt("number of rows", area().height());
    }

    /** Returns the board's width. With no board, it is the width of the area that live cells have covered so far. */
    public int getColumns() {
        return asInt("number of columns", area().width());
    }

    /**
     * Returns a cell. Row 0 is the top and column 0 the left of what the Text interface prints. On the unbounded plane,
     * cells outside that area can be read too.
     */
    public Cell getCell(int row, int column) {
        return new Cell(universe.rule(), universe.read(placeOf(row, column)).state(0, 0));
    }

    /** Makes a cell alive or dead, and keeps its type. On the plane, {@link #area} grows down and right to hold it. */
    public void setCell(int row, int column, boolean alive) {
        if (universe.rule().types().isEmpty()) {
            setState(row, column, alive ? 1 : 0);
        } else {
            setCell(row, column, getCell(row, column).getType(), alive);
        }
    }

    /** Sets a cell's type and whether it is alive. The type must be one of the cell types in the game's rule. */
    public void setCell(int row, int column, String cellType, boolean alive) {
        setState(row, column, Pattern.stateOf(universe.rule(), cellType, alive));
    }

    private void setState(int row, int column, int state) {
        Viewport place = placeOf(row, column);
        if (row < 0 || column < 0) {
            throw new LifeException(
                    "rows and columns count from 0, so row " + row + ", column " + column + " cannot be set");
        }
        if (place.x().bitLength() >= Long.SIZE || place.y().bitLength() >= Long.SIZE) {
            throw new LifeException("a cell more than 2^63 from the origin cannot be set");
        }
        Bounds grown = area().union(new Bounds(place.x(), place.y(), BigInteger.ONE, BigInteger.ONE));
        universe.set(place.x().longValue(), place.y().longValue(), state);
        visited = grown;
    }

    private Viewport placeOf(int row, int column) {
        Board board = universe.board();
        if (board.isBounded() && !board.contains(column, row)) {
            throw new LifeException("row " + row + ", column " + column + " is outside the board, which has rows 0 to "
                    + (board.height() - 1) + " and columns 0 to " + (board.width() - 1));
        }
        Bounds area = area();
        return new Viewport(area.x().add(BigInteger.valueOf(column)), area.y().add(BigInteger.valueOf(row)), 1, 1, 0);
    }

    /** Returns the whole board or, with no board, the smallest rectangle that has held every live cell so far. */
    public Bounds area() {
        Board board = universe.board();
        noteBounds();
        return visited != null ? visited : Bounds.of(0, 0, board.width(), board.height());
    }

    /** Returns the running universe, with which a program can jump many generations, edit cells or save them. */
    public Universe universe() {
        return universe;
    }

    /** @hidden Returns the engine options that an interface should use for any universe that it starts itself. */
    public EngineOptions engineOptions() {
        return options;
    }

    /** @hidden Replaces the game's cells with a pattern, as when a file is opened. The earlier universe is closed. */
    public void restart(Pattern pattern) {
        Universe next = Universe.of(pattern, options);
        universe.close();
        universe = next;
        visited = null;
        noteBounds();
    }

    private void noteBounds() {
        Bounds live = universe.board().isBounded() ? null : universe.bounds().orElse(null);
        if (live != null) {
            visited = visited == null ? live : visited.union(live);
        }
    }

    private static int asInt(String what, BigInteger number) {
        if (number.bitLength() >= Integer.SIZE) {
            throw new LifeException("the " + what + " is " + number + ", too large for an int: ask universe()");
        }
        return number.intValue();
    }
}
