package org.lifeform.engine.internal.hash;

import java.util.Arrays;

/**
 * Builds the hash keys of the nodes that HashLife's recursion needs. A key is the numbers of a node's four quarters.
 */
final class Keys {
    /** Two words for each node: its upper pair of quarters, and then its lower pair. */
    final long[] halves;

    /** The memo (the cached result) of each node in the batch, filled in when the node is looked up. */
    final int[] memos;

    /** The positions in a batch to look up: all of them, or only the five in each nine that straddle quarters. */
    final int[] all;

    final int[] straddling;

    private final Pages inner;

    Keys(Pages inner, int mostNodes) {
        this.inner = inner;
        this.halves = new long[2 * mostNodes];
        this.memos = new int[mostNodes];
        this.all = new int[mostNodes];
        this.straddling = new int[mostNodes];
        Arrays.setAll(all, i -> i);
        Arrays.setAll(straddling, i -> i / 5 * 9 + i % 5);
    }

    /**
     * Prepares the nine overlapping nodes, of half the width, that cover each node in a list. The first five straddle
     * the lines between its quarters, and only get their keys here. The last four are its own quarters.
     */
    void overlap(int[] list, int count, int[] nine) {
        for (int i = 0; i < count; i++) {
            long north = inner.word(list[i], Nodes.NORTH);
            long south = inner.word(list[i], Nodes.SOUTH);
            int quarters = 9 * i + 5;
            nine[quarters] = Nodes.high(north);
            nine[quarters + 1] = Nodes.low(north);
            nine[quarters + 2] = Nodes.high(south);
            nine[quarters + 3] = Nodes.low(south);
        }
        readQuarters(nine, count);
        straddle(count);
    }

    private void readQuarters(int[] list, int count) {
        for (int quarter = 0; quarter < 4 * count; quarter++) {
            int i = quarter + 5 * (quarter >> 2) + 5;
            long[] page = inner.page(list[i]);
            int offset = inner.offset(list[i]);
            memos[i] = inner.memo(page, list[i]);
            halves[2 * i] = page[offset + Nodes.NORTH];
            halves[2 * i + 1] = page[offset + Nodes.SOUTH];
        }
    }

    /** Makes the keys of the nodes to the north, west, middle, east and south from the keys of the four quarters. */
    private void straddle(int count) {
        for (int i = 0; i < count; i++) {
            int from = 18 * i + 10;
            long upperWest = halves[from + 1];
            long upperEast = halves[from + 3];
            long lowerWest = halves[from + 4];
            long lowerEast = halves[from + 6];
            int to = 18 * i;
            halves[to] = between(halves[from], halves[from + 2]);
            halves[to + 1] = between(upperWest, upperEast);
            halves[to + 2] = upperWest;
            halves[to + 3] = lowerWest;
            halves[to + 4] = between(upperWest, upperEast);
            halves[to + 5] = between(lowerWest, lowerEast);
            halves[to + 6] = upperEast;
            halves[to + 7] = lowerEast;
            halves[to + 8] = between(lowerWest, lowerEast);
            halves[to + 9] = between(halves[from + 5], halves[from + 7]);
        }
    }

    /** Reads the keys of some nodes that exist. */
    void read(int[] list, int count) {
        for (int i = 0; i < count; i++) {
            halves[2 * i] = inner.word(list[i], Nodes.NORTH);
            halves[2 * i + 1] = inner.word(list[i], Nodes.SOUTH);
        }
    }

    /** For each node in a list, makes the key of the extra node that caches its short step: see {@link Distance}. */
    void ask(int[] list, int count, int step, boolean overLeaves) {
        for (int i = 0; i < count; i++) {
            int asked = step & -list[i] >> 31;
            halves[2 * i] = Nodes.pair(list[i], asked);
            halves[2 * i + 1] = Nodes.pair(overLeaves ? asked : 0, 0);
        }
    }

    /** Replaces the key of each node by the key of its middle. */
    void shrink(int count) {
        for (int i = 0; i < 2 * count; i++) {
            int inward = i % 2 == 0 ? Nodes.SOUTH : Nodes.NORTH;
            halves[i] = between(inner.word(Nodes.high(halves[i]), inward), inner.word(Nodes.low(halves[i]), inward));
        }
    }

    /** Makes the keys of the four overlapping 2 by 2 nodes within each 3 by 3 group of squares. */
    void regroup(int[] nine, int count) {
        for (int i = 0; i < count; i++) {
            int north = nine[9 * i];
            int west = nine[9 * i + 1];
            int middle = nine[9 * i + 2];
            int east = nine[9 * i + 3];
            int south = nine[9 * i + 4];
            int quarters = 9 * i + 5;
            halves[8 * i] = Nodes.pair(nine[quarters], north);
            halves[8 * i + 1] = Nodes.pair(west, middle);
            halves[8 * i + 2] = Nodes.pair(north, nine[quarters + 1]);
            halves[8 * i + 3] = Nodes.pair(middle, east);
            halves[8 * i + 4] = Nodes.pair(west, middle);
            halves[8 * i + 5] = Nodes.pair(nine[quarters + 2], south);
            halves[8 * i + 6] = Nodes.pair(middle, east);
            halves[8 * i + 7] = Nodes.pair(south, nine[quarters + 3]);
        }
    }

    /** Takes squares in groups of four, and makes the key of the node that has each group as its quarters. */
    void join(int[] four, int count) {
        for (int i = 0; i < 2 * count; i++) {
            halves[i] = Nodes.pair(four[2 * i], four[2 * i + 1]);
        }
    }

    /** Pairs the right square of one pair with the left square of the pair beside it. */
    private static long between(long left, long right) {
        return left << 32 | right >>> 32;
    }
}
