package org.lifeform.engine.internal.hash;

/** Nodes of one level whose results are wanted together. */
final class Round {
    int count;
    int[] nodes = {};
    int[] results = {};

    /** The positions of the nodes that had no result at first, and those of the nodes that this thread must solve. */
    int[] waiting = {};

    int[] unsolved = {};

    /**
     * Makes room for {@code size} nodes, and may forget those that it holds. No later call asks for more than {@code
     * most}.
     */
    void makeRoom(int size, int most) {
        if (unsolved.length < size) {
            nodes = new int[Math.min(most, 4 * size)];
            results = new int[nodes.length];
            waiting = new int[nodes.length];
            unsolved = new int[nodes.length];
        }
    }
}
