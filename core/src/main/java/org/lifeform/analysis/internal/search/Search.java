package org.lifeform.analysis.internal.search;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.internal.Findings;
import org.lifeform.analysis.internal.IdentificationWording;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.growth.Breeders;
import org.lifeform.analysis.internal.growth.Source;
import org.lifeform.analysis.internal.growth.Sources;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.engine.internal.choice.EngineChooser;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.tree.Quadtree;

/**
 * Runs a pattern forward, reading as few generations as will do, until {@link Settling} can prove how it ends.
 *
 * <p>At time t it takes a fingerprint every √t generations, and at each checkpoint of √t generations in a row. Whatever
 * the period, one of that row then matches an earlier one: baby steps and giant steps. Escaping ships keep the whole
 * from ever repeating, so at a checkpoint it also follows the population, and takes the pattern apart if that is periodic.
 */
public final class Search {
    private static final int LEAST_STRIDE = 8;
    private static final int GENERATIONS_BETWEEN_TREND_CHECKS = 8;
    private static final int FIRST_CHECKPOINT = 128;
    private static final int LEAST_FINAL_WINDOW = 256;
    private static final int LONGEST_WINDOW = 4096;
    private static final int MOST_FINGERPRINTS = 1 << 20;
    private static final long PROGRESS_NANOS = 200_000_000;

    /** Past this many blocks reading costs more than stepping, and a stride with many divisors replaces the scheme. */
    private static final int LARGE = 2048;

    private static final int LARGE_STRIDE = 840;

    /** Past this many, a generation is gone through only to update its size, or if its population has occurred before. */
    private static final int HUGE = 8192;

    /** The blocks that following the population may read at one checkpoint. */
    private static final int WINDOW_BLOCKS = 1 << 21;

    /** Up to this many blocks, every generation that is read is also kept, which shortens the search back. */
    private static final int SMALL = 128;

    /** From this many blocks on, a pattern that grows faster than linearly is read only at checkpoints. */
    private static final int SURGING = 256;

    private static final int OFFSPRING_LIMIT = 4096;
    private static final int MOST_KEPT = 1024;
    private static final int MOST_FOR_LAST_TRY = 100_000;
    private static final int LONGEST_IN_LAST_TRY = 1024;

    private final Pattern start;
    private final long limit;
    private final Stepper stepper;
    private final EngineChooser chooser;
    private final Monitor monitor;
    private final Settling settling;
    private final Checkpoints checkpoints;
    private final WorkRation ration;
    private final Map<Long, Long> fingerprints = new HashMap<>();

    private final Set<Long> populationsSeen = new HashSet<>();

    private final PopulationRecord populationRecord = new PopulationRecord();
    private final EngineOptions options;

    /** The source of growth, once the search has ended. */
    private @Nullable Source source;

    private Universe universe;
    private long nextScan;
    private long time;
    private long population;
    private long populationAtCheckpoint;

    /** Whether it is large and has grown by more than the half that linear growth adds between checkpoints. */
    private boolean surging;

    private boolean suitsHash;
    private boolean isOfPart;

    private long nextEarlyLook = FIRST_CHECKPOINT;
    private long blocks;
    private int kept;
    private long reported = System.nanoTime();
    private Pattern latest;
    private @Nullable Trend growth;
    private @Nullable Identification answer;

    /** Why the search ended short of the limit. */
    private @Nullable String obstacle;

    public Search(Pattern start, long limit, EngineOptions options, Monitor monitor) {
        this.start = start;
        this.limit = limit;
        this.options = options;
        this.stepper = new Stepper(options, monitor);
        this.chooser = new EngineChooser(start.rule(), start.board(), options, System::nanoTime);
        this.monitor = monitor;
        this.checkpoints = new Checkpoints(start, stepper);
        this.settling = new Settling(start, checkpoints, stepper);
        this.ration = new WorkRation(start.rule(), start.board(), limit);
        this.latest = start;
        this.universe = stepper.start(start);
    }

