package org.lifeform.soup.internal.quick;

import java.util.Arrays;
import org.lifeform.pattern.internal.Block;

/**
 * Boxes round the cells that changed in the last step. A cell further than {@link Panels#STRIDE} from every box cannot
 * change in the next step. So only the boxes are stepped, each as one strip, and the rest of the field costs nothing.
 */
final class Changes {
    /** The widest box. Its strip must also hold the cells that the box can affect, and the cells that can affect those. */
    static final int WIDEST = Long.SIZE - 4 * Panels.STRIDE;

    static final int TALLEST = Long.SIZE - 2 * Panels.STRIDE;

    /** Two boxes up to this many rows apart are merged, since stepping the rows between is cheaper than a second strip. */
    private static final int GAP = 16;

    private int[] sides = new int[64];
    private int count;

    int count() {
        return count;
    }

    int left(int box) {
        return sides[4 * box];
    }

    int top(int box) {
        return sides[4 * box + 1];
    }

    int right(int box) {
        return sides[4 * box + 2];
    }

    int bottom(int box) {
        return sides[4 * box + 3];
    }

    int height(int box) {
        return bottom(box) - top(box);
    }

    void clear() {
        count = 0;
    }

    /** Adds a box of at most {@link #WIDEST} by {@link #TALLEST}, merging it with another if that saves work. */
    void add(int left, int top, int right, int bottom) {
        int[] all = sides;
        int end = 4 * count;
        for (int at = 0; at < end; at += 4) {
            int fromX = Math.min(left, all[at]);
            int fromY = Math.min(top, all[at + 1]);
            int toX = Math.max(right, all[at + 2]);
            int toY = Math.max(bottom, all[at + 3]);
            int tallest = Math.min(TALLEST, bottom - top + all[at + 3] - all[at + 1] + GAP);
            if ((WIDEST - (toX - fromX) | tallest - (toY - fromY)) >= 0) {
                put(at, fromX, fromY, toX, toY);
                return;
            }
        }
        if (end == all.length) {
            sides = Arrays.copyOf(all, 2 * end);
        }
        put(4 * count++, left, top, right, bottom);
    }

    private void put(int at, int left, int top, int right, int bottom) {
        sides[at] = left;
        sides[at + 1] = top;
        sides[at + 2] = right;
        sides[at + 3] = bottom;
    }

    /** Adds boxes round the changed cells of a strip whose corner is (x, y). The two masks say which columns and rows have any. */
    void addAround(int x, int y, long columns, long rows, long[] words, int start) {
        int left = Long.numberOfTrailingZeros(columns);
        int right = Long.SIZE - Long.numberOfLeadingZeros(columns);
        int top = Long.numberOfTrailingZeros(rows);
        int bottom = Long.SIZE - Long.numberOfLeadingZeros(rows);
        long upper = bottom - top > TALLEST ? rows & ~(-1L << (top + bottom) / 2) : rows & firstRun(rows);
        if (right - left > WIDEST) {
            // The cut leaves the right part as narrow as possible, so that it can often be merged with a box beside it.
            long leftPart = ~(-1L << left + WIDEST);
            addPart(x, y, columns & leftPart, rows, words, start);
            addPart(x, y, columns & ~leftPart, rows, words, start);
        } else if (upper != rows) {
            addPart(x, y, columns, upper, words, start);
            addPart(x, y, columns, rows ^ upper, words, start);
        } else {
            add(x + left, y + top, x + right, y + bottom);
        }
    }

    /** Returns a mask that runs from the lowest set bit up to the first run of {@link #GAP} clear bits. */
    private static long firstRun(long bits) {
        long smeared = bits | bits << 1;
        smeared |= smeared << 2;
        smeared |= smeared << 4;
        smeared |= smeared << 8;
        return smeared & ~(smeared + Long.lowestOneBit(smeared));
    }

    private void addPart(int x, int y, long inColumns, long inRows, long[] words, int start) {
        long columns = 0;
        long rows = 0;
        for (long rest = inRows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            long bits = words[start + row * Panels.LANES] & inColumns;
            columns |= bits;
            rows |= (long) Block.any(bits) << row;
        }
        addAround(x, y, columns, rows, words, start);
    }
}
