package org.lifeform.engine.internal.hash;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.lifeform.pattern.internal.Quadtree;

/**
 * HashLife's recursion. The result of a node of level k is its middle, half as wide, up to 2^(k-2) generations on; it is
 * put together from the results of nine overlapping nodes of the level below, and then of four.
 *
 * <p>Nearly all the time goes on waiting for memory. So the recursion takes a batch of nodes at a time through each
 * stage, and the look-ups of a stage wait together.
 *
 * <p>A full store or a cancellation unwinds it by an exception, with no unfinished result recorded. A collection that
 * keeps the nodes {@link #inProgress} and their results lets a fresh call get back to where it was.
 */
final class Evolver {
    private static final int LOWEST_LEVEL = Quadtree.LEAF_LEVEL + 1;
    private static final int LARGEST_BATCH = Store.BATCH / 5;

    /** A batch's parts cannot be collected, so a small memory gets small batches. */
    private static final int BYTES_PER_BATCH_MEMBER = 1 << 18;

    private static final int BATCHES_BETWEEN_POLLS = 64;

    /** A memo that says a node is on the list being made. */
    private static final long LISTED = Nodes.pair(0xffff, 0);

    /** Thrown when the caller asks to stop. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped() {
            super(null, null, false, false);
        }
    }

    /** The nodes that one level's batch is made from. */
    private static final class Parts {
        final int[] nine = new int[9 * LARGEST_BATCH];
        final int[] four = new int[4 * LARGEST_BATCH];
        final int[] unsolved = new int[9 * LARGEST_BATCH];
        int nineCount;
        int fourCount;
    }

    private final Nodes nodes;
    private final Pages inner;
    private final int batch;
    private final LeafStepper leaves;

    /** The halves of the nodes about to be looked up, and the nodes found. */
    private final long[] keys = new long[2 * 5 * LARGEST_BATCH];

    private final int[] found = new int[5 * LARGEST_BATCH];
    private Parts[] parts = {};
    private BooleanSupplier stop = () -> false;
    private int untilPoll = BATCHES_BETWEEN_POLLS;

    /** {@link Nodes#REUSED}, or 0 while memory is plentiful: marking a node costs a write to memory. */
    private long reusedFlag;

    Evolver(Nodes nodes, LeafStepper leaves, long memory) {
        this.nodes = nodes;
        this.inner = nodes.inner;
        this.leaves = leaves;
        this.batch = (int) Math.min(LARGEST_BATCH, 1 + memory / BYTES_PER_BATCH_MEMBER);
    }

    /** The nodes that the latest call was working on when it was cut short. */
    List<Integer> inProgress() {
        List<Integer> working = new ArrayList<>();
        for (Parts level : parts) {
            Arrays.stream(level.nine, 0, level.nineCount).forEach(working::add);
            Arrays.stream(level.four, 0, level.fourCount).forEach(working::add);
        }
        return working;
    }

    /** For when nodes have been given new numbers. */
    void forgetProgress() {
        for (Parts level : parts) {
            level.nineCount = 0;
            level.fourCount = 0;
        }
    }

    /** The middle of a node, 2^step generations on. */
    int evolve(int node, int level, int step, BooleanSupplier stop) {
        int known = parts.length;
        parts = Arrays.copyOf(parts, Math.max(known, level + 2));
        for (int i = known; i < parts.length; i++) {
            parts[i] = new Parts();
        }
        this.stop = stop;
        solveAll(new int[] {node}, 1, parts[level + 1].unsolved, level, step);
        return result(node);
    }

    private int result(int node) {
        return Nodes.low(inner.word(node, Nodes.MEMO));
    }

    /** Gives every one of some nodes its result. */
    private void solveAll(int[] list, int count, int[] unsolved, int level, int step) {
        int missing = listUnsolved(list, count, unsolved, step);
        if (level == LOWEST_LEVEL) {
            solveLeaves(unsolved, missing, step);
            return;
        }
        Parts own = parts[level];
        // A short step spends all its generations in the second round.
        boolean fullSpeed = step == level - 2;
        for (int first = 0; first < missing; first += batch) {
            int size = Math.min(batch, missing - first);
            poll();
            overlap(unsolved, first, size, own.nine);
            own.nineCount = 9 * size;
            if (fullSpeed) {
                solveAll(own.nine, 9 * size, own.unsolved, level - 1, step - 1);
                takeResults(own.nine, 9 * size, own.unsolved);
            } else {
                takeMiddles(own.nine, 9 * size, own.unsolved, level - 1);
            }
            regroup(own.unsolved, size, own.four);
            own.fourCount = 4 * size;
            solveAll(own.four, 4 * size, own.unsolved, level - 1, fullSpeed ? step - 1 : step);
            join(own.four, unsolved, first, size, step);
            own.nineCount = 0;
            own.fourCount = 0;
        }
    }

    /** Lists each node that lacks its result once, and notes that the others' were reused. */
    private int listUnsolved(int[] list, int count, int[] unsolved, int step) {
        int missing = 0;
        for (int i = 0; i < count; i++) {
            int node = list[i];
            long[] page = inner.page(node);
            int at = inner.offset(node) + Nodes.MEMO;
            long memo = page[at];
            if ((char) Nodes.high(memo) == step + 1) {
                if ((~memo & reusedFlag) != 0) {
                    page[at] = memo | reusedFlag;
                }
            } else if (memo != LISTED && node != 0) {
                page[at] = LISTED;
                unsolved[missing++] = node;
            }
        }
        for (int i = 0; i < missing; i++) {
            record(unsolved[i], 0);
        }
        return missing;
    }

