package org.lifeform.engine.internal.hash;

/** A batch of HashLife nodes of one level, whose results are found together. */
final class Round {
    int count;
    int[] nodes = {};
    int[] results = {};

    /** The positions in the batch of the nodes that had no cached result. */
    int[] waiting = {};

    /** The nodes of the batch that this thread has claimed and must solve. */
    int[] unsolved = {};

    /** Makes room for {@code size} nodes, which may discard the contents. No call asks for more than {@code most}. */
    void makeRoom(int size, int most) {
        if (unsolved.length < size) {
            nodes = new int[Math.min(most, 4 * size)];
            results = new int[nodes.length];
            waiting = new int[nodes.length];
            unsolved = new int[nodes.length];
        }
    }
}
