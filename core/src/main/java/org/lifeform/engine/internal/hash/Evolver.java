package org.lifeform.engine.internal.hash;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifeform.pattern.internal.Block;

/**
 * HashLife's recursion. The result of a node of level k is its middle, half as wide, once light has crossed up to 2^(k-2) cells; it is
 * put together from the results of nine overlapping nodes of the level below, and then of four.
 *
 * <p>Nearly all the time goes on waiting for memory. So the recursion takes a batch of nodes at a time through each
 * stage, and the look-ups of a stage wait together.
 *
 * <p>A full store or a cancellation unwinds it by an exception, with no unfinished result recorded. A collection that
 * keeps the nodes {@link #inProgress} and their results lets a fresh call get back to where it was.
 */
final class Evolver {
    private static final int LARGEST_BATCH = 256;

    /** A batch's parts cannot be collected, so a small memory gets small batches. */
    private static final int BYTES_PER_BATCH_MEMBER = 1 << 18;

    private static final int PARTS_PER_NODE = 9 + 4;

    private final Nodes nodes;
    private final Pages inner;
    private final Memos memos;
    private final int lowestLevel;
    private final int batch;
    private final int leafBatch;
    private final Leaves leaves;

    private final Keys keys;
    private final int[] joined;

    /** For each level, the round of nine and the round of four that solve it. */
    private Round[] rounds = {};

