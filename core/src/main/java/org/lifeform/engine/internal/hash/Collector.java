package org.lifeform.engine.internal.hash;

import java.util.List;
import java.util.function.IntConsumer;
import org.lifeform.Limits;

/**
 * HashLife's garbage collector. It frees memory by moving the quadtree nodes worth keeping to the front of the store.
 *
 * <p>It keeps the nodes in use, and then cached results up to 60% of the memory. Results that were reused since the
 * last collection come first, and among them those that span the most generations, which cost most to compute again.
 * Moving nodes cannot be undone, so a cancelled collection finishes quickly by keeping only the pattern itself.
 */
final class Collector {
    private static final double MOST_TO_KEEP = 0.6;
    /** Cancellation is checked only once for this many moved nodes, so a short garbage collection always finishes. */
    static final int MOVES_BETWEEN_CHECKS = 1 << 22;

    private static final int STEPS = Limits.TREE_LEVELS + 2;

    private final Nodes nodes;
    private final Marks inner;
    private final Marks leaves;
    private int movesBetweenChecks = Integer.MAX_VALUE;
    private boolean isCancelled;

    /** A bit set of the nodes that survive a collection. A node's new number is the count of survivors before it. */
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

    /** Collects garbage and returns the root's new number. The nodes {@code inProgress} and their results are kept. */
    static int collect(Nodes nodes, int root, List<Integer> inProgress, int movesBetweenChecks) {
        Collector collector = new Collector(nodes);
        collector.mark(root);
        long[] ownInner = collector.inner.bits.clone();
        long[] ownLeaves = collector.leaves.bits.clone();
        inProgress.forEach(collector::markWithResult);
        collector.markResults();
        collector.movesBetweenChecks = movesBetweenChecks;
        collector.compact(ownInner, ownLeaves, false);
        if (!collector.isCancelled) {
            return collector.moved(root);
        }
        nodes.cancellation.stopWatching();
        int alone = keepOnly(nodes, collector.moved(root));
        nodes.cancellation.watch(() -> true);
        return alone;
    }

    /** Frees every node that is not part of the current pattern, and returns the root's new number. */
    static int keepOnly(Nodes nodes, int root) {
        Collector collector = new Collector(nodes);
        collector.mark(root);
        collector.compact(collector.inner.bits, collector.leaves.bits, true);
        return collector.moved(root);
    }

    private long keptBytes() {
        return (long) inner.count * nodes.inner.bytesEach + (long) leaves.count * nodes.leaves.bytesEach;
    }

    private void markResults() {
        char[] heights = new char[nodes.inner.end()];
        // The nodes that have a result are sorted by rank, with a counting sort.
        int[] starts = new int[2 * STEPS + 1];
        for (int node = 1; node < nodes.inner.end(); node++) {
            if (Memos.hasResult(nodes.inner.memo(node))) {
                starts[rank(node, heights) + 1]++;
            }
            nodes.cancellation.checkAfter(1);
        }
        for (int rank = 1; rank < starts.length; rank++) {
            starts[rank] += starts[rank - 1];
        }
        int[] sorted = new int[starts[2 * STEPS]];
        for (int node = nodes.inner.end() - 1; node > 0; node--) {
            if (Memos.hasResult(nodes.inner.memo(node))) {
                sorted[starts[rank(node, heights)]++] = node;
            }
            nodes.cancellation.checkAfter(1);
        }
        double room = MOST_TO_KEEP * (double) nodes.bytes();
        for (int i = 0; i < sorted.length && (double) keptBytes() < room; i++) {
            markWithResult(sorted[i]);
        }
    }

    /** Counts the levels of the tree between a square and its leaves. */
    private int height(int square, char[] heights) {
        if (square > 0 && heights[square] == 0) {
            int quarter = 0;
            while (nodes.child(square, quarter) == 0) {
                quarter++;
            }
            heights[square] = (char) (height(nodes.child(square, quarter), heights) + 1);
        }
        return square < 0 ? 0 : heights[square];
    }

    /** Ranks a node's cached result: the lower the number, the more the result is worth keeping. */
    private int rank(int node, char[] heights) {
        int step = nodes.isQuestion(node)
                ? Distance.magnitude(nodes, nodes.child(node, 1))
                : nodes.leafLevel + height(node, heights) - 2;
        return ((nodes.inner.memo(node) & Memos.REUSED) != 0 ? 0 : STEPS) + STEPS - 2 - step;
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

    private void compact(long[] ownInner, long[] ownLeaves, boolean release) {
        inner.number();
        leaves.number();
        slide(inner, ownInner, node -> moveInner(node, inner.moved(node)));
        slide(leaves, ownLeaves, leaf -> nodes.leaves.copy(leaf, leaves.moved(leaf)));
        nodes.innerStore.truncate(inner.count, release);
        nodes.leafStore.truncate(leaves.count, release);
    }

    /**
     * Moves the surviving nodes to the front. Once cancelled, it moves only the pattern's nodes, given by {@code own}.
     */
    private void slide(Marks kept, long[] own, IntConsumer mover) {
        for (int word = 0, moves = 0; word < own.length; word++) {
            for (long rest = isCancelled ? own[word] : kept.bits[word]; rest != 0; rest &= rest - 1) {
                mover.accept(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
                moves++;
            }
            if (moves >= movesBetweenChecks) {
                moves = 0;
                isCancelled = isCancelled || nodes.cancellation.isAskedFor();
            }
        }
    }

    private void moveInner(int from, int to) {
        int memo = nodes.inner.memo(from);
        int result = nodes.result(from);
        nodes.inner.setMemo(to, Memos.hasResult(memo) && isKept(result) ? Memos.of(moved(result)) : Memos.NONE);
        long[] page = nodes.inner.page(to);
        int at = nodes.inner.offset(to);
        page[at + Nodes.NORTH] = movedPair(nodes.inner.word(from, Nodes.NORTH));
        page[at + Nodes.SOUTH] = movedPair(nodes.inner.word(from, Nodes.SOUTH));
    }
}
