package org.lifeform.engine.internal.tiled;

import org.lifeform.pattern.internal.Block;

/** The size of a rule's tiles. Each row fits in a word with a halo at both ends, so most tiles are 48 by 48 cells. */
record TileShape(int planes, int range, int halo) {
    int side() {
        return Long.SIZE - 2 * halo;
    }

    int words() {
        return side() * planes;
    }

    /** Returns the set of all a tile's {@link RowGroups}. */
    int groups() {
        return RowGroups.holding(0, side(), side());
    }

    /** Returns the bits of a word that hold the tile's own cells, without the halo. */
    long core() {
        return Block.lowBits(side()) << halo;
    }

    /** Returns the bytes that a tile takes: two copies of its cells, its links, its index entry and some spare room. */
    long bytes() {
        return 2L * words() * Long.BYTES + 240;
    }

    /** Returns the column or row of tiles that holds a column or row of cells. */
    long tileOf(long coordinate) {
        return Math.floorDiv(coordinate, side());
    }

    private static int across(long columns, int beyond) {
        return Block.any(columns << beyond) | Block.any(columns) << 1 | Block.any(columns >>> beyond) << 2;
    }

    /** Returns a bit for each of the 3 by 3 tiles around a tile that is within {@code reach} of its occupied cells. */
    int directions(long[] page, int start, int reach) {
        int border = reach * planes;
        long top = columns(page, start, border);
        long bottom = columns(page, start + words() - border, border);
        long all = top | columns(page, start + border, words() - 2 * border) | bottom;
        int beyond = Long.SIZE - halo - reach;
        return across(top, beyond) | across(all, beyond) << 3 | across(bottom, beyond) << 6;
    }

    private static long columns(long[] page, int start, int count) {
        long columns = 0;
        for (int i = start; i < start + count; i++) {
            columns |= page[i];
        }
        return columns;
    }
}
