package org.lifeform.engine.internal.tiled;

import org.lifeform.pattern.internal.Block;

/**
 * Divides a tile's rows into groups of eight, so that only the groups near a change need be stepped. The last group may
 * be shorter. A set of groups is written as an int, with bit 0 for the top one.
 */
final class RowGroups {
    static final int ROWS = 8;

    /** The most groups in a tile, which has at most 54 rows. */
    static final int MOST = 7;

    /** For each set of changed row groups, the groups affected: a byte each for the tile above, itself and below. */
    private final int[] reached = new int[1 << MOST];

    RowGroups(TileShape shape, int reach) {
        int side = shape.side();
        for (int group = 0; group * ROWS < side; group++) {
            int from = group * ROWS - reach;
            int to = Math.min(side, (group + 1) * ROWS) + reach;
            int own = holding(from + side, to + side, side)
                    | holding(from, to, side) << Byte.SIZE
                    | holding(from - side, to - side, side) << 2 * Byte.SIZE;
            for (int others = 0; others < 1 << group; others++) {
                reached[1 << group | others] = own | reached[others];
            }
        }
    }

    /** Returns the groups that hold any of a tile's rows from {@code from} up to {@code to}. */
    static int holding(int from, int to, int side) {
        if (to <= 0 || from >= side) {
            return 0;
        }
        return (int) (Block.lowBits((Math.min(to, side) - 1) / ROWS + 1) & ~Block.lowBits(Math.max(from, 0) / ROWS));
    }

    /** Returns the row groups that changed groups can affect in the tile above (0), the same tile (1) or below (2). */
    int reachedFrom(int changed, int tileRow) {
        return reached[changed] >>> tileRow * Byte.SIZE & 0xff;
    }

    static int first(int groups) {
        return Integer.numberOfTrailingZeros(groups);
    }

    /** Returns one more than the number of the last group in a set. */
    static int end(int groups) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(groups);
    }
}
