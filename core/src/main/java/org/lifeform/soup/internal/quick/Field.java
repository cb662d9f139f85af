package org.lifeform.soup.internal.quick;

import java.util.Arrays;
import java.util.Deque;

/**
 * The square of cells on which one soup runs. Any 64 cells in a row can be read or written as one word, so a strip can
 * lie wherever cells are changing. The cells are kept in slices, each 64 columns wide and as tall as the field, and a
 * slice takes no memory until something is written to it.
 */
final class Field {
    static final int SIDE = 4096;

    /** Row counts never exceed this. Masking them with it shows the JIT compiler that a loop is too short to need a safepoint. */
    private static final int FEW = 127;

    private static final int SLICES = SIDE / Long.SIZE;
    private static final long[] BLANK = new long[SIDE];

    /** Extra words in each slice. Without them the busy middle rows of all slices would compete for the same part of the processor's cache. */
    private static final int PADDING = 40;

    /** The bounding box of every cell that has been alive so far. Throughout this package, right and bottom lie just outside a box. */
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

    /** Returns the slice that holds a column, for reading only. */
    long[] slice(int x) {
        return slices[x >> 6];
    }

    /** Returns the slice that holds a column, for writing. The caller must report any cell that it sets to {@link #cover}. */
    @SuppressWarnings("ReferenceEquality")
    long[] ownSlice(int x) {
        long[] slice = slice(x);
        return slice == BLANK ? newSlice(x) : slice;
    }

    private long[] newSlice(int x) {
        slices[x >> 6] = spareSlices.isEmpty() ? new long[SIDE + PADDING] : spareSlices.pop();
        return slice(x);
    }

    /** Returns the width plus the height of the bounding box. */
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

    /** Returns the first row that may have a live cell in the slice that holds column {@code x}. */
    int top(int x) {
        return tops[x >> 6];
    }

    int bottom(int x) {
        return bottoms[x >> 6];
    }

    /** Returns the 64 cells from (x, y) to the right. */
    long read(int x, int y) {
        long first = -1L << x;
        return Long.rotateRight(slice(x)[y] & first | slice(x + Long.SIZE)[y] & ~first, x);
    }

    /** Copies 64 columns of some rows into the strip that begins at {@code words[start]}. */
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
     * Writes the valid middle columns of a stepped strip back to the field, and replaces the strip's words with masks of
     * the cells that changed. Returns a mask of the rows that changed, and sets {@link #changedColumns} likewise.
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
            // The top bit of a change is never set, so its negative has the top bit set exactly when the change is not
            // 0.
            changed = 2 * changed + (-change >>> 63);
        }
        changedColumns = columns;
        return changed;
    }

    /** Returns a mask of the 64 columns from {@code x} on, with a bit set for each that has a live cell in the given rows. */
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

    /** Inverts each of the 64 cells from (x, y) rightwards whose bit is set in {@code bits}. */
    void flip(int x, int y, long bits) {
        long turned = Long.rotateLeft(bits, x);
        ownSlice(x)[y] ^= turned & -1L << x;
        ownSlice(x + Long.SIZE)[y] ^= turned & ~(-1L << x);
    }

    /** Inverts the cells of a shape, which adds it to an empty place or removes it again. */
    void flip(Shape.Placed cells) {
        for (int row = 0; row < cells.shape().rows().length; row++) {
            flip(cells.x(), cells.y() + row, cells.shape().rows()[row]);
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
