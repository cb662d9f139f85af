package org.lifeform.engine.internal.hash;

import java.util.List;
import org.lifeform.internal.Limits;

/**
 * Makes room in {@link Nodes} by sliding the squares worth keeping to the front. Besides what is in use, it keeps
 * results until the store is 60% full again: first those reused since the last collection, and the longest first, since a
 * result costs up to thirteen of the level below to compute again. It can be cancelled until the first square moves.
 */
final class Collector {
    private static final double MOST_TO_KEEP = 0.6;
    private static final int STEPS = Limits.TREE_LEVELS + 2;

    private final Nodes nodes;
    private final Marks inner;
    private final Marks leaves;

    /** A bit for each square that is kept. Its new number is the count of those before it. */
    private static final class Marks {
        final long[] bits;
        final int[] before;
        int count;

        Marks(Pages store) {
            this.bits = new long[store.end() / Long.SIZE + 1];
            this.before = new int[bits.length];
            add(0);
        }

        boolean has(int number) {
            return (bits[number >> 6] >>> number & 1) != 0;
        }

        void add(int number) {
            bits[number >> 6] |= 1L << number;
            count++;
        }

        int moved(int number) {
            return before[number >> 6] + Long.bitCount(bits[number >> 6] & ((1L << number) - 1));
        }

        void number() {
            for (int i = 1; i < bits.length; i++) {
                before[i] = before[i - 1] + Long.bitCount(bits[i - 1]);
            }
        }
    }

    private Collector(Nodes nodes) {
        this.nodes = nodes;
        this.inner = new Marks(nodes.inner);
        this.leaves = new Marks(nodes.leaves);
    }

    /** Collects, and returns the root's new number. Nodes {@code inProgress} are kept with their results. */
    static int collect(Nodes nodes, int root, List<Integer> inProgress) {
        Collector collector = new Collector(nodes);
        collector.mark(root);
        inProgress.forEach(collector::markWithResult);
        collector.markResults();
        nodes.memos.reserve(collector.inner.count);
        collector.compact(false);
        return collector.moved(root);
    }

    /** Keeps the root's own squares alone, gives back the memory of the rest, and returns the root's new number. */
    static int keepOnly(Nodes nodes, int root) {
        Collector collector = new Collector(nodes);
        collector.mark(root);
        collector.compact(true);
        return collector.moved(root);
    }

    private long keptBytes() {
        return (long) inner.count * nodes.inner.bytesEach + (long) leaves.count * nodes.leaves.bytesEach;
    }

    private void markResults() {
        char[] heights = new char[nodes.inner.end()];
        // A counting sort by worth.
        int[] starts = new int[2 * STEPS + 1];
        for (int node = 1; node < nodes.inner.end(); node++) {
            heights[node] = (char) height(node, heights);
            starts[rank(node, heights[node]) + 1]++;
            nodes.cancellation.checkAfter(1);
        }
        for (int rank = 1; rank < starts.length; rank++) {
            starts[rank] += starts[rank - 1];
        }
        int[] sorted = new int[nodes.inner.end() - 1];
        for (int node = sorted.length; node > 0; node--) {
            sorted[starts[rank(node, heights[node])]++] = node;
            nodes.cancellation.checkAfter(1);
        }
        double room = MOST_TO_KEEP * (double) nodes.bytes();
        for (int i = 0; i < sorted.length && (double) keptBytes() < room; i++) {
            markWithResult(sorted[i]);
        }
    }

    /** The levels between a node and its leaves. Its quarters are older than it, so theirs are known. */
    private int height(int node, char[] heights) {
        int quarter = 0;
        while (nodes.child(node, quarter) == 0) {
            quarter++;
        }
        int child = nodes.child(node, quarter);
        return child < 0 ? 1 : heights[child] + 1;
    }

    /** Lower for a node that is more worth keeping. */
    private int rank(int node, int height) {
        int memo = nodes.inner.memo(node);
        int fullStep = nodes.leafLevel + height - 2;
        int step = Memos.isFullSpeed(memo) ? fullStep : Memos.isShort(memo) ? nodes.memos.step(node) : -1;
        return (nodes.memos.isReused(node, memo) ? 0 : STEPS) + STEPS - 2 - step;
    }

    private void markWithResult(int node) {
        mark(node);
        mark(nodes.result(node));
    }

    private void mark(int square) {
        nodes.cancellation.checkAfter(1);
        if (isKept(square)) {
            return;
        }
        if (square < 0) {
            leaves.add(square & ~Nodes.LEAF);
            return;
        }
        inner.add(square);
        for (int quarter = 0; quarter < 4; quarter++) {
            mark(nodes.child(square, quarter));
        }
    }

    private boolean isKept(int square) {
        return square < 0 ? leaves.has(square & ~Nodes.LEAF) : inner.has(square);
    }

    private int moved(int square) {
        return square < 0 ? Nodes.LEAF | leaves.moved(square & ~Nodes.LEAF) : inner.moved(square);
    }

    private long movedPair(long pair) {
        return Nodes.pair(moved(Nodes.high(pair)), moved(Nodes.low(pair)));
    }

    private void compact(boolean release) {
        inner.number();
        leaves.number();
        for (int node = 1; node < nodes.inner.end(); node++) {
            if (inner.has(node)) {
                moveInner(node, inner.moved(node));
            }
        }
        for (int leaf = 1; leaf < nodes.leaves.end(); leaf++) {
            if (leaves.has(leaf)) {
                nodes.leaves.copy(leaf, leaves.moved(leaf));
            }
        }
        nodes.memos.truncate(inner.count);
        nodes.innerStore.truncate(inner.count, release);
        nodes.leafStore.truncate(leaves.count, release);
    }

    private void moveInner(int from, int to) {
        int result = nodes.result(from);
        nodes.memos.move(
                from, to, isKept(result) ? Memos.withResult(nodes.inner.memo(from), moved(result)) : Memos.NONE);
        long[] page = nodes.inner.page(to);
        int at = nodes.inner.offset(to);
        page[at + Nodes.NORTH] = movedPair(nodes.inner.word(from, Nodes.NORTH));
        page[at + Nodes.SOUTH] = movedPair(nodes.inner.word(from, Nodes.SOUTH));
    }
}