    public Identification run() {
        Pattern atLimit = null;
        try {
            read();
            for (long checkpoint = 0; isOpen() && atLimit == null; ) {
                strideTo(checkpoint);
                if (isOpen() && time >= limit) {
                    atLimit = time == limit ? latest : checkpoints.at(limit);
                }
                checkpoints.keep(time, latest);
                surging = time > 0 && blocks > SURGING && population > 1.7 * populationAtCheckpoint;
                populationAtCheckpoint = population;
                populationRecord.checkpoint(time, population);
                examine(atLimit != null);
                followChooser();
                checkpoint = Math.min(limit, Math.max(FIRST_CHECKPOINT, time + time / 2));
            }
        } finally {
            universe.close();
        }
        // The proof may have looked past the limit; what happened there is not part of the answer.
        BigInteger last = start.generation().add(BigInteger.valueOf(limit));
        if (answer != null && answer.generation().compareTo(last) <= 0) {
            return answer;
        }
        if (time >= limit) {
            return unsettled(atLimit == null ? checkpoints.at(limit) : atLimit, "");
        }
        return unsettled(
                latest,
                " The search stopped there, short of the limit of " + limit + " generations: " + obstacle + ".");
    }

    private boolean isOpen() {
        return answer == null && obstacle == null;
    }

    private long stride() {
        return Math.max(LEAST_STRIDE, Long.highestOneBit((long) Math.sqrt((double) time)));
    }

    private void followChooser() {
        boolean wasHash = universe.engine() == EngineKind.HASH;
        if (stepper.use(chooser.forSearch(universe.engine(), suitsHash)) && isOpen() && wasHash != suitsHash) {
            Pattern cells = universe.snapshot();
            universe.close();
            universe = stepper.start(cells);
        }
    }

    /** Goes to a checkpoint, or ends sooner if the population has come to rest. */
    private void strideTo(long checkpoint) {
        boolean wasAtRest = true;
        while (isOpen() && time < checkpoint) {
            long stride = blocks > LARGE ? LARGE_STRIDE : stride();
            // What grows does not repeat. Otherwise, no stride is so long that the cost could change much within it.
            boolean skips = growth != null || surging;
            long wanted = skips ? checkpoint - time : Math.min(stride - time % stride, LEAST_STRIDE + time / 4);
            long before = population;
            if (advance(Math.min(wanted, checkpoint - time))) {
                read();
            }
            if (population == before && !wasAtRest && time >= nextEarlyLook) {
                nextEarlyLook = time + time / 8;
                return;
            }
            wasAtRest = population == before;
        }
    }

    private boolean advance(long wanted) {
        long generations = Math.min(wanted, ration.affordableGenerations());
        if (generations == 0) {
            obstacle =
                    "the pattern has grown too large for the work that this limit allows, and a higher one allows more";
            return false;
        }
        try {
            stepper.advance(universe, generations);
        } catch (LifeException outgrown) {
            obstacle = outgrown.getMessage();
            return false;
        }
        ration.spend(generations);
        time += generations;
        if (System.nanoTime() - reported > PROGRESS_NANOS) {
            monitor.progress(universe);
            reported = System.nanoTime();
        }
        return true;
    }

    /** Takes the current generation's fingerprint, and follows up a match. */
    private void read() {
        latest = universe.snapshot();
        if (blocks > HUGE && time < nextScan) {
            population = universe.population().longValue();
            if (population > 0 && populationsSeen.add(population)) {
                notePopulation();
                return;
            }
        }
        nextScan = time + time / 2 + LEAST_STRIDE;
        boolean tooLarge = latest.cells().cells() instanceof Quadtree && WorkRation.isTooLarge(latest);
        Scan scan = tooLarge ? null : new Scan(latest);
        if (scan == null || scan.blocks > Limits.IDENTIFY_BLOCKS) {
            population = latest.population().longValue();
            notePopulation();
            obstacle = "the pattern has grown past the size limit of " + WorkRation.SIZE_LIMIT;
            return;
        }
        blocks = scan.blocks;
        suitsHash = chooser.suitsHash(blocks, scan.distinct.size());
        ration.estimateFrom(scan, suitsHash);
        population = latest.rule().stateCount() == 2
                ? scan.occupied
                : latest.population().longValue();
        notePopulation();
        if (blocks <= SMALL && kept++ < MOST_KEPT) {
            checkpoints.keep(time, latest);
        }
        if (population == 0 && start.rule().isQuiescent()) {
            answer = settling.death(time);
            return;
        }
        if (fingerprints.size() == MOST_FINGERPRINTS) {
            fingerprints.clear();
        }
        Long earlier = fingerprints.put(scan.fingerprint, time);
        if (earlier != null) {
            checkpoints.keep(time, latest);
            answer = settling.repeat(earlier, time);
        }
    }

