package org.lifeform.engine.internal.tiled;

import org.lifeform.pattern.internal.Block;

/**
 * A tile's rows in bands of eight, the last perhaps shorter, of which only those near a change are stepped. A set of
 * bands is an int with bit 0 for the top one.
 */
final class Bands {
    static final int ROWS = 8;

    /** A tile has at most 54 rows. */
    static final int MOST = 7;

    /** For each set of bands, a byte each for those within its reach in the tile above, its own and the one below. */
    private final int[] reached = new int[1 << MOST];

    Bands(TileShape shape, int reach) {
        int side = shape.side();
        for (int band = 0; band * ROWS < side; band++) {
            int from = band * ROWS - reach;
            int to = Math.min(side, (band + 1) * ROWS) + reach;
            int own = holding(from + side, to + side, side)
                    | holding(from, to, side) << Byte.SIZE
                    | holding(from - side, to - side, side) << 2 * Byte.SIZE;
            for (int others = 0; others < 1 << band; others++) {
                reached[1 << band | others] = own | reached[others];
            }
        }
    }

    /** The bands that hold any of a tile's rows from {@code from} up to {@code to}. */
    static int holding(int from, int to, int side) {
        if (to <= 0 || from >= side) {
            return 0;
        }
        return (int) (Block.lowBits((Math.min(to, side) - 1) / ROWS + 1) & ~Block.lowBits(Math.max(from, 0) / ROWS));
    }

    /** The bands that changes in some bands can reach, in the tile above (0), their own (1) or the one below (2). */
    int reachedFrom(int changed, int tileRow) {
        return reached[changed] >>> tileRow * Byte.SIZE & 0xff;
    }

    static int first(int bands) {
        return Integer.numberOfTrailingZeros(bands);
    }

    /** One more than the last. */
    static int end(int bands) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(bands);
    }
}
