package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Engine;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.Rule;

/**
 * Decides which engine runs when the user has left the choice to {@code auto}.
 *
 * <p>A small job stays in {@code simple}, which has nothing to compile. Otherwise the cells go to {@code tiled}, or to
 * {@code dense} if so much of a board is changing that stepping all of it is cheaper. Only trying can show whether a
 * dense board has settled, or whether HashLife would be faster. So each time the run has doubled in length there is a
 * <b>review</b>, which tries another engine if that is cheap compared with the time spent and the time still to come.
 */
public final class EngineChooser {
    private static final double COMPILE_NANOS = 6e6;
    private static final double SMALLEST_HANDOVER_NANOS = 2e5;
    private static final int MOST_SIMPLE_CELLS = 2000;

    /** Guesses at how many live cells a tile holds, in a pattern that is large and in one that is small. */
    private static final double CELLS_PER_FULL_TILE = 400;

    private static final double CELLS_PER_SPARSE_TILE = 100;

    /** The fixed overhead of each step of the tiled engine, given as the number of tiles that cost as much. */
    private static final double LEAST_TILES = 8;

    private static final double FIRST_REVIEW_NANOS = 5e7;

    /**
     * Another engine is tried only if the time spent and the time left both exceed this multiple of the trial's cost.
     */
    private static final double PATIENCE = 3;

    /** How long the JIT compiler takes to make the code of another engine fast. */
    private static final double WARM_UP_NANOS = 1e8;

    /** The tiled engine needs this many generations to find the tiles that have settled and stop stepping them. */
    private static final int GENERATIONS_TO_SLEEP = 32;

    /** HashLife is tried at once if the generations to go exceed this multiple of the pattern's width in cells. */
    private static final double LONG_WAY_IN_WIDTHS = 16;

    /** HashLife is also tried at once if the tiled engine would need more than this time to finish the run. */
    private static final double VERY_LONG_NANOS = 3e10;

    /** A pattern of fewer blocks of 64 by 64 cells is not given to HashLife merely because its blocks repeat. */
    private static final int FEWEST_BLOCKS_FOR_HASH = 256;

    private static final int COPIES_FOR_HASH = 3;
    private static final int MIDDLE_CELLS = 600;

    private final Rule rule;
    private final Engines engines;
    private final Costs costs;
    private final EngineOptions options;
    private final LongSupplier clock;
    private final Set<EngineKind> ruledOut = EnumSet.noneOf(EngineKind.class);

    /** The estimated time spent so far in the simple engine. */
    private double simpleNanos;

    /** The measured time spent so far in engines other than simple and HashLife. */
    private double steppingNanos;

    private double nextReviewNanos = FIRST_REVIEW_NANOS;
    private double nextHashTrialNanos;
    private double latestNanosPerGeneration;
    private double generationsInTiled;
    private HashTrial trial;
    private int failedTrials;

    /** Makes a chooser that times the engines with {@code clock}, which returns nanoseconds. */
    public EngineChooser(Rule rule, Board board, EngineOptions options, LongSupplier clock) {
        this.rule = rule;
        this.engines = new Engines(rule, board);
        this.costs = new Costs(rule, board, engines.plan, options.memory());
        this.options = options;
        this.clock = clock;
        this.trial = new HashTrial(costs.tiled(1), 0);
    }

    void ruleOut(EngineKind kind) {
        ruledOut.add(kind);
    }

    private boolean allows(EngineKind kind) {
        return !ruledOut.contains(kind) && engines.objection(kind) == null;
    }

    EngineKind first(Cells cells) {
        if (options.engine() != EngineKind.AUTO) {
            return engines.inPlaceOf(options.engine());
        }
        Quadtree tree = cells.tree();
        return tree != null && allows(EngineKind.HASH)
                ? tryHash(Engine.Load.of(tree).busy() * Costs.TILES_PER_BLOCK)
                : forCells(cells.weight());
    }

