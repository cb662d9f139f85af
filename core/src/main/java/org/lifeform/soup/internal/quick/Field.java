package org.lifeform.soup.internal.quick;

import java.util.Arrays;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.internal.Block;

/**
 * The square of cells on which one soup runs. It is kept as vertical <b>stripes</b>, each an array of 64-bit words with one
 * word for each row. A stripe owns the middle 52 columns of its words. The six bits at each end are its halo: copies of
 * the cells in the stripes beside it. A stripe can therefore run six generations on its own.
 *
 * <p>Each stripe has one range of <b>changed rows</b>, in which a cell or its halo differs from six generations ago. Cells
 * that are more than six rows from that range cannot change in the next six generations, and are not stepped.
 */
final class Field {
    static final int SIDE = 4096;

    /** The generations in one step. Oscillators whose period divides it seem not to change, and so cost nothing. B0 rules need it to be even. */
    static final int STRIDE = 6;

    /**
     * The number of columns that belong to one stripe of the field, leaving out its copies of the neighbouring stripes'
     * columns.
     */
    static final int WIDTH = Long.SIZE - 2 * STRIDE;

    static final int STRIPES = SIDE / WIDTH + 2;

    /** A mask of the bits of a word that hold a stripe's own columns, and not copies of its neighbours' columns. */
    static final long OWNED = Block.lowBits(WIDTH) << STRIDE;

    /** The distance from one stripe to the next in memory. With a power of two, all stripes would compete for the same part of the processor's cache. */
    static final int PITCH = SIDE + 72;

    /**
     * The index in the field's array at which its cells end. The rest of the array is working space for {@link
     * FieldStepper}.
     */
    static final int END = Aligned.START + STRIPES * PITCH;

    private static final long[] NO_SCRATCH = {};

    /**
     * The field's cells. Bit b of the word for stripe s and row y is the cell in column {@code s * WIDTH + b} of that
     * row.
     */
    long[] words = new long[END];

    final int[] changedFrom = new int[STRIPES];
    final int[] changedTo = new int[STRIPES];

    /** The left side of the bounding box of every cell that has been alive so far. The right and bottom sides lie just outside the box. */
    int left = SIDE;

    int top = SIDE;
    int right;
    int bottom;

    Field() {
        Arrays.fill(changedFrom, SIDE);
    }

    static int index(int stripe, int y) {
        return Aligned.START + stripe * PITCH + y;
    }

    /** Returns the first stripe whose words reach into the field's bounding box. */
    int firstStripe() {
        return (left - 2 * STRIDE) / WIDTH;
    }

    int lastStripe() {
        return (right - 1) / WIDTH;
    }

    /** Returns the width plus the height of the field's bounding box. */
    int span() {
        return right - left + bottom - top;
    }

    /** Tells whether a cell lies near a side of the field's bounding box, as a spaceship does once it has left the other cells behind. */
    boolean isNearSide(int x, int y) {
        return Math.min(Math.min(x - left, right - x), Math.min(y - top, bottom - y)) <= 2 * STRIDE;
    }

    /** Returns the 64 cells from (x, y) to the right. */
    long read(int x, int y) {
        int at = index(x / WIDTH, y);
        return joined(words[at], words[at + PITCH], x);
    }

    /** Returns the 64 cells from column {@code x} on, given a row's words in the two stripes that hold them. */
    private static long joined(long first, long second, int x) {
        return first >>> x % WIDTH | second << WIDTH - x % WIDTH;
    }

    /** Returns a mask of the 64 columns from {@code x} on, with a bit set for each that has a live cell in the given rows. */
    private long columns(int x, int fromY, int toY) {
        long inFirst = 0;
        long inSecond = 0;
        for (int at = index(x / WIDTH, fromY), end = at + toY - fromY; at < end; at++) {
            inFirst |= words[at];
            inSecond |= words[at + PITCH];
        }
        return joined(inFirst, inSecond, x);
    }

    boolean isEmpty(int fromX, int fromY, int toX, int toY) {
        long columns = 0;
        for (int x = fromX; x < toX; x += Long.SIZE) {
            columns |= columns(x, fromY, toY) & Block.lowBits(toX - x);
        }
        return columns == 0;
    }

    /** Kills those of the 64 cells from (x, y) to the right whose bit is set in {@code cells}. The row does not count as changed. */
    void erase(int x, int y, long cells) {
        int at = index(x / WIDTH, y);
        int shift = x % WIDTH;
        words[at - PITCH] &= ~(cells << shift << WIDTH);
        words[at] &= ~(cells << shift);
        words[at + PITCH] &= ~(cells >>> WIDTH - shift);
        words[at + 2 * PITCH] &= ~(cells >>> WIDTH - shift >>> WIDTH);
    }

