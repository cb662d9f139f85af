package org.lifeform.engine.internal.lookup;

import org.lifeform.pattern.internal.Block;

/** Some of the outermost cells of a {@link Patch}: a bit for each along every side. */
final class Rim {
    private long top;
    private long bottom;
    private long left;
    private long right;

    /** Receives a place just outside a patch, counted from the patch's corner. */
    interface GhostVisitor {
        void visit(Patch patch, int column, int row);
    }

    /** Adds those of some cells in a row that lie on the rim. */
    void add(Patch patch, int row, long columns) {
        top |= row == 0 ? columns : 0;
        bottom |= row == patch.height - 1 ? columns : 0;
        left |= (columns & 1) << row;
        right |= (columns >>> patch.width - 1 & 1) << row;
    }

    /** Visits the ghosts that neighbour these cells, and forgets the cells. */
    void drain(Patch patch, boolean diagonals, GhostVisitor visitor) {
        if ((top | bottom | left | right) == 0) {
            return;
        }
        for (int side = 0; side < 4; side++) {
            boolean isRow = side < 2;
            long cells = isRow ? (side == 0 ? top : bottom) : (side == 2 ? left : right);
            int length = isRow ? patch.width : patch.height;
            int line = side % 2 == 0 ? -1 : isRow ? patch.height : patch.width;
            long ghosts = diagonals ? (cells << 1 | cells | cells >>> 1) & Block.lowBits(length) : cells;
            for (; ghosts != 0; ghosts &= ghosts - 1) {
                int along = Long.numberOfTrailingZeros(ghosts);
                visitor.visit(patch, isRow ? along : line, isRow ? line : along);
            }
            if (diagonals && isRow && (cells & 1) != 0) {
                visitor.visit(patch, -1, line);
            }
            if (diagonals && isRow && cells >>> length - 1 != 0) {
                visitor.visit(patch, length, line);
            }
        }
        top = 0;
        bottom = 0;
        left = 0;
        right = 0;
    }
}
