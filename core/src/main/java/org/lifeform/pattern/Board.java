package org.lifeform.pattern;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.pattern.internal.Piece;
import org.lifeform.pattern.internal.Region;

/**
 * Describes where cells live: the unbounded plane, a rectangle whose top-left cell is (0, 0), or a <b>strip</b>, which
 * is endless in one direction and starts at 0 in the other. Only this class knows how edges are joined.
 */
public final class Board {
    /** The unbounded plane. */
    public static final Board PLANE = new Board(0, 0, Edges.DEAD, 0, 0);

    private final int width;
    private final int height;
    private final Edges edges;
    private final int shiftX;
    private final int shiftY;

    private Board(int width, int height, Edges edges, int shiftX, int shiftY) {
        this.width = width;
        this.height = height;
        this.edges = edges;
        this.shiftX = shiftX;
        this.shiftY = shiftY;
    }

    /** Returns a board beyond whose edges all cells are dead. */
    public static Board withDeadEdges(long width, long height) {
        return of(width, height, Edges.DEAD);
    }

    /** Returns a board whose opposite edges are joined. */
    public static Board wrapped(long width, long height) {
        return of(width, height, Edges.WRAP);
    }

    /** Returns a rectangular board with the given size and kind of edges. */
    public static Board of(long width, long height, Edges edges) {
        String board = "a board of " + width + " by " + height;
        if (width < 1 || height < 1) {
            throw new LifeException(board + " has no cells: width and height must be at least 1");
        }
        if (width > Limits.BOARD_SIDE || height > Limits.BOARD_SIDE || width * height > Limits.BOARD_CELLS) {
            throw new LifeException(board + " is past the board size limit of " + Limits.BOARD_SIDE
                    + " cells a side and " + Limits.BOARD_CELLS + " in all");
        }
        if (edges == Edges.SPHERE && width != height) {
            throw new LifeException(board + " cannot be a sphere, which needs a square");
        }
        return new Board((int) width, (int) height, edges, 0, 0);
    }

    /** Returns a strip with dead or wrapped edges. Its width or its height must be 0, which stands for endless. */
    public static Board strip(long width, long height, Edges edges) {
        if (Math.min(width, height) != 0 || (edges != Edges.DEAD && edges != Edges.WRAP)) {
            throw new LifeException("a strip has a width or a height of 0, and dead or wrapped edges");
        }
        int side = of(Math.max(width, height), 1, edges).width;
        return new Board(width == 0 ? 0 : side, height == 0 ? 0 : side, edges, 0, 0);
    }

    /**
     * Returns this board with a shift between one pair of joined edges. A cell that leaves by the bottom comes back
     * {@code dx} columns further right, or a cell that leaves by the right side comes back {@code dy} rows further
     * down. On a Klein bottle only the mirrored edges can be shifted, only by 1, and only if their length is even.
     */
    public Board shifted(long dx, long dy) {
        int x = width == 0 ? 0 : Math.floorMod(dx, width);
        int y = height == 0 ? 0 : Math.floorMod(dy, height);
        boolean possible = switch (edges) {
            case WRAP -> x == 0 || y == 0;
            case KLEIN -> y == 0 && x <= 1 && width % 2 == 0;
            case KLEIN_SIDES -> x == 0 && y <= 1 && height % 2 == 0;
            case DEAD, CROSS, SPHERE -> false;
        };
        if ((dx != 0 || dy != 0) && !(possible && isBounded())) {
            throw new LifeException(
                    "that join cannot be shifted: one of a wrapped board can, by any distance, and the mirrored one"
                            + " of a Klein bottle by 1 if its length is even");
        }
        return new Board(width, height, edges, x, y);
    }

    /** Returns a board or a strip of the same size with other edges, and no shift. The plane stays as it is. */
    public Board withEdges(Edges others) {
        return ofAnyExtent(width, height, others);
    }

    /** @hidden Returns a rectangle, a strip or the plane. A width or a height of 0 stands for endless. */
    public static Board ofAnyExtent(long width, long height, Edges edges) {
        if (width == 0 && height == 0) {
            return PLANE;
        }
        return width == 0 || height == 0 ? strip(width, height, edges) : of(width, height, edges);
    }

    /** Tells whether the board has edges all round. */
    public boolean isBounded() {
        return width > 0 && height > 0;
    }

    /** Tells whether this board is the unbounded plane, which has no edges. */
    public boolean isPlane() {
        return width == 0 && height == 0;
    }

    /** Returns the number of columns, or 0 if there is no end to them. */
    public int width() {
        return width;
    }

    /** Returns the number of rows, or 0 if there is no end to them. */
    public int height() {
        return height;
    }

    /** Tells whether opposite edges are joined, with no mirror and no shift. */
    public boolean wraps() {
        return edges == Edges.WRAP && shiftX == 0 && shiftY == 0;
    }

    /** Returns what lies beyond the board's edges, or {@link Edges#DEAD} for the unbounded plane. */
    public Edges edges() {
        return edges;
    }

    /** Returns how many columns a cell is shifted when it crosses the join between the top and bottom edges. */
    public int shiftX() {
        return shiftX;
    }

    /** Returns how many rows a cell is shifted when it crosses the join between the left and right edges. */
    public int shiftY() {
        return shiftY;
    }

    /** @hidden Tells whether a join is mirrored, turned or shifted. */
    public boolean isTwisted() {
        return edges != Edges.DEAD && !wraps();
    }

