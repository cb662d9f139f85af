package org.lifeform.engine.internal.tiled;

import org.lifeform.pattern.internal.Block;

/** The measurements of a rule's tiles: squares of the plane as wide as a strip's core, 48 cells for most rules. */
record TileShape(int planes, int range, int halo) {
    int side() {
        return Long.SIZE - 2 * halo;
    }

    int words() {
        return side() * planes;
    }

    /** The set of all a tile's {@link RowGroups}. */
    int groups() {
        return RowGroups.holding(0, side(), side());
    }

    /** The bits of a word that hold cells. */
    long core() {
        return Block.lowBits(side()) << halo;
    }

    /** A tile's share of the heap: its words at both times, its links and its place in the index, and room to grow. */
    long bytes() {
        return 2L * words() * Long.BYTES + 240;
    }

    /** The tile that holds a column or row. */
    long tileOf(long coordinate) {
        return Math.floorDiv(coordinate, side());
    }

    private static int across(long columns, int beyond) {
        return Block.any(columns << beyond) | Block.any(columns) << 1 | Block.any(columns >>> beyond) << 2;
    }

    /** The directions that the cells of the tile at {@code start} can affect within {@code reach}. */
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
