package org.lifeform.engine.internal.lookup;

import org.jspecify.annotations.Nullable;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;

/** A square of 64 by 64 cells, a byte each, with a ring of ghost cells that copy the cells just outside it. */
final class Patch {
    /** The bytes that a patch takes, not counting the copy of its cells as bit planes. */
    static final int BYTES = 5200;

    final Point corner;

    /** The size in cells, which is less than 64 where the board ends. */
    final int width;

    final int height;
    final byte[] cells = new byte[TableWalker.ROW * TableWalker.ROW];

    /** For each row, a bit for each cell that may be about to change. Such a cell is said to be awake. */
    final long[] awake = new long[Block.SIDE];

    long awakeRows;

    /** Whether the patch is in the list {@link Patches#awake}. */
    boolean isListed;

    /** How many cells were looked up in the latest step. */
    int lookUps;

    /** Which of the patch's outermost cells are awake or, after a step, which have changed. */
    final Rim rim = new Rim();

    /** A cache of the patches in the 3 by 3 square around this one, in reading order. Null means not yet known. */
    final @Nullable Patch[] beside = new Patch[9];

    /**
     * A cached copy of the cells as bit planes, or null if out of date. Readers share the array, so it never changes.
     */
    long @Nullable [] block;

    Patch(Point corner, Board board) {
        this.corner = corner;
        this.width = board.width() == 0 ? Block.SIDE : (int) Math.min(Block.SIDE, board.width() - corner.x());
        this.height = board.height() == 0 ? Block.SIDE : (int) Math.min(Block.SIDE, board.height() - corner.y());
    }

    static int index(int column, int row) {
        return (row + 1) * TableWalker.ROW + column + 1;
    }

    /** Returns the index, in the cells of its patch, of the cell in column {@code x} and row {@code y} of the board. */
    static int index(long x, long y) {
        return index((int) x & Block.SIDE - 1, (int) y & Block.SIDE - 1);
    }

    /** Marks some cells of a row to be looked up in the next step. Cells outside the patch are ignored. */
    void wake(int row, long columns) {
        if (row >= 0 && row < height) {
            awake[row] |= columns & Block.lowBits(width);
            awakeRows |= 1L << row;
        }
    }

    /** Notes that some cells of a row have changed, and wakes the cells of this patch that have them as neighbours. */
    void noteChanges(int row, long columns, boolean diagonals) {
        long wider = columns << 1 | columns | columns >>> 1;
        wake(row - 1, diagonals ? wider : columns);
        wake(row, wider);
        wake(row + 1, diagonals ? wider : columns);
        rim.add(this, row, columns);
        block = null;
    }

    long[] toBlock(int planes) {
        if (block == null) {
            block = Block.ofBytes(cells, index(0, 0), TableWalker.ROW, planes);
            // Where the board ends, the ghost cells lie within the 64 by 64 square, and must be left out.
            for (int word = 0; word < block.length; word++) {
                block[word] &= word % Block.SIDE < height ? Block.lowBits(width) : 0;
            }
        }
        return block;
    }
}
