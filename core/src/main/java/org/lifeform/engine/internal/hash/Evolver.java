package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifeform.internal.platform.Platform;

/**
 * Runs HashLife's recursion for one thread. The <b>result</b> of a node of level k is its central square, half as wide,
 * up to 2^(k-2) / range generations later. To <b>solve</b> a node is to compute its result, in two rounds: from the
 * results of nine overlapping nodes of the level below, and then of four.
 *
 * <p>Nearly all the time goes on waiting for memory. So the recursion takes a batch of nodes through each stage
 * together, which lets the processor wait for many reads at once.
 *
 * <p>A thread claims the unsolved nodes that it needs, and waits for any that another thread claimed first. While it
 * waits, it accepts work of that level or below. A node depends only on lower levels, so threads cannot deadlock.
 *
 * <p>When memory fills or the run is cancelled, an exception ends the recursion. Garbage collection keeps the nodes
 * {@link #inProgress} and their results, so the next attempt soon gets back to the same place.
 */
final class Evolver {
    private static final int LARGEST_BATCH = 256;
    /**
     * Nodes in a batch cannot be garbage collected, so a batch gets one node per this many bytes of the memory limit.
     */
    private static final int BYTES_PER_BATCH_MEMBER = 1 << 18;

    private static final int PARTS_PER_NODE = 9 + 4;
    /**
     * The fewest nodes of the lowest level that are worth sharing with another thread. It halves with each level up.
     */
    private static final int LEAST_TO_SHARE = 256;
    /** The fewest nodes worth sharing between threads is halved for at most this many levels, which leaves two. */
    private static final int MOST_HALVINGS = 7;

    /** If batches have fewer nodes than this on average, there is too little parallel work for a second thread. */
    private static final double NARROW_BATCH = 4.5;

    private static final double BATCHES_REMEMBERED = 1 << 14;

    private static final int SPINS = 4000;
    private static final int SQUARES_PER_SPIN = 256;
    private static final long NAP_NANOS = 100_000;

    private final Nodes nodes;
    private final Pages inner;
    private final int lowestLevel;
    private final int batch;
    private final int leafBatch;
    private final Leaves leaves;
    private final Keys keys;
    private final int[] joined;

    /** A StreamLife solver for each line that spaceships can travel along. The list is empty for plain HashLife. */
    final List<StreamLife> shortcuts;

    /** Two lists for each level of the recursion: the nine sub-nodes of each node being solved, and then the four. */
    private Round[] rounds = {};

    /** A moving average of the number of nodes in a batch. */
    private double usualBatch = LARGEST_BATCH;

    @SuppressWarnings("NullAway.Init")
    private Attempt attempt;

    Evolver(Leaves leaves, long memory, boolean followsStreams) {
        this.shortcuts = followsStreams
                ? Stream.of(Heading.values())
                        .map(heading -> new StreamLife(leaves, heading, memory))
                        .toList()
                : List.of();
        this.nodes = leaves.nodes();
        this.lowestLevel = nodes.leafLevel + 1;
        this.inner = nodes.inner;
        this.leaves = leaves;
        this.batch = (int) Math.min(LARGEST_BATCH, 1 + memory / BYTES_PER_BATCH_MEMBER);
        this.leafBatch = Math.min(Leaves.BATCH, 9 * batch);
        this.keys = new Keys(inner, 9 * batch);
        this.joined = new int[Math.max(batch, leafBatch)];
    }

    Cancellation cancellation() {
        return nodes.cancellation;
    }

    boolean hasWorkForOthers() {
        return usualBatch > Math.min(NARROW_BATCH, batch / 4.0);
    }

    /** Returns the nodes that the latest attempt was working on when it was cut short. */
    IntStream inProgress() {
        return Arrays.stream(rounds).flatMapToInt(round -> Arrays.stream(round.nodes, 0, round.count));
    }

    void forgetProgress() {
        for (Round round : rounds) {
            round.count = 0;
        }
    }

