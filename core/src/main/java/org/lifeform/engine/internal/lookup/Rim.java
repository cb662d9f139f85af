package org.lifeform.engine.internal.lookup;

import org.lifeform.pattern.internal.Block;

/** A set of the outermost cells of a {@link Patch}, with a bit for each cell along each side. */
final class Rim {
    private long top;
    private long bottom;
    private long left;
    private long right;

    /** Receives a ghost cell, by its column and row from the patch's top left. */
    interface GhostVisitor {
        void visit(Patch patch, int column, int row);
    }

    /** Takes some cells of a row, and adds those that lie along a side of the patch. */
    void add(Patch patch, int row, long columns) {
        top |= row == 0 ? columns : 0;
        bottom |= row == patch.height - 1 ? columns : 0;
        left |= (columns & 1) << row;
        right |= (columns >>> patch.width - 1 & 1) << row;
    }

    /** Visits the ghost cells that are neighbours of the cells in the set, and empties the set. */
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
