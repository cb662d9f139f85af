package org.lifeform.analysis.internal.search;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;

/**
 * Runs a pattern forward until {@link Settling} can prove how it ends, reading the cells of as few generations as it
 * can.
 *
 * <p>Repeats are found by the method of baby steps and giant steps. Around generation t, the search takes a hash of the
 * cells, called a fingerprint, once every √t generations. Now and then it stops at a checkpoint and hashes √t
 * generations in a row. Whatever the period, one of those hashes matches an earlier one.
 *
 * <p>A pattern with escaping spaceships never repeats as a whole. So at each checkpoint the search also records the
 * population over a window of consecutive generations, and if that is periodic, tries to split the pattern into
 * objects.
 */
public final class Search {
    private static final int LEAST_STRIDE = 8;

    private static final int FIRST_CHECKPOINT = 128;
    private static final int MOST_FINGERPRINTS = 1 << 20;

    /** A fall in population is ignored before this generation, because a young pattern's population swings widely. */
    private static final int FIRST_TIME_OF_FALL = 256;

    /** A pattern with more blocks of 64 by 64 cells than this is hashed less often, since hashing it is slow. */
    private static final int LARGE = 2048;

    /** A large pattern is hashed once in this many generations, which is a multiple of all the common periods. */
    private static final int LARGE_STRIDE = 840;

    /**
     * While a pattern has at most this many blocks of 64 by 64 cells, each generation that is read is also kept. The
     * copies speed up the later search for the exact generation at which the pattern settled.
     */
    private static final int SMALL = 128;

    private static final int MOST_KEPT = 1024;

    /** A pattern with more blocks of 64 by 64 cells than this is seldom hashed while it grows faster than linearly. */
    private static final int LEAST_SURGING = 256;

    /** An ordinary check for a periodic population covers at most this many consecutive generations. */
    private static final int LONGEST_WINDOW = 4096;

    private static final int LEAST_FINAL_WINDOW = 256;

    /** An ordinary check for a periodic population may cost at most this many blocks of cells times generations. */
    private static final int WINDOW_WORK = 1 << 21;

    /** From this generation on, the population is also recorded over long stretches, to find guns of long period. */
    private static final int FIRST_LONG_WINDOW = 2048;

    private static final int LONGEST_LONG_WINDOW = 1 << 15;

    /** The most work, in blocks of cells times generations, that all the looks for a gun of long period may cost. */
    private static final int LONG_WINDOWS_WORK = 1 << 25;

    private static final int MOST_CELLS_FOR_LAST_TRY = 100_000;
    private static final int LONGEST_PERIOD_IN_LAST_TRY = 1024;

    private final Pattern start;
    private final long limit;
    private final SearchRun run;
    private final Settling settling;
    private final Checkpoints checkpoints;
    private final Map<Long, Long> timesOfFingerprints = new HashMap<>();

    private final NavigableMap<Long, Long> populationsAtCheckpoints = new TreeMap<>();

    private Pattern latest;
    private long population;
    private long peak;
    private boolean hasFallen;
    private long populationAtCheckpoint;

    /** Whether the pattern is large and has grown more since the last checkpoint than linear growth would explain. */
    private boolean surging;

    private long mostBlocks;
    private long longWindowsWorkLeft = LONG_WINDOWS_WORK;

    private long nextEarlyCheckpoint = FIRST_CHECKPOINT;
    private int kept;
    private @Nullable Trend growth;
    private @Nullable Settled settled;

    public Search(Pattern start, long limit, Stepper stepper) {
        this.start = start;
        this.limit = limit;
        this.latest = start;
        this.checkpoints = new Checkpoints(start, stepper);
        this.settling = new Settling(start, checkpoints, stepper);
        this.run = new SearchRun(start, limit, stepper);
    }

    /** Runs the search, and returns how the pattern settles, or null if it has not settled by the generation limit. */
    public @Nullable Settled run() {
        try (run) {
            read();
            run.chooseEngine();
            boolean isLast = false;
            for (long checkpoint = 0; isOpen() && !isLast; ) {
                strideTo(checkpoint);
                isLast = run.time >= limit;
                checkpoints.keep(run.time, latest);
                surging = run.time > 0 && run.blocks > LEAST_SURGING && population > 1.7 * populationAtCheckpoint;
                populationAtCheckpoint = population;
                populationsAtCheckpoints.put(run.time, population);
                examine(isLast);
                run.chooseEngine();
                checkpoint = Math.min(limit, Math.max(FIRST_CHECKPOINT, run.time + run.time / 2));
            }
        }
        // The search may have run past the generation limit, but a pattern that settled only then does not count.
        BigInteger last = start.generation().add(BigInteger.valueOf(limit));
        return settled != null && settled.cells().generation().compareTo(last) <= 0 ? settled : null;
    }

    /** Returns what was seen of a pattern for which {@link #run} returned null. */
    public Unsettled unsettled() {
        boolean reachedLimit = run.time >= limit;
        Pattern end = reachedLimit ? checkpoints.at(limit) : latest;
        return new Unsettled(
                end,
                end.generation().subtract(start.generation()).longValue(),
                limit,
                checkpoints,
                populationsAtCheckpoints,
                hasFallen,
                settled == null ? growth : null,
                settling.meetingAfter(run.time),
                reachedLimit ? null : run.obstacle);
    }

    private boolean isOpen() {
        return settled == null && run.obstacle == null;
    }

