package org.lifeform.engine.internal.lookup;

import org.lifeform.kernel.table.TableWalker;
import org.lifeform.pattern.internal.Block;

/** Steps patches for one thread. The ghost cells of a {@link Patch} must be up to date before it is stepped. */
final class PatchStepper {
    private final TableWalker walk;

    private final byte[] next = new byte[Block.SIDE * Block.SIDE];
    private final long[] changedColumns = new long[Block.SIDE];

    PatchStepper(TableWalker walk) {
        this.walk = walk;
    }

    void step(Patch patch) {
        long changedRows = 0;
        for (long rest = patch.awakeRows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            changedColumns[row] = walk.step(patch.cells, Patch.index(0, row), patch.awake[row], next, row * Block.SIDE);
            changedRows |= (long) Block.any(changedColumns[row]) << row;
            patch.awake[row] = 0;
        }
        patch.awakeRows = 0;
        for (long rest = changedRows; rest != 0; rest &= rest - 1) {
            commit(patch, Long.numberOfTrailingZeros(rest));
        }
    }

    private void commit(Patch patch, int row) {
        for (long rest = changedColumns[row]; rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            patch.cells[Patch.index(column, row)] = next[row * Block.SIDE + column];
        }
        patch.noteChanges(row, changedColumns[row], walk.readsDiagonals());
    }
}