    /** @hidden Maps (x, y), which may lie beyond a joined edge, to a cell on the board; null beyond a dead edge. */
    public @Nullable Point locate(long x, long y) {
        if (contains(x, y)) {
            return new Point(x, y);
        }
        long across = width == 0 ? 0 : Math.floorDiv(x, width);
        long down = height == 0 ? 0 : Math.floorDiv(y, height);
        boolean mirrorsColumns = down % 2 != 0 && (edges == Edges.KLEIN || edges == Edges.CROSS);
        boolean mirrorsRows = across % 2 != 0 && (edges == Edges.KLEIN_SIDES || edges == Edges.CROSS);
        return switch (edges) {
            case DEAD -> null;
            case WRAP ->
                new Point(
                        width == 0 ? x : Math.floorMod(x + down % width * shiftX, (long) width),
                        height == 0 ? y : Math.floorMod(y + across % height * shiftY, (long) height));
            case KLEIN, KLEIN_SIDES, CROSS ->
                new Point(
                        Math.floorMod(mirrorsColumns ? -1 - shiftX - x : x, width),
                        Math.floorMod(mirrorsRows ? -1 - shiftY - y : y, height));
            case SPHERE -> onSphere(Math.floorMod(x, 2L * width), Math.floorMod(y, 2L * width));
        };
    }

    /** @hidden Tells whether cells that cross some edge come back mirrored or turned. */
    public boolean isMirrored() {
        return edges != Edges.DEAD && edges != Edges.WRAP;
    }

    /**
     * @hidden Maps a rectangle, which may reach beyond the edges, to the board's own cells. The rectangle is cut into
     *     pieces that no edge crosses, and any part beyond a dead edge is left out.
     */
    public List<Piece> pieces(Region region) {
        List<Piece> pieces = new ArrayList<>();
        Deque<Region> uncut = new ArrayDeque<>(List.of(region));
        while (!uncut.isEmpty()) {
            Region part = uncut.pop();
            long x = part.left();
            long y = part.top();
            long columns = run(new Point(x, y), Piece.RIGHT, part.right() - x);
            long rows = run(new Point(x, y), Piece.DOWN, part.bottom() - y);
            Point corner = locate(x, y);
            if (corner != null) {
                Point right = onBoard(x, y, Piece.RIGHT);
                Point down = onBoard(x, y, Piece.DOWN);
                columns = run(corner, right, columns);
                rows = run(corner, down, rows);
                pieces.add(new Piece(new Region(x, y, x + columns, y + rows), corner, right, down));
            }
            if (y + rows < part.bottom()) {
                uncut.push(new Region(x, y + rows, part.right(), part.bottom()));
            }
            if (x + columns < part.right()) {
                uncut.push(new Region(x + columns, y, part.right(), y + rows));
            }
        }
        return pieces;
    }

    /** Converts a direction at (x, y), beyond a mirrored or turned edge, to the matching direction on the board. */
    private Point onBoard(long x, long y, Point move) {
        boolean isOddAcross = width > 0 && Math.floorDiv(x, width) % 2 != 0;
        boolean isOddDown = height > 0 && Math.floorDiv(y, height) % 2 != 0;
        long dx = isOddDown && (edges == Edges.KLEIN || edges == Edges.CROSS) ? -move.x() : move.x();
        long dy = isOddAcross && (edges == Edges.KLEIN_SIDES || edges == Edges.CROSS) ? -move.y() : move.y();
        if (edges != Edges.SPHERE) {
            return new Point(dx, dy);
        }
        long across = isOddAcross ? -dx : dx;
        long down = isOddDown ? -dy : dy;
        return isOddAcross == isOddDown ? new Point(across, down) : new Point(down, across);
    }

    /**
     * Counts the cells, up to {@code most}, from a position to the next edge in one direction. Beyond the board, the
     * edges are those of copies of the board laid side by side.
     */
    private long run(Point from, Point move, long most) {
        int size = move.x() == 0 ? height : width;
        long position = size == 0 ? 0 : Math.floorMod(move.x() == 0 ? from.y() : from.x(), size);
        return size == 0 ? most : Math.min(most, move.x() + move.y() > 0 ? size - position : position + 1);
    }

    /**
     * Maps a position to a cell of a board whose edges are joined as a sphere. Beyond its edges, such a board looks
     * like a repeating 2 by 2 grid of itself and three turned copies.
     */
    private Point onSphere(long x, long y) {
        long far = 2L * width - 1;
        return x < width
                ? (y < width ? new Point(x, y) : new Point(far - y, x))
                : (y < width ? new Point(y, far - x) : new Point(far - x, far - y));
    }

    /** Tells whether column {@code x} and row {@code y} are on the board. */
    public boolean contains(long x, long y) {
        return (width == 0 || (x >= 0 && x < width)) && (height == 0 || (y >= 0 && y < height));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && width == that.width
                && height == that.height
                && edges == that.edges
                && shiftX == that.shiftX
                && shiftY == that.shiftY;
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, height, edges, shiftX, shiftY);
    }

    @Override
    public String toString() {
        String size = isBounded()
                ? width + " by " + height
                : width > 0 ? "endless strip " + width + " wide" : "endless strip " + height + " high";
        String joins = switch (edges) {
            case DEAD -> "dead edges";
            case WRAP -> "wrapped edges";
            case KLEIN -> "Klein bottle";
            case KLEIN_SIDES -> "Klein bottle mirrored at the sides";
            case CROSS -> "cross-surface";
            case SPHERE -> "sphere";
        };
        String shift =
                shiftX > 0 ? ", shifted " + shiftX + " across" : shiftY > 0 ? ", shifted " + shiftY + " down" : "";
        return isPlane() ? "unbounded plane" : size + ", " + joins + shift;
    }
}
