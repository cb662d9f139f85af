package org.lifeform.pattern;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.internal.Limits;
import org.lifeform.pattern.internal.Point;

/** Where cells live: the unbounded plane, or a rectangle whose top-left cell is (0, 0). It alone knows its joins. */
public final class Board {
    /** The unbounded plane. */
    public static final Board PLANE = new Board(0, 0, Edges.DEAD);

    private final int width;
    private final int height;
    private final Edges edges;

    private Board(int width, int height, Edges edges) {
        this.width = width;
        this.height = height;
        this.edges = edges;
    }

    /** Returns a board beyond whose edges all cells are dead. */
    public static Board withDeadEdges(long width, long height) {
        return of(width, height, Edges.DEAD);
    }

    /** Returns a board whose opposite edges are joined. */
    public static Board wrapped(long width, long height) {
        return of(width, height, Edges.WRAP);
    }

    /** Returns a board with any edges. */
    public static Board of(long width, long height, Edges edges) {
        String board = "a board of " + width + " by " + height;
        if (width < 1 || height < 1) {
            throw new LifeException(board + " has no cells: width and height must be at least 1");
        }
        if (width > Limits.BOARD_SIDE || height > Limits.BOARD_SIDE || width * height > Limits.BOARD_CELLS) {
            throw new LifeException(board + " is past the board size limit of " + Limits.BOARD_SIDE
                    + " cells a side and " + Limits.BOARD_CELLS + " in all");
        }
        return new Board((int) width, (int) height, edges);
    }

    /** Tells whether the board has edges. */
    public boolean isBounded() {
        return width > 0;
    }

    /** Returns the number of columns, or 0 for the plane. */
    public int width() {
        return width;
    }

    /** Returns the number of rows, or 0 for the plane. */
    public int height() {
        return height;
    }

    /** Tells whether opposite edges are joined. */
    public boolean wraps() {
        return edges == Edges.WRAP;
    }

    /** Returns what lies beyond the edges; dead for the plane. */
    public Edges edges() {
        return edges;
    }

    /** @hidden The cell that lies at (x, y), which beyond a joined edge is one on the far side; null beyond a dead edge. */
    public @Nullable Point locate(long x, long y) {
        if (contains(x, y)) {
            return new Point(x, y);
        }
        return switch (edges) {
            case DEAD -> null;
            case WRAP -> new Point(Math.floorMod(x, width), Math.floorMod(y, height));
        };
    }

    /** Tells whether column {@code x} and row {@code y} are on the board. */
    public boolean contains(long x, long y) {
        return !isBounded() || (x >= 0 && x < width && y >= 0 && y < height);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that && width == that.width && height == that.height && edges == that.edges;
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, height, edges);
    }

    @Override
    public String toString() {
        return isBounded()
                ? width + " by " + height + (wraps() ? ", wrapped edges" : ", dead edges")
                : "unbounded plane";
    }
}
