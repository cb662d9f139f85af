package org.lifeform.engine.internal.tiled;

import java.util.Arrays;

/** Numbers tiles from 1 as they are added, and finds them by their position, which is counted in tiles. */
final class TileIndex {
    /** The number that stands for every tile that does not exist. */
    static final int BLANK = 0;

    private static final long MIX = 0x9E3779B97F4A7C15L;

    /** The position of each tile, as x and then y. */
    private long[] positions = new long[32];

    /** A hash table of tile numbers by position, which uses linear probing and is at most half full. */
    private int[] table = new int[positions.length];

    private int size;

    /** Returns the count of tiles, which is also the highest tile number. */
    int size() {
        return size;
    }

    long x(int tile) {
        return positions[2 * tile];
    }

    long y(int tile) {
        return positions[2 * tile + 1];
    }

    int find(long x, long y) {
        return table[slot(x, y)];
    }

    /** Adds a position that has no tile yet, and returns its number. */
    int add(long x, long y) {
        if (2 * (size + 1) == positions.length) {
            grow();
        }
        size++;
        positions[2 * size] = x;
        positions[2 * size + 1] = y;
        table[slot(x, y)] = size;
        return size;
    }

    private void grow() {
        long[] more = Arrays.copyOf(positions, 2 * positions.length);
        table = new int[more.length];
        positions = more;
        for (int tile = 1; tile <= size; tile++) {
            table[slot(x(tile), y(tile))] = tile;
        }
    }

    private int slot(long x, long y) {
        int last = table.length - 1;
        int slot = (int) ((x * MIX + y) * MIX >>> Long.numberOfLeadingZeros(last));
        while (table[slot] != BLANK && (x(table[slot]) != x || y(table[slot]) != y)) {
            slot = (slot + 1) & last;
        }
        return slot;
    }
}