    private void join(Attempt joining) {
        attempt = joining;
        int known = rounds.length;
        if (known < 2 * attempt.rootLevel() + 2) {
            rounds = Arrays.copyOf(rounds, 2 * attempt.rootLevel() + 2);
            for (int i = known; i < rounds.length; i++) {
                rounds[i] = new Round();
            }
        }
    }

    /** Advances the quadtree's root by the attempt's distance, and returns the central square of the outcome. */
    int evolve(Attempt joining, int root) {
        join(joining);
        Round round = new Round();
        round.makeRoom(1, 1);
        round.nodes[0] = root;
        round.count = 1;
        takeResults(round, attempt.rootLevel(), true);
        return round.results[0];
    }

    /** Solves nodes that other threads offer to share, until a cancellation ends the loop. */
    void help(Attempt joining) {
        join(joining);
        for (int idle = 0; ; ) {
            idle = workOrWait(attempt.rootLevel(), idle);
        }
    }

    /**
     * Finds the result of every node in a list, computing those that are not cached. For a full step, the caller must
     * already have read the nodes' memos into {@link #keys}.
     */
    private void takeResults(Round round, int level, boolean isShort) {
        if (isShort) {
            keys.ask(round.nodes, round.count, attempt.distance().shortStepLeaf(level), level == lowestLevel);
            find(round.count, round.nodes);
        }
        int leaf = level == lowestLevel ? Nodes.LEAF : 0;
        // Marking a result as reused costs a write to memory, so it is done only when a garbage collection is near.
        if (nodes.isFillingUp()) {
            noteReuse(round);
        }
        int waiting = takeKnown(round, leaf);
        if (waiting > 0) {
            int claimed = claim(round, waiting);
            solveAll(round.unsolved, 0, claimed, level, isShort);
            awaitResults(round, waiting, level, leaf);
        }
        Platform.CURRENT.acquireFence();
    }

    private void noteReuse(Round round) {
        for (int i = 0; i < round.count; i++) {
            if (Memos.hasResult(keys.memos[i]) && (keys.memos[i] & Memos.REUSED) == 0) {
                inner.setMemo(round.nodes[i], keys.memos[i] | Memos.REUSED);
            }
        }
    }

    /** Copies the results that are already known, lists the other nodes as waiting, and returns how many those are. */
    private int takeKnown(Round round, int leaf) {
        int waiting = 0;
        for (int i = 0; i < round.count; i++) {
            round.results[i] = Memos.result(keys.memos[i], leaf);
            round.waiting[waiting] = i;
            // This adds 1 if the node is not empty and has no result, with no branch for the processor to mispredict.
            waiting += (-round.nodes[i] & ~keys.memos[i]) >>> 31;
        }
        return waiting;
    }

    /** Claims the waiting nodes that no thread has claimed, lists them as unsolved, and returns how many there are. */
    private int claim(Round round, int waiting) {
        int claimed = 0;
        for (int i = 0; i < waiting; i++) {
            int node = round.nodes[round.waiting[i]];
            round.unsolved[claimed] = node;
            claimed += inner.claim(node, attempt.number()) ? 1 : 0;
        }
        return claimed;
    }

    private void awaitResults(Round round, int waiting, int level, int leaf) {
        for (int i = 0; i < waiting; i++) {
            int at = round.waiting[i];
            int memo = inner.memo(round.nodes[at]);
            for (int idle = 0; !Memos.hasResult(memo); memo = inner.memo(round.nodes[at])) {
                idle = workOrWait(level, idle);
            }
            round.results[at] = Memos.result(memo, leaf);
        }
    }

    /** Does work that another thread has offered, or else waits briefly. Returns the updated count of idle calls. */
    private int workOrWait(int level, int idle) {
        Exchange.Offer offer = attempt.exchange().take(level);
        if (offer != null) {
            solveAll(offer.list(), offer.first(), offer.end(), offer.level(), offer.isShort());
            return 0;
        }
        if (idle < SPINS) {
            Platform.CURRENT.pause(0);
            nodes.cancellation.checkAfter(SQUARES_PER_SPIN);
            return idle + 1;
        }
        Platform.CURRENT.pause(NAP_NANOS);
        nodes.cancellation.check();
        return idle;
    }

