package org.lifeform.engine.internal.hash;

/** A batch of HashLife nodes of one level, whose results are found together. */
final class Round {
    int count;
    int[] nodes = {};
    int[] results = {};

    /** The positions of the nodes with no cached result, and next, the nodes among them that this thread solves. */
    int[] waiting = {};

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