    /** Tells whether a pattern is mostly copies of a few blocks of cells, which is what HashLife is good at. */
    public boolean suitsHash(long blocks, long distinctBlocks) {
        return allows(EngineKind.HASH)
                && blocks >= FEWEST_BLOCKS_FOR_HASH
                && blocks >= COPIES_FOR_HASH * distinctBlocks;
    }

    /** Returns options that fix the engine for the many short runs of a search, to save each run a slow start. */
    public EngineOptions forSearch(EngineKind current, boolean suitsHash) {
        boolean isCompiled = engines.isCompiled(Packing.ADJACENT);
        EngineKind kept =
                current == EngineKind.SIMPLE && isCompiled && !allows(EngineKind.DENSE) ? EngineKind.TILED : current;
        boolean settled = kept != EngineKind.SIMPLE && kept != EngineKind.HASH && kept != EngineKind.STREAM;
        EngineKind wanted = suitsHash ? EngineKind.HASH : settled ? kept : EngineKind.AUTO;
        return options.engine() == EngineKind.AUTO ? options.withEngine(wanted) : options;
    }

    /** Returns the options for running one soup. They avoid HashLife, which gains little there and wastes memory. */
    public static EngineOptions forSoups() {
        return EngineOptions.defaults().withThreads(1).withEngine(EngineKind.TILED);
    }

    /** Returns the engine to use after an edit. Drawing alone can add more cells than suit the simple engine. */
    EngineKind afterEdit(Engine simple) {
        EngineKind wanted = forCells(simple.load().held());
        return allows(wanted) ? wanted : EngineKind.SIMPLE;
    }

    private EngineKind forCells(double count) {
        boolean suitsSimple = count <= MOST_SIMPLE_CELLS
                && rule.isQuiescent()
                && engines.plan instanceof Plan.Compiled
                && Engines.fitsSimple(count, options.memory());
        return suitsSimple ? EngineKind.SIMPLE : forTiles(count / CELLS_PER_FULL_TILE);
    }

    /** Chooses the cheaper of stepping the whole board (dense) and stepping only its busy tiles (tiled). */
    private EngineKind forTiles(double busyTiles) {
        boolean suitsDense = allows(EngineKind.DENSE)
                && (!allows(EngineKind.TILED) || costs.dense() < costs.tiled(busyTiles + LEAST_TILES));
        return engines.inPlaceOf(suitsDense ? EngineKind.DENSE : EngineKind.TILED);
    }

    /** Returns the engine for the next stride of a run that has {@code distance} generations to go. */
    EngineKind next(EngineKind kind, Engine engine, double distance) {
        EngineKind wanted = switch (kind) {
            case SIMPLE -> afterSimple(engine.load().held(), distance);
            case DENSE -> afterDense(engine.load().held() * Costs.TILES_PER_BLOCK, distance);
            case HASH ->
                allows(forTiles(0)) && trial.nanos > trial.allowance(distance)
                        ? reconsiderHash(engine, distance)
                        : kind;
            default -> afterTiled(kind, engine, distance);
        };
        return allows(wanted) ? wanted : kind;
    }

    private EngineKind afterSimple(double cells, double distance) {
        double inAll = simpleNanos + costs.simple(cells) * distance;
        simpleNanos += costs.simple(cells);
        double tiles = 1 + cells / CELLS_PER_SPARSE_TILE;
        Packing packing = forTiles(tiles) == EngineKind.DENSE ? Packing.INTERLEAVED : Packing.ADJACENT;
        if (inAll <= (engines.isCompiled(packing) ? SMALLEST_HANDOVER_NANOS : COMPILE_NANOS)) {
            return EngineKind.SIMPLE;
        }
        return mayTryHash(tiles, tiles, distance) && isLongWay(tiles, tiles, distance)
                ? tryHash(tiles)
                : forTiles(tiles);
    }

