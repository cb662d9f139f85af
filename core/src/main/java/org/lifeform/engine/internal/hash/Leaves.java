package org.lifeform.engine.internal.hash;

import org.lifeform.pattern.internal.tree.Quadtree;

/** Says how the leaves of HashLife's quadtree hold their cells, and steps them, which is where the recursion ends. */
interface Leaves {
    /** The most nodes stepped in one call: enough to overlap their memory reads, and few enough for the L1 cache. */
    int BATCH = 64;

    /** Returns the store that holds the leaves and every larger square. */
    Nodes nodes();

    /** Returns a copy for another thread, which shares the stored nodes but has its own working memory. */
    Leaves forAnotherThread();

    /**
     * Advances {@code count} nodes of four leaves each, from position {@code first} in {@code keys}, and returns the
     * central leaf of each in an array that is reused. {@code distance} is the generations times the rule's range, and
     * is at most half the width of a leaf.
     */
    int[] middlesAfter(long[] keys, int first, int count, int distance);

    /** Stores 16 by 16 cells, given in the layout of a {@link Quadtree} leaf, and returns their node's number. */
    int fromPlanes(long[] planes);

    /** Writes a node of 16 by 16 cells in the layout of a {@link Quadtree} leaf, into words that must all be 0. */
    void toPlanes(int square, long[] planes, int at);

    /** Names the kernel that stepped the latest leaves, as the command line reports it. */
    String kernel();
}
