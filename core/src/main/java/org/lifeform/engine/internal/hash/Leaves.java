package org.lifeform.engine.internal.hash;

import org.lifeform.pattern.internal.tree.Quadtree;

/** Says how the leaves of HashLife's quadtree hold their cells, and steps them, which is where the recursion ends. */
interface Leaves {
    /** The most nodes in one call: enough for their reads to overlap, and few enough to stay in the nearest cache. */
    int BATCH = 64;

    /** Returns the store that holds the leaves and every larger square. */
    Nodes nodes();

    /** Returns an object for the same squares, with working memory of its own. */
    Leaves forAnotherThread();

    /**
     * Steps nodes that are made of four leaves, and returns their middles, which are leaves, in an array that it
     * reuses. The nodes are those from {@code first} on in {@code keys}. They are stepped until light has crossed
     * {@code distance} cells, which is at most half a leaf.
     */
    int[] middlesAfter(long[] keys, int first, int count, int distance);

    /** Returns the square that holds the same 16 by 16 cells as a leaf of a {@link Quadtree}. */
    int fromPlanes(long[] planes);

    /** Writes a square of 16 by 16 cells as a leaf of a {@link Quadtree}, into words that are all 0. */
    void toPlanes(int square, long[] planes, int at);

    /** Names the kernel that stepped the latest leaves, as the command line reports it. */
    String kernel();
}
