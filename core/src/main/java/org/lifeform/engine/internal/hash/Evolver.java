package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifeform.internal.platform.Platform;

/**
 * Runs HashLife's recursion for one thread. The <b>result</b> of a node of level k is its middle, half as wide, after
 * light has crossed up to 2^(k-2) cells. It is put together from the results of nine overlapping nodes of the level
 * below, and then of four.
 *
 * <p>Nearly all the time goes on waiting for memory. So the recursion takes a batch of nodes through each stage
 * together, which lets the processor wait for many reads at once.
 *
 * <p>A thread claims the nodes that have no result yet, and waits for those that another thread has claimed. Meanwhile
 * it takes on work of that level or below. Solving a node only ever waits for lower levels, so threads cannot deadlock.
 *
 * <p>A full store or a cancellation ends the recursion by an exception, with no unfinished result recorded. Garbage
 * collection keeps the nodes {@link #inProgress} and their results, so the next attempt soon gets back to the same
 * place.
 */
final class Evolver {
    private static final int LARGEST_BATCH = 256;
    /**
     * The nodes of a batch cannot be garbage collected, so a batch has at most one node for this many bytes of memory.
     */
    private static final int BYTES_PER_BATCH_MEMBER = 1 << 18;

    private static final int PARTS_PER_NODE = 9 + 4;
    /**
     * Fewer nodes of the lowest level are not worth handing to another thread. The number halves with each level above.
     */
    private static final int LEAST_TO_SHARE = 256;
    /** The number of nodes worth sharing halves this many times, down to two. */
    private static final int MOST_HALVINGS = 7;

    /**
     * If batches are smaller than this on average, the pattern has too little going on at once for several threads to
     * share.
     */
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

    /** One for each heading, or none if plain HashLife was asked for. */
    final List<StreamLife> shortcuts;

    /**
     * For each level, the two lists of nodes below it that are being solved: the nine for each node, and then the four.
     */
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

    /** Forgets the nodes that were in progress. */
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

    /** Returns the middle of the root, after light has crossed the attempt's distance. */
    int evolve(Attempt joining, int root) {
        join(joining);
        Round round = new Round();
        round.makeRoom(1, 1);
        round.nodes[0] = root;
        round.count = 1;
        takeResults(round, attempt.rootLevel(), true);
        return round.results[0];
    }

    /** Takes on what other threads offer, until it is cancelled. */
    void help(Attempt joining) {
        join(joining);
        for (int idle = 0; ; ) {
            idle = workOrWait(attempt.rootLevel(), idle);
        }
    }

    /**
     * Fills in the results of a round of nodes, and solves those that have none. For a full step, what the nodes
     * remember must already have been read into {@link #keys}.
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

    /**
     * Takes on work that another thread has offered, or else waits briefly. Returns how many calls in a row found no
     * work.
     */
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

    /** Solves those of some nodes that StreamLife can, moves the others to the front, and returns how many they are. */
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
     * Stands in for the first round when that takes no time: the result of each of the nine nodes is just its middle.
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