    private void notePopulation() {
        populationRecord.read(time, population);
        if (growth != null && growth.populationAt(time) != population) {
            growth = null;
        }
    }

    /** Reads generations in a row: first whole, then only their populations, for as long as those may be periodic. */
    private void examine(boolean isLast) {
        if (surging && !isLast) {
            return;
        }
        long whole = growth != null || blocks > LARGE ? LEAST_STRIDE : stride();
        long[] populations = new long[(int) window(isLast)];
        long from = time;
        long end = from + Math.max(whole, populations.length);
        boolean mayHaveTrend = true;
        while (time < end && isOpen()) {
            if (advance(mayHaveTrend ? 1 : end - time) && (time - from <= whole || time == end)) {
                read();
            }
            int known = (int) (time - from);
            if (mayHaveTrend && isOpen() && known <= populations.length) {
                populations[known - 1] = universe.population().longValue();
                mayHaveTrend = known < whole
                        || known % GENERATIONS_BETWEEN_TREND_CHECKS != 0
                        || Trend.mayHold(populations, known);
            }
        }
        Trend trend = isOpen() ? Trend.of(from + 1, populations) : null;
        if (trend != null && trend.growth() > 0 && !start.board().isBounded()) {
            growth = trend;
        } else if (trend != null && trend.growth() == 0) {
            checkpoints.keep(time, latest);
            answer = settling.dispersal(time, trend.period(), 4L * populations.length);
        } else if (isLast
                && isOpen()
                && growth == null
                && !surging
                && population <= Math.min(MOST_FOR_LAST_TRY, 2 * populationAtCheckpoint + SMALL)) {
            // Objects of many different periods have settled, though neither they nor their population repeat in sight.
            checkpoints.keep(time, latest);
            answer = settling.dispersal(time, 1, LONGEST_IN_LAST_TRY);
        }
    }

    /** For how many generations to follow the population. Between dead edges nothing escapes or grows for ever. */
    private long window(boolean isLast) {
        Board board = start.board();
        if (growth != null || surging || (board.isBounded() && (board.edges() == Edges.DEAD || blocks > SMALL))) {
            return 0;
        }
        long wanted = Math.max(Math.max(4 * stride(), time / 16), isLast ? LEAST_FINAL_WINDOW : 0);
        return Math.min(Math.min(wanted, LONGEST_WINDOW), WINDOW_BLOCKS / Math.max(1, blocks));
    }

    private Identification unsettled(Pattern end, String remark) {
        Trend trend = answer == null ? growth : null;
        Optional<BigInteger> fall =
                trend == null ? Optional.empty() : populationRecord.nextFall(end, Math.min(time, limit), stepper);
        trend = fall.isPresent() ? null : trend;
        source = answer == null && fall.isEmpty() ? findSource(trend) : null;
        Findings facts = new Findings(
                trend == null && source == null ? Identification.Kind.STILL_CHANGING : Identification.Kind.GROWING,
                end.generation(),
                end.population());
        facts.source = source;
        facts.motion = source == null ? null : source.motion();
        String sawtooth = fall.map(when -> " It grows for a while, but its population has fallen again by generation "
                        + when + ", as a sawtooth's does.")
                .orElse("");
        facts.trend = trend;
        BigInteger seenFrom = start.generation().add(BigInteger.valueOf(trend == null ? 0 : trend.start()));
        return Identification.of(
                facts,
                IdentificationWording.unsettled(facts, seenFrom) + sawtooth + settling.remarkOnMeeting(time) + remark);
    }

    private @Nullable Source findSource(@Nullable Trend trend) {
        if (!start.board().isPlane() || !Ash.canForm(start.rule(), start.board())) {
            return null;
        }
        OptionalLong early = populationRecord.earlyTimeIfQuadratic();
        try {
            if (trend != null) {
                return Sources.find(checkpoints.at(trend.start()), trend.period(), stepper);
            }
            // What a breeder makes is not itself tried as a breeder.
            return early.isEmpty() || isOfPart
                    ? null
                    : Breeders.find(checkpoints.at(early.getAsLong()), stepper, this::sourceOfPart);
        } catch (LifeException outgrown) {
            return null;
        }
    }

    private @Nullable Source sourceOfPart(Pattern part) {
        Search search = new Search(part, OFFSPRING_LIMIT, options, () -> monitor.isCancelled());
        search.isOfPart = true;
        search.run();
        return search.source;
    }
}