    private void record(int node, long memo) {
        inner.page(node)[inner.offset(node) + Nodes.MEMO] = memo;
    }

    private void solveLeaves(int[] list, int count, int step) {
        for (int i = 0; i < count; i++) {
            int node = list[i];
            record(
                    node,
                    Nodes.pair(
                            step + 1,
                            leaves.middleAfter(
                                    inner.word(node, Nodes.NORTH), inner.word(node, Nodes.SOUTH), 1 << step)));
        }
    }

    private void poll() {
        if (--untilPoll < 0) {
            untilPoll = BATCHES_BETWEEN_POLLS;
            reusedFlag = nodes.isFillingUp() ? Nodes.REUSED : 0;
            if (stop.getAsBoolean()) {
                throw new Stopped();
            }
        }
    }

    /** Lists, in reading order, the nine nodes of half the size that start every quarter of the way across each node. */
    private void overlap(int[] list, int first, int count, int[] nine) {
        for (int i = 0; i < count; i++) {
            long north = inner.word(list[first + i], Nodes.NORTH);
            long south = inner.word(list[first + i], Nodes.SOUTH);
            nine[9 * i] = Nodes.high(north);
            nine[9 * i + 2] = Nodes.low(north);
            nine[9 * i + 6] = Nodes.high(south);
            nine[9 * i + 8] = Nodes.low(south);
            keysBetween(Nodes.high(north), Nodes.low(north), Nodes.high(south), Nodes.low(south), 10 * i);
        }
        nodes.innerStore.findAll(keys, 5 * count, found);
        for (int i = 0; i < count; i++) {
            nine[9 * i + 1] = found[5 * i];
            nine[9 * i + 3] = found[5 * i + 1];
            nine[9 * i + 4] = found[5 * i + 2];
            nine[9 * i + 5] = found[5 * i + 3];
            nine[9 * i + 7] = found[5 * i + 4];
        }
    }

    /** The five nodes that straddle four quarters: north, west, middle, east and south. */
    private void keysBetween(int nw, int ne, int sw, int se, int at) {
        keys[at] = between(inner.word(nw, Nodes.NORTH), inner.word(ne, Nodes.NORTH));
        keys[at + 2] = inner.word(nw, Nodes.SOUTH);
        keys[at + 3] = inner.word(sw, Nodes.NORTH);
        keys[at + 6] = inner.word(ne, Nodes.SOUTH);
        keys[at + 7] = inner.word(se, Nodes.NORTH);
        keys[at + 9] = between(inner.word(sw, Nodes.SOUTH), inner.word(se, Nodes.SOUTH));
        keys[at + 1] = between(keys[at + 2], keys[at + 6]);
        keys[at + 4] = keys[at + 1];
        keys[at + 5] = between(keys[at + 3], keys[at + 7]);
        keys[at + 8] = keys[at + 5];
    }

    private void takeResults(int[] list, int count, int[] results) {
        for (int i = 0; i < count; i++) {
            results[i] = result(list[i]);
        }
    }

    private void takeMiddles(int[] list, int count, int[] middles, int level) {
        for (int i = 0; i < count; i++) {
            middles[i] = middle(list[i], level);
        }
    }

    /** Joins each nine squares into four overlapping nodes. */
    private void regroup(int[] squares, int count, int[] four) {
        for (int i = 0; i < 4 * count; i++) {
            int corner = 9 * (i >> 2) + 3 * (i >> 1 & 1) + (i & 1);
            keys[2 * i] = Nodes.pair(squares[corner], squares[corner + 1]);
            keys[2 * i + 1] = Nodes.pair(squares[corner + 3], squares[corner + 4]);
        }
        nodes.innerStore.findAll(keys, 4 * count, four);
    }

    /** Joins the results of each four into the result of the node that they came from. */
    private void join(int[] four, int[] list, int first, int count, int step) {
        for (int i = 0; i < 2 * count; i++) {
            keys[i] = Nodes.pair(result(four[2 * i]), result(four[2 * i + 1]));
        }
        nodes.innerStore.findAll(keys, count, found);
        for (int i = 0; i < count; i++) {
            record(list[first + i], Nodes.pair(step + 1, found[i]));
        }
    }

    /** The right of one pair and the left of the next. */
    private static long between(long left, long right) {
        return left << 32 | right >>> 32;
    }

    /** The middle of a node as it is now. */
    private int middle(int node, int level) {
        long north = inner.word(node, Nodes.NORTH);
        long south = inner.word(node, Nodes.SOUTH);
        if (level == LOWEST_LEVEL) {
            return node == 0 ? 0 : leaves.middleAfter(north, south, 0);
        }
        return nodes.node(
                between(inner.word(Nodes.high(north), Nodes.SOUTH), inner.word(Nodes.low(north), Nodes.SOUTH)),
                between(inner.word(Nodes.high(south), Nodes.NORTH), inner.word(Nodes.low(south), Nodes.NORTH)));
    }
}