    Evolver(Leaves leaves, long memory) {
        this.nodes = leaves.nodes();
        this.lowestLevel = nodes.leafLevel + 1;
        this.inner = nodes.inner;
        this.memos = nodes.memos;
        this.leaves = leaves;
        this.batch = (int) Math.min(LARGEST_BATCH, 1 + memory / BYTES_PER_BATCH_MEMBER);
        this.leafBatch = Math.min(Leaves.BATCH, 9 * batch);
        this.keys = new Keys(inner, 9 * batch);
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

    /** The middle of a node, once light has crossed 2^step cells. */
    int evolve(int node, int level, int step) {
        int known = rounds.length;
        rounds = Arrays.copyOf(rounds, Math.max(known, 2 * level + 2));
        for (int i = known; i < rounds.length; i++) {
            rounds[i] = new Round();
        }

        Round root = new Round();
        root.makeRoom(1, 1);
        root.nodes[0] = node;
        root.count = 1;
        keys.memos[0] = inner.memo(node);
        takeResults(root, level, step);
        return root.results[0];
    }

    /** Fills in the results of a round whose memos have just been read, solving the nodes that have none. */
    private void takeResults(Round round, int level, int step) {
        int leaf = level == lowestLevel ? Nodes.LEAF : 0;

        // Marking a node costs a write to memory, so it is not done while memory is plentiful.
        if (nodes.isFillingUp()) {
            noteReuse(round, level, step);
        }
        int waiting = step == level - 2 ? takeFullSpeed(round, leaf) : takeShort(round, step, leaf);
        if (waiting == 0) {
            return;
        }
        int missing = listOnce(round, waiting);
        int most = level == lowestLevel ? leafBatch : batch;
        for (int first = 0; first < missing; first += most) {
            int count = Math.min(most, missing - first);
            nodes.cancellation.checkAfter(PARTS_PER_NODE * count);
            if (level == lowestLevel) {
                solveLeaves(round.unsolved, first, count, step);
            } else {
                solve(round.unsolved, first, count, level, step);
            }
        }
        takeSolved(round, waiting, leaf);
    }

    private void solve(int[] list, int first, int count, int level, int step) {
        Round nine = rounds[2 * level];
        Round four = rounds[2 * level + 1];
        nine.makeRoom(9 * count, 9 * batch);
        four.makeRoom(4 * count, 4 * batch);
        keys.overlap(list, first, count, nine.nodes);
        // A short step spends all its generations in the second round.
        boolean fullSpeed = step == level - 2;
        if (fullSpeed) {
            find(5 * count, nine.nodes);
            nine.count = 9 * count;
            takeResults(nine, level - 1, step - 1);
        } else {
            takeMiddles(nine, count, level - 1);
        }
        keys.regroup(nine.results, count);
        find(4 * count, four.nodes);
        four.count = 4 * count;
        takeResults(four, level - 1, fullSpeed ? step - 1 : step);
        keys.join(four.results, count);
        find(count, joined);
        recordAll(list, first, count, joined, level, step);
        nine.count = 0;
        four.count = 0;
    }

    private void noteReuse(Round round, int level, int step) {
        for (int i = 0; i < round.count; i++) {
            if (step == level - 2 ? Memos.isFullSpeed(keys.memos[i]) : hasShort(round, i, step)) {
                memos.noteReuse(round.nodes[i], keys.memos[i]);
            }
        }
    }

    private boolean hasShort(Round round, int at, int step) {
        return Memos.isShort(keys.memos[at]) && memos.step(round.nodes[at]) == step;
    }

    /** Takes the results that are known, and returns the count of nodes left waiting. */
    private int takeFullSpeed(Round round, int leaf) {
        int waiting = 0;
        for (int i = 0; i < round.count; i++) {
            round.results[i] = Memos.result(keys.memos[i], leaf);
            round.waiting[waiting] = i;
            // Both are negative unless the node is empty or has its result.
            waiting += (-round.nodes[i] & ~keys.memos[i]) >>> 31;
        }
        return waiting;
    }

    private int takeShort(Round round, int step, int leaf) {
        int waiting = 0;
        for (int i = 0; i < round.count; i++) {
            round.results[i] = Memos.result(keys.memos[i], leaf);
            if (round.nodes[i] != 0 && !hasShort(round, i, step)) {
                round.waiting[waiting++] = i;
            }
        }
        return waiting;
    }

    /** Returns the count of different nodes among those waiting. */
    private int listOnce(Round round, int waiting) {
        int missing = 0;
        for (int i = 0; i < waiting; i++) {
            int node = round.nodes[round.waiting[i]];
            round.unsolved[missing] = node;
            missing += Block.any(inner.memo(node) ^ Memos.LISTED);
            inner.setMemo(node, Memos.LISTED);
        }
        for (int i = 0; i < missing; i++) {
            inner.setMemo(round.unsolved[i], Memos.NONE);
        }
        return missing;
    }

    private void takeSolved(Round round, int waiting, int leaf) {
        for (int i = 0; i < waiting; i++) {
            int at = round.waiting[i];
            round.results[at] = Memos.result(inner.memo(round.nodes[at]), leaf);
        }
    }

    private void solveLeaves(int[] list, int first, int count, int step) {
        keys.read(list, first, count);
        recordAll(list, first, count, leaves.middlesAfter(keys.halves, 0, count, 1 << step), lowestLevel, step);
    }

    private void recordAll(int[] list, int first, int count, int[] results, int level, int step) {
        for (int i = 0; i < count; i++) {
            if (step == level - 2) {
                memos.recordFullSpeed(list[first + i], results[i]);
            } else {
                memos.recordShort(list[first + i], results[i], step);
            }
        }
    }

    /** Takes as results the middles, as they are now, of the nodes whose keys are ready. Those need never be made. */
    private void takeMiddles(Round nine, int count, int level) {
        if (level == lowestLevel) {
            for (int first = 0; first < 9 * count; first += leafBatch) {
                int size = Math.min(leafBatch, 9 * count - first);
                System.arraycopy(leaves.middlesAfter(keys.halves, first, size, 0), 0, nine.results, first, size);
            }
            return;
        }
        keys.shrink(9 * count);
        find(9 * count, nine.results);
    }

    private void find(int count, int[] found) {
        nodes.innerStore.findAll(keys.halves, count, found, keys.memos);
    }
}
