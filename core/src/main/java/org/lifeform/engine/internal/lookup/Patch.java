package org.lifeform.engine.internal.lookup;

import org.jspecify.annotations.Nullable;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;

/** The cells of one {@link Block}, a byte each, inside a ring of ghosts: copies of the cells that lie beyond its rim. */
final class Patch {
    /** Its share of the heap, without its {@link #block}. */
    static final int BYTES = 5200;

    final Point corner;

    /** Less than a block's where the board ends. */
    final int width;

    final int height;
    final byte[] cells = new byte[TableWalker.ROW * TableWalker.ROW];

    /** For each row, the cells that may be about to change, and a bit for each row that has any. */
    final long[] awake = new long[Block.SIDE];

    long awakeRows;

    /** Whether it is in {@link Patches#awake}. */
    boolean isListed;

    /** How many cells were awake in its latest step. */
    int lookUps;

    /** Which cells of the rim are awake, or, after a step, which have changed. */
    final Rim rim = new Rim();

    /** The patches that have been found around it, in reading order. */
    final @Nullable Patch[] beside = new Patch[9];

    /** Its cells as bit planes, which are never changed, or null if they are out of date. */
    long @Nullable [] block;

    Patch(Point corner, Board board) {
        this.corner = corner;
        this.width = board.width() == 0 ? Block.SIDE : (int) Math.min(Block.SIDE, board.width() - corner.x());
        this.height = board.height() == 0 ? Block.SIDE : (int) Math.min(Block.SIDE, board.height() - corner.y());
    }

    static int index(int column, int row) {
        return (row + 1) * TableWalker.ROW + column + 1;
    }

    /** Where a cell lies in its patch. */
    static int index(long x, long y) {
        return index((int) x & Block.SIDE - 1, (int) y & Block.SIDE - 1);
    }

    /** Wakes some cells of a row. Those outside the patch are ignored. */
    void wake(int row, long columns) {
        if (row >= 0 && row < height) {
            awake[row] |= columns & Block.lowBits(width);
            awakeRows |= 1L << row;
        }
    }

    /** Notes that some cells of a row have changed, and wakes those of its own that can see them. */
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
            // Where the board ends, the ghosts lie within the block.
            for (int word = 0; word < block.length; word++) {
                block[word] &= word % Block.SIDE < height ? Block.lowBits(width) : 0;
            }
        }
        return block;
    }
}
