package org.lifeform.soup.internal.quick;

import java.util.Arrays;
import java.util.Deque;

/**
 * A square of cells that can be read and written 64 at a time from any column, so that a strip can lie wherever the
 * action is. It is kept as upright slices one word wide, which exist only where something was written.
 */
final class Field {
    static final int SIDE = 4096;

    /** A mask that changes no count of rows, but shows the JIT compiler that a loop is too short to need a safepoint. */
    private static final int FEW = 127;

    private static final int SLICES = SIDE / Long.SIZE;
    private static final long[] BLANK = new long[SIDE];

    /** Keeps the middles of the slices, where the action is, from sharing the same few cache sets. */
    private static final int PADDING = 40;

    /** A rectangle that has held every live cell so far. As everywhere here, right and bottom lie just outside. */
    int left = SIDE;

    int top = SIDE;
    int right;
    int bottom;

    long changedColumns;

    private final long[][] slices = new long[SLICES][];
    private final int[] tops = new int[SLICES];
    private final int[] bottoms = new int[SLICES];
    private final Deque<long[]> spareSlices;

    Field(Deque<long[]> spareSlices) {
        this.spareSlices = spareSlices;
        Arrays.fill(slices, BLANK);
        Arrays.fill(tops, SIDE);
    }

    /** The slice that holds a column, for reading. */
    long[] slice(int x) {
        return slices[x >> 6];
    }

    /** The same for writing. Whoever sets a cell must {@link #cover} it. */
    @SuppressWarnings("ReferenceEquality")
    long[] ownSlice(int x) {
        long[] slice = slice(x);
        return slice == BLANK ? newSlice(x) : slice;
    }

    private long[] newSlice(int x) {
        slices[x >> 6] = spareSlices.isEmpty() ? new long[SIDE + PADDING] : spareSlices.pop();
        return slice(x);
    }

    /** The width and the height of the rectangle together. */
    int span() {
        return right - left + bottom - top;
    }

    /** Notes that a rectangle up to 64 wide may hold live cells. */
    void cover(int fromX, int fromY, int toX, int toY) {
        left = Math.min(left, fromX);
        top = Math.min(top, fromY);
        right = Math.max(right, toX);
        bottom = Math.max(bottom, toY);
        coverRows(fromX >> 6, fromY, toY);
        coverRows((toX - 1) >> 6, fromY, toY);
    }

    private void coverRows(int slice, int from, int to) {
        tops[slice] = Math.min(tops[slice], from);
        bottoms[slice] = Math.max(bottoms[slice], to);
    }

    /** No cell above this row is alive in the slice that holds a column. */
    int top(int x) {
        return tops[x >> 6];
    }

    int bottom(int x) {
        return bottoms[x >> 6];
    }

    /** The 64 cells from (x, y) to the right. */
    long read(int x, int y) {
        long first = -1L << x;
        return Long.rotateRight(slice(x)[y] & first | slice(x + Long.SIZE)[y] & ~first, x);
    }

    /** Reads some rows into a lane of a panel. */
    void read(int x, int y, int rows, long[] words, int start) {
        long[] leftSlice = slice(x);
        long[] rightSlice = slice(x + Long.SIZE);
        long first = -1L << x;
        for (int i = 0; i < (rows & FEW); i++) {
            words[start + i * Panels.LANES] =
                    Long.rotateRight(leftSlice[y + i] & first | rightSlice[y + i] & ~first, x);
        }
    }

    /**
     * Writes the core of a lane back, and leaves the cells that changed in its place. Returns the rows that have any,
     * and sets {@link #changedColumns}.
     */
    long write(int x, int y, int rows, long[] words, int start) {
        long[] leftSlice = ownSlice(x);
        long[] rightSlice = ownSlice(x + Long.SIZE);
        long inLeft = Panels.CORE << x;
        long inRight = Long.rotateLeft(Panels.CORE, x) ^ inLeft;
        long columns = 0;
        long changed = 0;
        for (int i = (rows & FEW) - 1; i >= 0; i--) {
            long word = Long.rotateLeft(words[start + i * Panels.LANES], x);
            long inLeftSlice = leftSlice[y + i];
            long leftChange = (word ^ inLeftSlice) & inLeft;
            leftSlice[y + i] = inLeftSlice ^ leftChange;
            long inRightSlice = rightSlice[y + i];
            long rightChange = (word ^ inRightSlice) & inRight;
            rightSlice[y + i] = inRightSlice ^ rightChange;
            long change = Long.rotateRight(leftChange | rightChange, x);
            words[start + i * Panels.LANES] = change;
            columns |= change;
            // The core never reaches the top bit, so that bit of the negative tells whether there is a change.
            changed = 2 * changed + (-change >>> 63);
        }
        changedColumns = columns;
        return changed;
    }

    /** The columns of the 64 from {@code x} that have a live cell in some rows. */
    long columns(int x, int fromY, int toY) {
        long[] leftSlice = slice(x);
        long[] rightSlice = slice(x + Long.SIZE);
        long inLeft = 0;
        long inRight = 0;
        for (int y = fromY; y < toY; y++) {
            inLeft |= leftSlice[y];
            inRight |= rightSlice[y];
        }
        long first = -1L << x;
        return Long.rotateRight(inLeft & first | inRight & ~first, x);
    }

    /** Tells whether a rectangle up to 64 wide has no live cell. */
    boolean isEmpty(int fromX, int fromY, int toX, int toY) {
        return columns(fromX, fromY, toY) << fromX - toX == 0;
    }

    /** Turns over those of the 64 cells from (x, y) that have a bit set. */
    void flip(int x, int y, long bits) {
        long turned = Long.rotateLeft(bits, x);
        ownSlice(x)[y] ^= turned & -1L << x;
        ownSlice(x + Long.SIZE)[y] ^= turned & ~(-1L << x);
    }

    /** Puts cells on empty ground, or takes them away again. */
    void flip(Shape.Placed cells) {
        for (int row = 0; row < cells.shape().rows.length; row++) {
            flip(cells.x(), cells.y() + row, cells.shape().rows[row]);
        }
        cover(cells.x(), cells.y(), cells.right(), cells.bottom());
    }

    @SuppressWarnings("ReferenceEquality")
    void clear() {
        for (int i = 0; i < SLICES; i++) {
            if (slices[i] != BLANK) {
                Arrays.fill(slices[i], Math.min(tops[i], bottoms[i]), bottoms[i], 0);
                spareSlices.push(slices[i]);
                slices[i] = BLANK;
            }
            tops[i] = SIDE;
            bottoms[i] = 0;
        }
        left = SIDE;
        top = SIDE;
        right = 0;
        bottom = 0;
    }
}
