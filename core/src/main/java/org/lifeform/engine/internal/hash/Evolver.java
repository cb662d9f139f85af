package org.lifeform.engine.internal.hash;

import java.util.function.BooleanSupplier;
import org.lifeform.pattern.internal.Quadtree;

/**
 * HashLife's recursion. The result of a node of level k is its middle, half as wide, up to 2^(k-2) generations on; it is
 * put together from the results of nine overlapping nodes of the level below, and then of four.
 *
 * <p>A full store or a cancellation unwinds it by an exception, with no unfinished result recorded. Each level keeps
 * the nodes it is working on in {@link #roots}, so that after a collection a fresh call finds their results again.
 */
final class Evolver {
    static final int LOWEST_LEVEL = Quadtree.LEAF_LEVEL + 1;

    /** Per level: nine nodes, their results, four nodes, their results. */
    private static final int FRAME = 26;

    private static final int NODES_BETWEEN_POLLS = 4096;

    /** Thrown when the caller asks to stop. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped() {
            super(null, null, false, false);
        }
    }

    private final Nodes nodes;
    private final LeafStepper leaves;
    private int[] frames = {};
    private BooleanSupplier stop = () -> false;
    private int untilPoll = NODES_BETWEEN_POLLS;

    Evolver(Nodes nodes, LeafStepper leaves) {
        this.nodes = nodes;
        this.leaves = leaves;
    }

    /** The squares of the latest call, for a collector to keep and renumber. The first is the caller's to use. */
    int[] roots() {
        return frames.length == 0 ? new int[1] : frames;
    }

    /** The middle of a node, 2^step generations on. */
    int evolve(int node, int level, int step, BooleanSupplier stop) {
        if (frames.length != (level + 1) * FRAME) {
            frames = new int[(level + 1) * FRAME];
        }
        this.stop = stop;
        return result(node, level, step);
    }

    private int result(int node, int level, int step) {
        if (node == 0) {
            return 0;
        }
        long memo = nodes.words[node + 2];
        if ((char) Nodes.high(memo) == step + 1) {
            nodes.words[node + 2] = memo | Nodes.REUSED;
            return Nodes.low(memo);
        }
        int result = level == LOWEST_LEVEL
                ? leaves.middleAfter(nodes.words[node], nodes.words[node + 1], 1 << step)
                : compute(node, level, step);
        nodes.words[node + 2] = Nodes.pair(step + 1, result);
        return result;
    }

    private int compute(int node, int level, int step) {
        if (--untilPoll < 0) {
            untilPoll = NODES_BETWEEN_POLLS;
            if (stop.getAsBoolean()) {
                throw new Stopped();
            }
        }
        int[] frame = frames;
        int nine = level * FRAME;
        int ninths = nine + 9;
        int four = nine + 18;
        int quarters = nine + 22;
        overlap(node, frame, nine);
        // A short step spends all its generations in the second round.
        boolean fullSpeed = step == level - 2;
        int stepBelow = fullSpeed ? step - 1 : step;
        for (int i = 0; i < 9; i++) {
            frame[ninths + i] =
                    fullSpeed ? result(frame[nine + i], level - 1, stepBelow) : middle(frame[nine + i], level - 1);
        }
        for (int i = 0; i < 4; i++) {
            int corner = ninths + i + i / 2;
            frame[four + i] = nodes.node(frame[corner], frame[corner + 1], frame[corner + 3], frame[corner + 4]);
        }
        for (int i = 0; i < 4; i++) {
            frame[quarters + i] = result(frame[four + i], level - 1, stepBelow);
        }
        return nodes.node(frame[quarters], frame[quarters + 1], frame[quarters + 2], frame[quarters + 3]);
    }

    /** Lists, in reading order, the nine nodes of half the size that start every quarter of the way across a node. */
    private void overlap(int node, int[] frame, int at) {
        long[] words = nodes.words;
        int nw = Nodes.high(words[node]);
        int ne = Nodes.low(words[node]);
        int sw = Nodes.high(words[node + 1]);
        int se = Nodes.low(words[node + 1]);
        long upperMiddle = between(words[nw + 1], words[ne + 1]);
        long lowerMiddle = between(words[sw], words[se]);
        frame[at] = nw;
        frame[at + 1] = nodes.node(between(words[nw], words[ne]), upperMiddle);
        frame[at + 2] = ne;
        frame[at + 3] = nodes.node(words[nw + 1], words[sw]);
        frame[at + 4] = nodes.node(upperMiddle, lowerMiddle);
        frame[at + 5] = nodes.node(words[ne + 1], words[se]);
        frame[at + 6] = sw;
        frame[at + 7] = nodes.node(lowerMiddle, between(words[sw + 1], words[se + 1]));
        frame[at + 8] = se;
    }

    /** The right of one pair and the left of the next. */
    private static long between(long left, long right) {
        return left << 32 | right >>> 32;
    }

    /** The middle of a node as it is now. */
    int middle(int node, int level) {
        long[] words = nodes.words;
        long north = words[node];
        long south = words[node + 1];
        if (level == LOWEST_LEVEL) {
            return node == 0 ? 0 : leaves.middleAfter(north, south, 0);
        }
        return nodes.node(
                between(words[Nodes.high(north) + 1], words[Nodes.low(north) + 1]),
                between(words[Nodes.high(south)], words[Nodes.low(south)]));
    }
}
