package org.lifeform.engine.internal.tiled;

import org.lifeform.pattern.internal.Block;

/** The measurements of a rule's tiles. */
record TileShape(int planes, int range, int halo) {
    int side() {
        return Long.SIZE - 2 * halo;
    }

    int words() {
        return side() * planes;
    }

    /** The bits of a word that hold cells. */
    long core() {
        return Block.lowBits(side()) << halo;
    }

    /** A tile's share of the heap: its two arrays, itself, its neighbours, its key and its map entry. */
    long bytes() {
        return 2L * words() * Long.BYTES + 240;
    }

    /** The tile that holds a column or row. */
    long tileOf(long coordinate) {
        return Math.floorDiv(coordinate, side());
    }

    /** The directions in which some cells lie within {@code reach} of the edge, given the columns they are in. */
    int directions(long inTopRows, long inAnyRow, long inBottomRows, int reach) {
        return across(inTopRows, reach) | across(inAnyRow, reach) << 3 | across(inBottomRows, reach) << 6;
    }

    private int across(long columns, int reach) {
        return (columns << (Long.SIZE - halo - reach) != 0 ? 1 : 0)
                | (columns != 0 ? 2 : 0)
                | (columns >>> (Long.SIZE - halo - reach) != 0 ? 4 : 0);
    }

    /** The directions that a tile's cells can affect within {@code reach}. */
    int directions(long[] words, int reach) {
        long top = 0;
        long any = 0;
        long bottom = 0;
        for (int i = 0; i < words.length; i++) {
            top |= i < reach * planes ? words[i] : 0;
            any |= words[i];
            bottom |= i >= words.length - reach * planes ? words[i] : 0;
        }
        return directions(top, any, bottom, reach);
    }
}
