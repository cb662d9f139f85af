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
        for (int row = 0; row < all; row++) {
            unpack(cells, top + row * rowWords, row);
        }
        for (int done = 1; done <= generations; done++) {
            long columns = -1L << done & -1L >>> done;
            changeCount = 0;
            for (int row = done; row < all - done; row++) {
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
                unpack(cells, at + (panel - 1) * across + (row - 1) * rowWords, panel * all + row);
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

    private void unpack(long[] cells, int word, int row) {
        long occupied = 0;
        for (int plane = 0; plane < planes; plane++) {
            occupied |= cells[word + plane * Kernel.LANES];
        }
        for (int column = 0; column < ROW; column += 8) {
            long eight = 0;
            for (int plane = 0; (occupied >>> column & 0xff) != 0 && plane < planes; plane++) {
                eight |= SPREAD[(int) (cells[word + plane * Kernel.LANES] >>> column) & 0xff] << plane;
            }
            EIGHT_CELLS.set(states, row * ROW + column, eight);
        }
        long stirred = restless[0] ? -1L : 0;
        for (long rest = occupied; rest != 0; rest &= rest - 1) {
            int index = row * ROW + Long.numberOfTrailingZeros(rest);
            // Ghost cells far off a board hold any bits; nothing depends on them, but they are looked up.
            states[index] = (states[index] & 0xff) < restless.length ? states[index] : 0;
            stirred |= restless[states[index] & 0xff] ? rest & -rest : 0;
        }
        stirring[row] = stirred;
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