    /** Now and then moves a board from the dense engine to the tiled one, to find out whether much has settled. */
    private EngineKind afterDense(double tiles, double distance) {
        double trying = WARM_UP_NANOS + 2 * Costs.HANDOVER_GENERATIONS * costs.tiled(tiles);
        if (!costs.fitsTiled(2 * tiles) || !isReviewDue(trying, distance)) {
            return EngineKind.DENSE;
        }
        generationsInTiled = 0;
        return forTiles(0);
    }

    private EngineKind afterTiled(EngineKind kind, Engine engine, double distance) {
        Engine.Load load = engine.load();
        if (mayTryHash(load.held(), load.busy(), distance)
                && (isLongWay(load.held(), load.busy(), distance)
                        || (isReviewDue(Costs.HANDOVER_GENERATIONS * costs.tiled(load.held()), distance)
                                && mayGainFromHash(engine.view().cells(), load, distance)))) {
            return tryHash(load.busy());
        }
        return generationsInTiled < GENERATIONS_TO_SLEEP ? kind : forTiles(load.busy());
    }

    /**
     * Tells whether HashLife is worth trying. It is if the pattern is mostly copies of a few parts, or if it has mostly
     * settled and the rest of the run would take far longer than HashLife needs to cache the future of every part.
     */
    private boolean mayGainFromHash(Cells cells, Engine.Load load, double distance) {
        boolean isMostlySettled = 2 * load.busy() < load.held();
        return (isMostlySettled && latestNanosPerGeneration * distance > PATIENCE * nanosToCache(cells))
                || isMostlyCopies(cells);
    }

    private static double nanosToCache(Cells cells) {
        return WARM_UP_NANOS
                + Costs.HASH_NANOS_PER_CELL * cells.count(StateSet.OCCUPIED).doubleValue();
    }

    /** Tells whether it is time to try another engine at a cost of {@code nanos}. If so, it schedules the next try. */
    private boolean isReviewDue(double nanos, double distance) {
        boolean isDue = steppingNanos >= Math.max(nextReviewNanos, PATIENCE * nanos)
                && latestNanosPerGeneration * distance >= PATIENCE * Math.max(nanos, WARM_UP_NANOS);
        nextReviewNanos = isDue ? 2 * steppingNanos : nextReviewNanos;
        return isDue;
    }

    private boolean mayTryHash(double tiles, double busyTiles, double distance) {
        // After HashLife has once proved too slow, it is tried again only if the cells leave plenty of memory free.
        return allows(EngineKind.HASH)
                && costs.tiled(busyTiles) * distance >= costs.hashStart()
                && steppingNanos >= nextHashTrialNanos
                && (failedTrials == 0 || costs.fitsTiled(3 * tiles));
    }

    private boolean isLongWay(double tiles, double busyTiles, double distance) {
        return distance > LONG_WAY_IN_WIDTHS * 48 * Math.sqrt(tiles)
                || costs.tiled(busyTiles) * distance > VERY_LONG_NANOS;
    }

    /** Tells whether a pattern's blocks are mostly copies. To save time, a large pattern is judged by its middle. */
    private boolean isMostlyCopies(Cells cells) {
        Bounds box = cells.bounds(StateSet.OCCUPIED).orElse(Bounds.of(0, 0, 0, 0));
        long x = box.x().add(box.width().shiftRight(1)).longValue();
        long y = box.y().add(box.height().shiftRight(1)).longValue();
        int[] hashes = blockHashes(cells, new Region(x, y, x, y).widened(MIDDLE_CELLS));
        hashes = hashes.length < FEWEST_BLOCKS_FOR_HASH ? blockHashes(cells, Region.ALL) : hashes;
        return suitsHash(hashes.length, IntStream.of(hashes).distinct().count());
    }