    /** Makes one cell alive. */
    void set(int x, int y) {
        for (int stripe = (x - 2 * STRIDE) / WIDTH; stripe * WIDTH <= x; stripe++) {
            words[index(stripe, y)] |= 1L << x - stripe * WIDTH;
            noteChanged(stripe, y, y + 1);
        }
        cover(x, y, x + 1, y + 1);
    }

    /** Inverts the cells of a shape, which adds it to an empty place or removes it again. */
    void flip(Shape.Placed cells) {
        long[] rows = cells.shape().rows();
        for (int stripe = (cells.x() - 2 * STRIDE) / WIDTH; stripe * WIDTH < cells.right(); stripe++) {
            int shift = cells.x() - stripe * WIDTH;
            for (int row = 0; row < rows.length; row++) {
                words[index(stripe, cells.y() + row)] ^= shift < 0 ? rows[row] >>> -shift : rows[row] << shift;
            }
            noteChanged(stripe, cells.y(), cells.bottom());
        }
        cover(cells.x(), cells.y(), cells.right(), cells.bottom());
    }

    /**
     * Writes stepped rows to one stripe of the field, from row {@code y} down, and notes which of them changed. They
     * start at the index {@code source} of the field's array, and their number is a multiple of eight.
     */
    void write(int stripe, int y, int rows, int source) {
        for (int done = 0; done < rows; done += WriteBack.MOST_ROWS) {
            int count = Math.min(WriteBack.MOST_ROWS, rows - done);
            int target = index(stripe, y + done);
            WriteBack.KERNEL
                    .code()
                    .step(
                            words,
                            target,
                            count / Kernel.LANES,
                            Kernel.LANES,
                            NO_SCRATCH,
                            source + done - target,
                            target);
            int end = source + done + count;
            int last = y + done + count;
            long changed = WriteBack.rows(words, end, WriteBack.ANYWHERE);
            if (changed != 0) {
                long columns = WriteBack.columns(words, end);
                noteChangedRows(stripe, last, changed);
                noteChangedRows(stripe - 1, last, WriteBack.rows(words, end, WriteBack.AT_LEFT));
                noteChangedRows(stripe + 1, last, WriteBack.rows(words, end, WriteBack.AT_RIGHT));
                cover(
                        stripe * WIDTH + Long.numberOfTrailingZeros(columns),
                        changedFrom[stripe],
                        stripe * WIDTH + Long.SIZE - Long.numberOfLeadingZeros(columns),
                        changedTo[stripe]);
            }
        }
    }

    /**
     * Widens a stripe's range of changed rows to take in the rows that are set in a mask, whose top bit stands for the
     * row just above {@code end}. An empty mask is handled by arithmetic, since the processor could not predict a
     * branch.
     */
    private void noteChangedRows(int stripe, int end, long rows) {
        int before = Long.numberOfTrailingZeros(rows);
        int penalty = before / Long.SIZE * SIDE;
        noteChanged(stripe, end - Long.SIZE + before + penalty, end - Long.numberOfLeadingZeros(rows) - penalty);
    }

    private void noteChanged(int stripe, int fromY, int toY) {
        changedFrom[stripe] = Math.min(changedFrom[stripe], fromY);
        changedTo[stripe] = Math.max(changedTo[stripe], toY);
    }

    private void cover(int fromX, int fromY, int toX, int toY) {
        left = Math.min(left, fromX);
        top = Math.min(top, fromY);
        right = Math.max(right, toX);
        bottom = Math.max(bottom, toY);
    }

    /** Counts the changed rows of all stripes together. */
    int changedRows() {
        int rows = 0;
        for (int stripe = firstStripe(); stripe <= lastStripe(); stripe++) {
            rows += Math.max(0, changedTo[stripe] - changedFrom[stripe]);
        }
        return rows;
    }

    void forgetChanges(int stripe) {
        changedFrom[stripe] = SIDE;
        changedTo[stripe] = 0;
    }

    /** Makes this field a copy of another, in which every row of the bounding box counts as changed. */
    void copy(Field other) {
        clear();
        cover(other.left, other.top, other.right, other.bottom);
        for (int stripe = firstStripe(); stripe <= lastStripe(); stripe++) {
            System.arraycopy(other.words, index(stripe, top), words, index(stripe, top), bottom - top);
            noteChanged(stripe, top, bottom);
        }
    }

    void clear() {
        for (int stripe = firstStripe(); stripe <= lastStripe(); stripe++) {
            Arrays.fill(words, index(stripe, top), index(stripe, bottom), 0);
            forgetChanges(stripe);
        }
        left = SIDE;
        top = SIDE;
        right = 0;
        bottom = 0;
    }
}