    private void solveAll(int[] list, int from, int to, int level, boolean isShort) {
        int most = level == lowestLevel ? leafBatch : batch;
        for (int first = from, end = to; first < end; first += most) {
            if (end - first >= LEAST_TO_SHARE >> Math.min(level - lowestLevel, MOST_HALVINGS)
                    && attempt.exchange().isWanted(level)) {
                int half = (first + end) >>> 1;
                end = attempt.exchange().offer(new Exchange.Offer(list, half, end, level, isShort)) ? half : end;
            }
            int count = Math.min(most, end - first);
            count = isShort || level < StreamLife.LOWEST_LEVEL ? count : takeShortcuts(list, first, count, level);
            usualBatch += (count - usualBatch) / BATCHES_REMEMBERED;
            nodes.cancellation.checkAfter(PARTS_PER_NODE * count);
            for (int i = 0; i < count; i++) {
                joined[i] = isShort ? nodes.child(list[first + i], 0) : list[first + i];
            }
            int[] results = level == lowestLevel ? solveLeaves(count, isShort) : solve(count, level, isShort);
            record(list, first, count, results);
        }
    }

    /** Tries StreamLife on some nodes. Moves the nodes that it cannot solve to the front, and returns their count. */
    private int takeShortcuts(int[] list, int first, int count, int level) {
        int left = 0;
        for (int i = first; i < first + count; i++) {
            int result = StreamLife.UNSOLVED;
            for (int heading = 0; heading < shortcuts.size() && result == StreamLife.UNSOLVED; heading++) {
                result = shortcuts.get(heading).solve(list[i], level);
            }
            if (result == StreamLife.UNSOLVED) {
                list[first + left++] = list[i];
            } else {
                inner.setMemo(list[i], Memos.of(result));
                nodes.cancellation.checkAfter(1 << Math.min(level, Short.SIZE));
            }
        }
        return left;
    }

    private void record(int[] list, int first, int count, int[] results) {
        for (int i = 0; i < count; i++) {
            inner.setMemo(list[first + i], Memos.of(results[i]));
        }
    }

    /** Replaces the first {@code count} nodes in {@link #joined} by their results, and returns that array. */
    private int[] solve(int count, int level, boolean isShort) {
        Round nine = rounds[2 * level];
        Round four = rounds[2 * level + 1];
        nine.makeRoom(9 * count, 9 * batch);
        four.makeRoom(4 * count, 4 * batch);
        // A short step is split into a full step of the level below, if it is long enough, and then the rest.
        boolean hasRest = isShort && attempt.distance().shortStepLeaf(level - 1) != 0;
        keys.overlap(joined, count, nine.nodes);
        if (!isShort || (hasRest && attempt.distance().hasFullHalf(level))) {
            nodes.innerFinder.findAll(keys.halves, keys.straddling, 5 * count, nine.nodes, keys.memos);
            nine.count = 9 * count;
            takeResults(nine, level - 1, false);
        } else {
            takeMiddles(nine, count, level - 1);
        }
        keys.regroup(nine.results, count);
        find(4 * count, four.nodes);
        four.count = 4 * count;
        takeResults(four, level - 1, hasRest);
        keys.join(four.results, count);
        find(count, joined);
        nine.count = 0;
        four.count = 0;
        return joined;
    }

    private int[] solveLeaves(int count, boolean isShort) {
        keys.read(joined, count);
        int distance = isShort ? attempt.distance().shortStep(lowestLevel) : 1 << lowestLevel - 2;
        return leaves.middlesAfter(keys.halves, 0, count, distance);
    }

    /**
     * Replaces each of the nine overlapping sub-nodes by its central square, which is its result after 0 generations.
     */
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
        nodes.innerFinder.findAll(keys.halves, keys.all, count, found, keys.memos);
    }
}
