package org.lifeform.engine.internal.lookup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;

/**
 * Holds the patches of a board or the plane, and passes changes between them. A patch exists only where there are
 * cells, or lately were.
 */
final class Patches {
    /** The patches with cells to look up. A patch that no longer has any stays listed until {@link #settle} runs. */
    final List<Patch> awake = new ArrayList<>();

    private final Board board;
    private final int planes;
    private final Map<Point, Patch> all = new HashMap<>();
    private boolean nearsReach;

    Patches(Board board, int planes) {
        this.board = board;
        this.planes = planes;
    }

    int size() {
        return all.size();
    }

    /** Tells whether the pattern has spread so far that its coordinates are about to pass the limit of 2^61. */
    boolean nearsReach() {
        return nearsReach;
    }

    /** Returns the patch that holds a cell, and makes it if need be. */
    Patch holding(long x, long y) {
        return all.computeIfAbsent(new Point(Block.start(x), Block.start(y)), corner -> {
            nearsReach |= !Region.ALL.contains(corner.x(), corner.y());
            return new Patch(corner, board);
        });
    }

    /** Adds a patch to the list of those to be stepped. This must be done before any of its cells is woken. */
    Patch rouse(Patch patch) {
        if (!patch.isListed) {
            patch.isListed = true;
            awake.add(patch);
        }
        return patch;
    }

    /** Brings a ghost cell up to date. Several threads may do this at once, each for its own patches. */
    void copyGhost(Patch patch, int column, int row) {
        long x = patch.corner.x() + column;
        long y = patch.corner.y() + row;
        Patch other = patch.beside[direction(column, row)];
        byte state =
                other != null && board.contains(x, y) ? other.cells[Patch.index(x, y)] : findGhost(patch, column, row);
        patch.cells[Patch.index(column, row)] = state;
    }

    private byte findGhost(Patch patch, int column, int row) {
        Point cell = board.locate(patch.corner.x() + column, patch.corner.y() + row);
        Patch other = cell == null ? null : all.get(new Point(Block.start(cell.x()), Block.start(cell.y())));
        return cell == null || other == null
                ? 0
                : remembered(patch, column, row, other).cells[Patch.index(cell.x(), cell.y())];
    }

    /** Wakes the cell of which a ghost cell is a copy. */
    void wakeGhost(Patch patch, int column, int row) {
        long x = patch.corner.x() + column;
        long y = patch.corner.y() + row;
        Patch other = patch.beside[direction(column, row)];
        if (other == null || !board.contains(x, y)) {
            Point cell = board.locate(x, y);
            if (cell == null) {
                return;
            }
            x = cell.x();
            y = cell.y();
            other = remembered(patch, column, row, holding(x, y));
        }
        rouse(other).wake((int) y & Block.SIDE - 1, 1L << x);
    }

    private Patch remembered(Patch patch, int column, int row, Patch other) {
        if (board.contains(patch.corner.x() + column, patch.corner.y() + row)) {
            patch.beside[direction(column, row)] = other;
        }
        return other;
    }

    private static int direction(int column, int row) {
        return 3 * (row >> 6) + (column >> 6) + 4;
    }

    /** Takes the patches that have no cell to look up off the list of awake ones. */
    void settle() {
        int kept = 0;
        for (int i = 0; i < awake.size(); i++) {
            Patch patch = awake.get(i);
            patch.isListed = patch.awakeRows != 0;
            if (patch.isListed && kept++ != i) {
                awake.set(kept - 1, patch);
            }
        }
        while (awake.size() > kept) {
            awake.remove(awake.size() - 1);
        }
    }

    void dropEmpty() {
        all.values().removeIf(patch -> !patch.isListed && Block.isEmpty(patch.toBlock(planes)));
        all.values().forEach(patch -> Arrays.fill(patch.beside, null));
    }

    SparseCells toCells() {
        SparseCells.Builder cells = new SparseCells.Builder(planes);
        all.forEach((corner, patch) -> cells.addBlock(corner.x(), corner.y(), patch.toBlock(planes)));
        return cells.build();
    }
}