    private long stride() {
        return Math.max(LEAST_STRIDE, Long.highestOneBit((long) Math.sqrt((double) run.time)));
    }

    /**
     * Advances to the given generation, hashing the cells now and then. It stops early if the population has just
     * stopped changing, since the pattern may then have settled.
     */
    private void strideTo(long checkpoint) {
        boolean wasAtRest = true;
        while (isOpen() && run.time < checkpoint) {
            long stride = run.blocks > LARGE ? LARGE_STRIDE : stride();
            // Few generations are stepped at a time early on, since a young pattern's cost can change quickly.
            long wanted = Math.min(stride - run.time % stride, LEAST_STRIDE + run.time / 4);
            // A growing pattern cannot repeat, so the generations before the next checkpoint need not be hashed.
            boolean skips = growth != null || surging;
            long before = population;
            if (run.advance(Math.min(skips ? checkpoint : wanted, checkpoint - run.time), growth != null)) {
                read();
            }
            if (population == before && !wasAtRest && run.time >= nextEarlyCheckpoint) {
                nextEarlyCheckpoint = run.time + run.time / 8;
                return;
            }
            wasAtRest = population == before;
        }
    }

    /** Hashes the cells of the current generation. If an earlier one had the same hash, checks for a true repeat. */
    private void read() {
        long time = run.time;
        latest = run.snapshot();
        notePopulation();

        Scan scan = run.scan(latest);
        if (scan == null) {
            return;
        }
        if (scan.blocks <= SMALL && kept++ < MOST_KEPT) {
            checkpoints.keep(time, latest);
        }
        if (population == 0 && start.rule().isQuiescent()) {
            settled = settling.death(time);
            return;
        }
        if (timesOfFingerprints.size() == MOST_FINGERPRINTS) {
            timesOfFingerprints.clear();
        }
        Long earlier = timesOfFingerprints.put(scan.fingerprint, time);
        if (earlier != null) {
            checkpoints.keep(time, latest);
            settled = settling.repeat(earlier, time);
        }
    }

    private void notePopulation() {
        population = run.population();
        if (run.time >= FIRST_TIME_OF_FALL) {
            hasFallen |= population < Unsettled.DEEP_FALL * peak;
            peak = Math.max(peak, population);
        }
        if (growth != null && growth.populationAt(run.time) != population) {
            growth = null;
        }
    }

    /**
     * Steps through a run of consecutive generations and looks at their populations. A steady rise is recorded as
     * growth. If the population is periodic, this tries to prove that the pattern has settled into separate objects.
     */
    private void examine(boolean isLast) {
        if (surging && !isLast) {
            return;
        }
        int window = (int) window(isLast);
        Trend trend = follow(window);
        if (trend != null && trend.growth() > 0 && !start.board().isBounded()) {
            growth = trend;
        } else if (trend != null && trend.growth() == 0) {
            checkpoints.keep(run.time, latest);
            settled = settling.separateObjects(run.time, trend.period(), 4L * window);
        } else if (isLast
                && isOpen()
                && growth == null
                && !surging
                && population <= Math.min(MOST_CELLS_FOR_LAST_TRY, 2 * populationAtCheckpoint + SMALL)) {
            // The population may look irregular only because settled objects have many periods, so try a split.
            checkpoints.keep(run.time, latest);
            settled = settling.separateObjects(run.time, 1, LONGEST_PERIOD_IN_LAST_TRY);
        }
        lookForLongPeriod();
    }

    /** Looks for a gun or a puffer of long period, if the pattern keeps spreading but no steady growth is seen. */
    private void lookForLongPeriod() {
        boolean spreads = run.blocks > mostBlocks && !start.board().isBounded();
        mostBlocks = Math.max(mostBlocks, run.blocks);
        long window = Math.min(run.time, LONGEST_LONG_WINDOW);
        if (spreads
                && growth == null
                && !surging
                && run.time >= FIRST_LONG_WINDOW
                && window * run.blocks <= longWindowsWorkLeft) {
            longWindowsWorkLeft -= window * run.blocks;
            Trend trend = follow((int) window);
            growth = trend != null && trend.growth() > 0 ? trend : null;
        }
    }

    /** Steps some generations one at a time, and returns how their population repeats or rises, if it does either. */
    private @Nullable Trend follow(int window) {
        long babySteps = growth != null || run.blocks > LARGE ? LEAST_STRIDE : stride();
        long[] populations = new long[window];
        long first = run.time + 1;
        for (int known = 1; known <= Math.max(babySteps, window) && isOpen() && run.advance(1, false); known++) {
            if (known <= window) {
                populations[known - 1] = run.population();
            }
            if (known <= babySteps || run.time % stride() == 0 || known == window) {
                read();
            }
        }
        return isOpen() ? Trend.of(first, populations) : null;
    }

    /**
     * Returns how many consecutive generations to check next for a periodic population. It is 0 where the check would
     * be useless, as on a board with dead edges, where nothing can escape or grow for ever.
     */
    private long window(boolean isLast) {
        Board board = start.board();
        if (growth != null || surging || (board.isBounded() && (board.edges() == Edges.DEAD || run.blocks > SMALL))) {
            return 0;
        }

        long wanted = Math.max(Math.max(4 * stride(), run.time / 16), isLast ? LEAST_FINAL_WINDOW : 0);
        return Math.min(Math.min(wanted, LONGEST_WINDOW), WINDOW_WORK / Math.max(1, run.blocks));
    }
}