    private static int[] blockHashes(Cells cells, Region region) {
        IntStream.Builder hashes = IntStream.builder();
        cells.forEachBlock(region, (x, y, words) -> {
            if (!Block.isEmpty(words)) {
                hashes.add(Arrays.hashCode(words));
            }
        });
        return hashes.build().toArray();
    }

    private EngineKind tryHash(double busyTiles) {
        trial = new HashTrial(costs.tiled(busyTiles), failedTrials);
        return EngineKind.HASH;
    }

    /**
     * Decides whether to leave HashLife when it seems slower than the tiled engine. The tiled engine's cost is
     * estimated again first, because the pattern may have grown.
     */
    private EngineKind reconsiderHash(Engine hash, double distance) {
        Engine.Load tree = hash.load();
        boolean fits = costs.fitsTiled(tree.held() * Costs.TILES_PER_BLOCK);
        double allBusy = costs.tiled(tree.busy() * Costs.TILES_PER_BLOCK);
        boolean isCheapToMeasure = fits && 2 * PATIENCE * Costs.HANDOVER_GENERATIONS * allBusy < trial.nanos;
        trial.rivalNanos =
                isCheapToMeasure ? costs.tiled(Math.max(1, busyTiles(hash))) : Math.max(trial.rivalNanos, allBusy);
        if (trial.nanos < 0.75 * trial.allowance(distance)) {
            return EngineKind.HASH;
        }
        if (!fits) {
            trial.rivalNanos = Double.POSITIVE_INFINITY;
            return EngineKind.HASH;
        }
        nextHashTrialNanos = steppingNanos + PATIENCE * trial.nanos;
        failedTrials++;
        return forTiles(0);
    }

    /** Counts the tiles that keep changing, by running a copy of HashLife's cells briefly in the tiled engine. */
    private double busyTiles(Engine hash) {
        try (Engine copy = engines.start(forTiles(0), Pattern.of(rule, hash.view()), options.withThreads(1))) {
            for (int left = GENERATIONS_TO_SLEEP; left > 0; ) {
                left -= copy.stride(BigInteger.valueOf(left), () -> false).intValue();
            }
            return copy.load().busy();
        } catch (LifeException unfit) {
            return Double.POSITIVE_INFINITY;
        }
    }

    /** Advances an engine and times it. HashLife is stopped if it falls too far behind the tiled engine's estimate. */
    BigInteger watch(EngineKind kind, Engine engine, BigInteger most, double distance, BooleanSupplier stop) {
        long start = clock.getAsLong();
        if (kind != EngineKind.HASH || !allows(forTiles(0))) {
            BigInteger done = engine.stride(most, stop);
            double took = (double) (clock.getAsLong() - start);
            steppingNanos += took;
            latestNanosPerGeneration = took / Math.max(1, done.doubleValue());
            generationsInTiled += kind == EngineKind.TILED ? done.doubleValue() : 0;
            return done;
        }
        double allowed = trial.allowance(distance) - trial.nanos;
        BigInteger done =
                engine.stride(most, () -> stop.getAsBoolean() || (double) (clock.getAsLong() - start) > allowed);
        trial.noteStride(done, (double) (clock.getAsLong() - start));
        return done;
    }

    void noteFrame(EngineKind kind) {
        if (kind == EngineKind.HASH) {
            trial.noteFrame();
        }
    }

    /** Returns the engine to try after {@code kind} has run out of memory, or {@code kind} if there is no other. */
    EngineKind instead(EngineKind kind, Engine engine) {
        ruleOut(kind);
        EngineKind other = switch (kind) {
            case SIMPLE -> forTiles(engine.load().held() / CELLS_PER_FULL_TILE);
            case HASH -> costs.fitsTiled(engine.load().held() * Costs.TILES_PER_BLOCK) ? forTiles(0) : kind;
            default -> failedTrials == 0 && allows(EngineKind.HASH) ? EngineKind.HASH : forTiles(0);
        };
        return allows(other) ? other : kind;
    }
}
