package org.lifeform.engine.internal.hash;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    private static final int LARGEST_BATCH = 256;

    /** A batch's parts cannot be collected, so a small memory gets small batches. */
    private static final int BYTES_PER_BATCH_MEMBER = 1 << 18;

    private static final int BATCHES_BETWEEN_POLLS = 64;

    /** A memo that says a node is on the list being made. */
    private static final long LISTED = Nodes.pair(0xffff, 0);

    /** Nodes of one level whose results are wanted together. */
    private static final class Round {
        int count;
        int[] nodes = {};
        int[] results = {};

        /** The positions of the nodes that had no result at first, and those nodes, once each. */
        int[] waiting = {};

        int[] unsolved = {};

        /** Until {@link #count} is set, the round holds nothing. */
        void makeRoom(int size) {
            if (unsolved.length < size) {
                nodes = new int[size + size / 2];
                results = new int[nodes.length];
                waiting = new int[nodes.length];
                unsolved = new int[nodes.length];
            }
        }
    }

    private final Nodes nodes;
    private final Pages inner;
    private final int batch;
    private final int leafBatch;
    private final LeafStepper leaves;

    /** The halves of the nodes about to be looked up, and the memos of the nodes found. */
    private final long[] keys;

    private final long[] memos;
    private final int[] joined;

    /** For each level, the round of nine and the round of four that solve it. */
    private Round[] rounds = {};

    private int untilPoll = BATCHES_BETWEEN_POLLS;

    /** {@link Nodes#REUSED}, or 0 while memory is plentiful: marking a node costs a write to memory. */
    private long reusedFlag;

    Evolver(Nodes nodes, LeafStepper leaves, long memory) {
        this.nodes = nodes;
        this.inner = nodes.inner;
        this.leaves = leaves;
        this.batch = (int) Math.min(LARGEST_BATCH, 1 + memory / BYTES_PER_BATCH_MEMBER);
        this.leafBatch = Math.min(LeafStepper.BATCH, 9 * batch);
        this.keys = new long[2 * 9 * batch];
        this.memos = new long[9 * batch];
        this.joined = new int[batch];
    }

    /** The nodes that the latest call was working on when it was cut short. */
    List<Integer> inProgress() {
        List<Integer> working = new ArrayList<>();
        for (Round round : rounds) {
            Arrays.stream(round.nodes, 0, round.count).forEach(working::add);
        }
        return working;
    }

    /** For when nodes have been given new numbers. */
    void forgetProgress() {
        for (Round round : rounds) {
            round.count = 0;
        }
    }

    /** The middle of a node, 2^step generations on. */
    int evolve(int node, int level, int step) {
        int known = rounds.length;
        rounds = Arrays.copyOf(rounds, Math.max(known, 2 * level + 2));
        for (int i = known; i < rounds.length; i++) {
            rounds[i] = new Round();
        }

        Round root = new Round();
        root.makeRoom(1);
        root.nodes[0] = node;
        root.count = 1;
        memos[0] = inner.word(node, Nodes.MEMO);
        takeResults(root, level, step);
        return root.results[0];
    }

    /** Fills in the results of a round whose memos have just been read, solving the nodes that have none. */
    private void takeResults(Round round, int level, int step) {
        if (reusedFlag != 0) {
            noteReuse(round, step);
        }
        int waiting = takeKnown(round, step);
        if (waiting == 0) {
            return;
        }
        int missing = listOnce(round, waiting);
        int most = level == LOWEST_LEVEL ? leafBatch : batch;
        for (int first = 0; first < missing; first += most) {
            int count = Math.min(most, missing - first);
            if (level == LOWEST_LEVEL) {
                solveLeaves(round.unsolved, first, count, step);
            } else {
                solve(round.unsolved, first, count, level, step);
            }
        }
        takeSolved(round, waiting);
    }

    private void solve(int[] list, int first, int count, int level, int step) {
        poll();
        Round nine = rounds[2 * level];
        Round four = rounds[2 * level + 1];
        nine.makeRoom(9 * count);
        four.makeRoom(4 * count);
        overlap(list, first, count, nine.nodes);
        // A short step spends all its generations in the second round.
        boolean fullSpeed = step == level - 2;
        if (fullSpeed) {
            nodes.innerStore.findAll(keys, 5 * count, nine.nodes, memos);
            nine.count = 9 * count;
            takeResults(nine, level - 1, step - 1);
        } else {
            takeMiddles(nine, count, level - 1);
        }
        regroup(nine.results, count);
        nodes.innerStore.findAll(keys, 4 * count, four.nodes, memos);
        four.count = 4 * count;
        takeResults(four, level - 1, fullSpeed ? step - 1 : step);
        join(four.results, list, first, count, step);
        nine.count = 0;
        four.count = 0;
    }

    private void noteReuse(Round round, int step) {
        for (int i = 0; i < round.count; i++) {
            if ((char) Nodes.high(memos[i]) == step + 1 && (memos[i] & Nodes.REUSED) == 0) {
                record(round.nodes[i], memos[i] | Nodes.REUSED);
            }
        }
    }

    /** Returns the count of nodes left waiting. */
    private int takeKnown(Round round, int step) {
        int waiting = 0;
        for (int i = 0; i < round.count; i++) {
            round.results[i] = Nodes.low(memos[i]);
            round.waiting[waiting] = i;
            // Both are negative unless the node is empty or has this step's result.
            waiting += (-round.nodes[i] & -((char) Nodes.high(memos[i]) ^ step + 1)) >>> 31;
        }
        return waiting;
    }

    /** Returns the count of different nodes among those waiting. */
    private int listOnce(Round round, int waiting) {
        int missing = 0;
        for (int i = 0; i < waiting; i++) {
            int node = round.nodes[round.waiting[i]];
            round.unsolved[missing] = node;
            missing += Nodes.any(inner.word(node, Nodes.MEMO) ^ LISTED);
            record(node, LISTED);
        }
        for (int i = 0; i < missing; i++) {
            record(round.unsolved[i], 0);
        }
        return missing;
    }

    private void takeSolved(Round round, int waiting) {
        for (int i = 0; i < waiting; i++) {
            int at = round.waiting[i];
            round.results[at] = Nodes.low(inner.word(round.nodes[at], Nodes.MEMO));
        }
    }

    private void record(int node, long memo) {
        inner.page(node)[inner.offset(node) + Nodes.MEMO] = memo;
    }

    private void solveLeaves(int[] list, int first, int count, int step) {
        for (int i = 0; i < count; i++) {
            keys[2 * i] = inner.word(list[first + i], Nodes.NORTH);
            keys[2 * i + 1] = inner.word(list[first + i], Nodes.SOUTH);
        }
        recordAll(list, first, count, leaves.middlesAfter(keys, 0, count, 1 << step), step);
    }

    private void recordAll(int[] list, int first, int count, int[] results, int step) {
        for (int i = 0; i < count; i++) {
            record(list[first + i], Nodes.pair(step + 1, results[i]));
        }
    }

    private void poll() {
        if (--untilPoll < 0) {
            untilPoll = BATCHES_BETWEEN_POLLS;
            reusedFlag = nodes.isFillingUp() ? Nodes.REUSED : 0;
            nodes.cancellation.check();
        }
    }

    /**
     * Begins the nine nodes of half the size that start every quarter of the way across each node. First in a round come
     * the five of every node that straddle its quarters, which get their keys here, and then every node's own four.
     */
    private void overlap(int[] list, int first, int count, int[] nine) {
        for (int i = 0; i < count; i++) {
            long north = inner.word(list[first + i], Nodes.NORTH);
            long south = inner.word(list[first + i], Nodes.SOUTH);
            int quarters = 5 * count + 4 * i;
            nine[quarters] = Nodes.high(north);
            nine[quarters + 1] = Nodes.low(north);
            nine[quarters + 2] = Nodes.high(south);
            nine[quarters + 3] = Nodes.low(south);
        }
        readNodes(nine, 5 * count, 9 * count);
        straddle(count);
    }

    private void readNodes(int[] list, int from, int to) {
        for (int i = from; i < to; i++) {
            long[] page = inner.page(list[i]);
            int offset = inner.offset(list[i]);
            memos[i] = page[offset + Nodes.MEMO];
            keys[2 * i] = page[offset + Nodes.NORTH];
            keys[2 * i + 1] = page[offset + Nodes.SOUTH];
        }
    }

    /** From the keys of four quarters, makes those of the nodes to the north, west, middle, east and south. */
    private void straddle(int count) {
        for (int i = 0; i < count; i++) {
            int from = 10 * count + 8 * i;
            long upperWest = keys[from + 1];
            long upperEast = keys[from + 3];
            long lowerWest = keys[from + 4];
            long lowerEast = keys[from + 6];
            int to = 10 * i;
            keys[to] = between(keys[from], keys[from + 2]);
            keys[to + 1] = between(upperWest, upperEast);
            keys[to + 2] = upperWest;
            keys[to + 3] = lowerWest;
            keys[to + 4] = between(upperWest, upperEast);
            keys[to + 5] = between(lowerWest, lowerEast);
            keys[to + 6] = upperEast;
            keys[to + 7] = lowerEast;
            keys[to + 8] = between(lowerWest, lowerEast);
            keys[to + 9] = between(keys[from + 5], keys[from + 7]);
        }
    }

    /** Takes as results the middles, as they are now, of the nodes whose keys are ready. Those need never be made. */
    private void takeMiddles(Round nine, int count, int level) {
        if (level == LOWEST_LEVEL) {
            for (int first = 0; first < 9 * count; first += leafBatch) {
                int size = Math.min(leafBatch, 9 * count - first);
                System.arraycopy(leaves.middlesAfter(keys, first, size, 0), 0, nine.results, first, size);
            }
            return;
        }
        for (int i = 0; i < 2 * 9 * count; i++) {
            int inward = i % 2 == 0 ? Nodes.SOUTH : Nodes.NORTH;
            keys[i] = between(inner.word(Nodes.high(keys[i]), inward), inner.word(Nodes.low(keys[i]), inward));
        }
        nodes.innerStore.findAll(keys, 9 * count, nine.results, memos);
    }

    /** Makes the keys of four overlapping nodes from each nine squares. */
    private void regroup(int[] nine, int count) {
        for (int i = 0; i < count; i++) {
            int north = nine[5 * i];
            int west = nine[5 * i + 1];
            int middle = nine[5 * i + 2];
            int east = nine[5 * i + 3];
            int south = nine[5 * i + 4];
            int quarters = 5 * count + 4 * i;
            keys[8 * i] = Nodes.pair(nine[quarters], north);
            keys[8 * i + 1] = Nodes.pair(west, middle);
            keys[8 * i + 2] = Nodes.pair(north, nine[quarters + 1]);
            keys[8 * i + 3] = Nodes.pair(middle, east);
            keys[8 * i + 4] = Nodes.pair(west, middle);
            keys[8 * i + 5] = Nodes.pair(nine[quarters + 2], south);
            keys[8 * i + 6] = Nodes.pair(middle, east);
            keys[8 * i + 7] = Nodes.pair(south, nine[quarters + 3]);
        }
    }

    /** Joins each four results into the result of the node that they came from. */
    private void join(int[] four, int[] list, int first, int count, int step) {
        for (int i = 0; i < 2 * count; i++) {
            keys[i] = Nodes.pair(four[2 * i], four[2 * i + 1]);
        }
        nodes.innerStore.findAll(keys, count, joined, memos);
        recordAll(list, first, count, joined, step);
    }

    /** The right of one pair and the left of the next. */
    private static long between(long left, long right) {
        return left << 32 | right >>> 32;
    }
}
