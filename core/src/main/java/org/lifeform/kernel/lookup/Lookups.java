package org.lifeform.kernel.lookup;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.lifeform.kernel.Kernel;
import org.lifeform.rule.internal.table.CellOrder;
import org.lifeform.rule.internal.table.Diagram;

/**
 * One thread's cells of one lane of a panel, a byte each, 64 to a row. After the first generation only the cells beside a
 * change are looked up again, and each change is also made in the panel's bit planes.
 */
final class Lookups {
    private static final int ROW = Long.SIZE;
    private static final VarHandle EIGHT_CELLS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Each byte's bits, one to a byte. */
    private static final long[] SPREAD = LongStream.range(0, 256)
            .map(bits -> IntStream.range(0, 8)
                    .mapToLong(bit -> (bits >> bit & 1) << 8 * bit)
                    .sum())
            .toArray();

    private final CellOrder order;
    private final int[] entries;
    private final int root;
    private final int planes;
    private final int rowWords;
    private final boolean[] restless;
    private final boolean diagonals;
    private final int[] offsets;

    private byte[] states = {};

    /** For each row, the cells around which something may change. */
    private long[] stirring = {};

    /** The changes of a generation: each a cell's index, and below it the bits of its state that flip. */
    private int[] changes = {};

    private int changeCount;

    Lookups(Diagram diagram, int planes, boolean[] restless) {
        this.order = diagram.order();
        this.entries = diagram.entries();
        this.root = diagram.root();
        this.planes = planes;
        this.rowWords = planes * Kernel.LANES;
        this.restless = restless;
        this.diagonals = order.size() > 5;
        this.offsets = new int[order.size()];
    }

    /** Makes room for panels of some rows, and says how far off the cell to the right lies. */
    private void prepare(int rows, int panels, int right) {
        if (stirring.length < panels * rows) {
            states = new byte[panels * rows * ROW];
            stirring = new long[panels * rows];
            changes = new int[rows * ROW + 1];
        }
        for (int cell = 0; cell < offsets.length; cell++) {
            offsets[cell] = order.dy(cell) * ROW + order.dx(cell) * right;
        }
    }

    void advanceStrip(long[] cells, int at, int rows, int generations) {
        int all = rows + 2 * generations;
        int top = at - generations * rowWords;
        prepare(all, 1, 1);
        int first = all;
        int last = -1;
        for (int row = 0; row < all; row++) {
            stirring[row] = restlessCells(cells, top + row * rowWords);
            first = stirring[row] == 0 ? first : Math.min(first, row);
            last = stirring[row] == 0 ? last : row;
        }
        // Only the rows that a change can reach, and their neighbours, are read.
        int end = last < 0 ? 0 : Math.min(all, last + generations + 2);
        for (int row = Math.max(0, first - generations - 1); row < end; row++) {
            unpack(cells, top + row * rowWords, row);
        }
        for (int done = 1; done <= generations; done++) {
            long columns = -1L << done & -1L >>> done;
            changeCount = 0;
            for (int row = Math.max(done, first - done); row < Math.min(all - done, last + done + 1); row++) {
                long column = stirring[row - 1] | stirring[row] | stirring[row + 1];
                long sideways = diagonals ? column : stirring[row];
                lookUp(row, (column | sideways << 1 | sideways >>> 1) & columns);
            }
            if (changeCount == 0) {
                return;
            }
            Arrays.fill(stirring, 0, all, 0);
            commit(cells, top);
        }
    }

    void stepInterleaved(long[] cells, int at, int rows, int across, int to) {
        int all = rows + 2;
        prepare(all, 3, all * ROW);
        for (int panel = 0; panel < 3; panel++) {
            for (int row = 0; row < all; row++) {
                int word = at + (panel - 1) * across + (row - 1) * rowWords;
                stirring[panel * all + row] = restlessCells(cells, word);
                unpack(cells, word, panel * all + row);
            }
        }
        changeCount = 0;
        for (int row = 1; row <= rows; row++) {
            long near = 0;
            for (int i = row; i < 3 * all; i += all) {
                near |= stirring[i - 1] | stirring[i] | stirring[i + 1];
            }
            lookUp(all + row, near);
        }
        for (int word = 0; word < rows * rowWords; word += Kernel.LANES) {
            cells[to + word] = cells[at + word];
        }
        commit(cells, to - (all + 1) * rowWords);
    }

    /** The cells of a row around which something may change. It takes all cells of one state at a time. */
    private long restlessCells(long[] cells, int word) {
        long found = 0;
        for (long rest = -1L; rest != 0; ) {
            int column = Long.numberOfTrailingZeros(rest);
            int state = 0;
            long alike = rest;
            for (int plane = 0; plane < planes; plane++) {
                long bits = cells[word + plane * Kernel.LANES];
                long bit = bits >>> column & 1;
                state |= (int) bit << plane;
                alike &= bits ^ bit - 1;
            }
            found |= state < restless.length && restless[state] ? alike : 0;
            rest ^= alike;
        }
        return restless[0] ? -1L : found;
    }

    private void unpack(long[] cells, int word, int row) {
        // Ghost cells far off a board hold any bits; nothing depends on them, but they are looked up.
        long isState = 0;
        for (int plane = 0; plane < planes; plane++) {
            long clear = ~cells[word + plane * Kernel.LANES];
            isState = (restless.length >> plane & 1) == 1 ? isState | clear : isState & clear;
        }
        isState |= -(restless.length >> planes);
        for (int column = 0; column < ROW; column += 8) {
            long eight = 0;
            for (int plane = 0; plane < planes; plane++) {
                eight |= SPREAD[(int) ((cells[word + plane * Kernel.LANES] & isState) >>> column) & 0xff] << plane;
            }
            EIGHT_CELLS.set(states, row * ROW + column, eight);
        }
    }

    private void lookUp(int row, long columns) {
        for (long rest = columns; rest != 0; rest &= rest - 1) {
            int index = row * ROW + Long.numberOfTrailingZeros(rest);
            int node = root;
            for (int cell = 0; node >= 0; cell++) {
                node = entries[node + (states[index + offsets[cell]] & 0xff)];
            }
            int flipped = (~node ^ states[index]) & 0xff;
            changes[changeCount] = index << 8 | flipped;
            changeCount += -flipped >>> 31;
        }
    }

    /** {@code top} is the word of row 0. */
    private void commit(long[] cells, int top) {
        for (int i = 0; i < changeCount; i++) {
            int index = changes[i] >>> 8;
            int row = index / ROW;
            states[index] ^= (byte) changes[i];
            stirring[row] |= 1L << index;
            for (int flipped = changes[i] & 0xff; flipped != 0; flipped &= flipped - 1) {
                cells[top + row * rowWords + Integer.numberOfTrailingZeros(flipped) * Kernel.LANES] ^= 1L << index;
            }
        }
    }
}
