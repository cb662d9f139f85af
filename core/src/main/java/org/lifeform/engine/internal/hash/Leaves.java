package org.lifeform.engine.internal.hash;

import org.lifeform.pattern.internal.tree.Quadtree;

/** How the smallest squares hold their cells, and HashLife's base case on them. */
interface Leaves {
    /** The most nodes in one call: enough for their reads to overlap, and few enough to stay in the nearest cache. */
    int BATCH = 64;

    /** The store that holds them, and every larger square. */
    Nodes nodes();

    /** The same squares, with scratch memory of its own. */
    Leaves forAnotherThread();

    /**
     * Takes nodes of four leaves from {@code first} on in {@code keys}, and returns their middles in an array that it reuses.
     * The generations are those in which light crosses {@code distance} cells, which is at most half a leaf.
     */
    int[] middlesAfter(long[] keys, int first, int count, int distance);

    /** The square with the cells of a leaf of a {@link Quadtree}. */
    int fromPlanes(long[] planes);

    /** The other way round, into words that are 0 so far. */
    void toPlanes(int square, long[] planes, int at);

    /** The kernel that stepped the latest leaves, as the command line reports it. */
    String kernel();
}
