package org.lifeform.engine.internal.choice;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Engine;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.Rule;

/**
 * The one class that decides which engine {@code auto} uses, from rough costs.
 *
 * <p>A small job stays in {@code simple}, which has nothing to compile. A board then goes to {@code dense}, unless it is
 * so large and empty that {@code simple} stays cheaper. On the plane, what {@code tiled} will cost can be told from its
 * busy tiles, while what {@code hash} will cost cannot be told at all. So {@code hash} is tried when the way is long,
 * and keeps the job as long as it does not fall behind what {@code tiled} would have done.
 */
public final class EngineChooser {
    private static final double COMPILE_NANOS = 6e6;
    private static final double HANDOVER_NANOS = 2e5;
    private static final double SIMPLE_NANOS_PER_NEIGHBOUR = 300;
    private static final double DENSE_NANOS_PER_CELL = 0.01;
    private static final double NANOS_PER_TILE = 40;
    private static final double NANOS_PER_LOOKED_UP_TILE = 4000;
    private static final double GENERATIONS_PER_TILE_STEP = 8;
    private static final double TILES_PER_BLOCK = 2;
    private static final double BYTES_PER_TILE_PLANE = 1100;
    private static final double CELLS_PER_TILE = 400;

    /** A step of the tiled engine costs as much as this many tiles, even with none to step. */
    private static final double LEAST_TILES = 8;

    private static final int MOST_SIMPLE_CELLS = 2000;

    /** Hash pays when the way is this many times the pattern's width, or when tiled would take very long anyway. */
    private static final double LONG_WAY_IN_WIDTHS = 16;

    private static final double VERY_LONG_NANOS = 3e10;
    private static final double WORTH_TRYING_NANOS = 2e7;

    /** A table's small leaves make hash slower to get going. */
    private static final double WORTH_TRYING_A_TABLE_NANOS = 5e8;

    /** How far hash may fall behind: time to warm up, and this share of what tiled would need for the rest. */
    private static final double GRACE_NANOS = 2.5e8;

    private static final double GRACE_SHARE = 0.15;

    /** The most that the share may come to on the first try. It trebles with each try that fails. */
    private static final double FIRST_STAKE_NANOS = 1e9;

    /** Expanding a tree into tiles costs about as much as stepping them this many times. */
    private static final double HANDOVER_GENERATIONS = 100;

    /** The same for reading a frame from all the tiles, which a tree gives almost free. */
    private static final double FRAME_GENERATIONS = 10;

    /** Enough for tiles to fall asleep, and the most that this may cost as a share of the time that hash has had. */
    private static final int TRIAL_GENERATIONS = 32;

    private static final double TRIAL_SHARE = 0.05;
    /** After a failed try, tiled runs this many times as long as the try took before the next. */
    private static final double PATIENCE = 3;

    /** Below these numbers of blocks, and of copies of each, short strides give hash nothing. */
    private static final int FEWEST_BLOCKS_FOR_HASH = 256;

    private static final int COPIES_FOR_HASH = 3;

    private final Rule rule;
    private final Board board;
    private final Engines engines;
    private final EngineOptions options;
    private final LongSupplier clock;
    private final Set<EngineKind> ruledOut = EnumSet.noneOf(EngineKind.class);

    private double simpleNanos;
    private double hashNanos;
    private double hashGenerations;
    private double nanosUntilNextTry;

    /** What a generation would cost in tiled, as last estimated while hash had the cells. */
    private double rivalNanos = NANOS_PER_TILE;

    private boolean hashIsBehind;
    private int failedTries;

    /** The clock counts nanoseconds. */
    public EngineChooser(Rule rule, Board board, EngineOptions options, LongSupplier clock) {
        this.rule = rule;
        this.board = board;
        this.engines = new Engines(rule, board);
        this.options = options;
        this.clock = clock;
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
        if (tree != null && allows(EngineKind.HASH)) {
            rivalNanos = tiledNanos(Engine.Load.of(tree));
            return EngineKind.HASH;
        }
        return forCells(cells.weight());
    }

    /** Tells whether a pattern is mostly copies, which the strides of a search are too short to find out. */
    public boolean suitsHash(long blocks, long distinctBlocks) {
        return allows(EngineKind.HASH)
                && blocks >= FEWEST_BLOCKS_FOR_HASH
                && blocks >= COPIES_FOR_HASH * distinctBlocks;
    }

    /** The options for a search's many short runs, each of which would start slowly if left to choose for itself. */
    public EngineOptions forSearch(EngineKind current, boolean suitsHash) {
        boolean settled = current != EngineKind.SIMPLE && current != EngineKind.HASH;
        EngineKind wanted = suitsHash ? EngineKind.HASH : settled ? current : EngineKind.AUTO;
        return options.engine() == EngineKind.AUTO ? options.withEngine(wanted) : options;
    }

    /** The options for one soup of a search. Hash gains little on it, and each short run would leave megabytes of garbage. */
    public static EngineOptions forSoups() {
        return EngineOptions.defaults().withThreads(1).withEngine(EngineKind.TILED);
    }

    /** Drawing by hand can fill the simple engine without a step being taken. */
    EngineKind afterEdit(Engine simple) {
        EngineKind wanted = forCells(simple.load().held());
        return allows(wanted) ? wanted : EngineKind.SIMPLE;
    }

    private EngineKind forCells(double count) {
        boolean suitsSimple = rule.isQuiescent()
                && engines.plan instanceof Plan.Compiled
                && Engines.fitsSimple(count, options.memory());
        return suitsSimple && count <= MOST_SIMPLE_CELLS ? EngineKind.SIMPLE : forTiles(count / CELLS_PER_TILE);
    }

    /** Chooses between stepping a whole board and stepping only this many tiles of it. */
    private EngineKind forTiles(double busyTiles) {
        boolean suitsDense = allows(EngineKind.DENSE)
                && (!allows(EngineKind.TILED) || denseNanos() < tiledNanos(busyTiles + LEAST_TILES));
        return engines.inPlaceOf(suitsDense ? EngineKind.DENSE : EngineKind.TILED);
    }

    /** The engine for the next stride of a run that has {@code distance} generations to go. */
    EngineKind next(EngineKind kind, Engine engine, double distance) {
        EngineKind wanted = kind;
        if (kind == EngineKind.SIMPLE) {
            double cells = engine.load().held();
            double cost = simpleNanos(cells);
            if (isWorthLeavingSimple(simpleNanos + cost * distance)) {
                wanted = forLoad(new Engine.Load(1 + cells / 100, 1 + cells / 100), distance);
            }
            simpleNanos += cost;
        } else if (kind == EngineKind.HASH) {
            wanted = hashIsBehind ? reconsiderHash(engine, distance) : kind;
        } else if (kind != EngineKind.DENSE) {
            wanted = forLoad(engine.load(), distance);
        }
        return allows(wanted) ? wanted : kind;
    }

    private boolean isWorthLeavingSimple(double nanos) {
        return nanos > COMPILE_NANOS
                || (nanos > HANDOVER_NANOS
                        && engines.plan instanceof Plan.Compiled compiled
                        && compiled.isReady(forTiles(0) == EngineKind.DENSE ? Packing.INTERLEAVED : Packing.ADJACENT));
    }

    private EngineKind forLoad(Engine.Load load, double distance) {
        double tiles = load.held();
        double perGeneration = tiledNanos(load.busy());
        double rest = perGeneration * distance;
        boolean longWay = distance > LONG_WAY_IN_WIDTHS * 48 * Math.sqrt(tiles) || rest > VERY_LONG_NANOS;
        // Cells that hash has failed on, and that fill much of the memory, leave no room for another try.
        boolean crowded =
                failedTries > 0 && 3.0 * tiles * BYTES_PER_TILE_PLANE * rule.planes() > (double) options.memory();
        boolean isBrief =
                rest < (engines.plan instanceof Plan.TableWalk ? WORTH_TRYING_A_TABLE_NANOS : WORTH_TRYING_NANOS);
        if (!allows(EngineKind.HASH) || !longWay || isBrief || nanosUntilNextTry > 0 || crowded) {
            return forTiles(load.busy());
        }
        rivalNanos = tiledNanos(load.busy());
        hashNanos = 0;
        hashGenerations = 0;
        return EngineKind.HASH;
    }

    /** The pattern may have grown since tiled's cost was estimated, in which case hash is not behind after all. */
    private EngineKind reconsiderHash(Engine hash, double distance) {
        hashIsBehind = false;
        Engine.Load tree = hash.load();
        boolean isCheapToTry = tiledNanos(tree) * TRIAL_GENERATIONS < TRIAL_SHARE * hashNanos && fitsTiled(tree);
        rivalNanos = isCheapToTry
                ? Math.max(NANOS_PER_TILE, tiledNanos(busyTiles(hash)))
                : Math.max(rivalNanos, tiledNanos(tree));
        if (hashNanos < 0.75 * allowance(distance)) {
            return EngineKind.HASH;
        }
        if (!fitsTiled(tree)) {
            rivalNanos = Double.POSITIVE_INFINITY;
            return EngineKind.HASH;
        }
        nanosUntilNextTry = PATIENCE * hashNanos;
        failedTries++;
        return forTiles(0);
    }

    /** Most of a pattern may be at rest, which only a trial in tiled can tell. */
    private double busyTiles(Engine hash) {
        try (Engine trial = engines.start(forTiles(0), Pattern.of(rule, hash.view()), options.withThreads(1))) {
            for (int left = TRIAL_GENERATIONS; left > 0; ) {
                left -= trial.stride(BigInteger.valueOf(left), () -> false).intValue();
            }
            return trial.load().busy();
        } catch (LifeException unfit) {
            return Double.POSITIVE_INFINITY;
        }
    }

    /** The time that hash may have taken by the end of its coming stride, which can double its distance. */
    private double allowance(double distance) {
        double stake = Math.min(GRACE_SHARE * rivalNanos * distance, FIRST_STAKE_NANOS * Math.pow(3, failedTries));
        return GRACE_NANOS + stake + rivalNanos * (2 * hashGenerations + HANDOVER_GENERATIONS);
    }

    /** Takes a stride, keeps the accounts, and cuts it short if hash falls behind. */
    BigInteger watch(EngineKind kind, Engine engine, BigInteger most, double distance, BooleanSupplier stop) {
        long start = clock.getAsLong();
        if (kind != EngineKind.HASH || !allows(forTiles(0))) {
            BigInteger done = engine.stride(most, stop);
            nanosUntilNextTry -= (double) (clock.getAsLong() - start);
            return done;
        }
        double allowed = allowance(distance) - hashNanos;
        BigInteger done =
                engine.stride(most, () -> stop.getAsBoolean() || (double) (clock.getAsLong() - start) > allowed);
        hashNanos += (double) (clock.getAsLong() - start);
        // A step of tiled costs the same for one generation as for all that it can take.
        hashGenerations += done.signum() == 0 ? 0 : Math.max(GENERATIONS_PER_TILE_STEP, done.doubleValue());
        hashIsBehind = hashNanos > allowance(distance);
        return done;
    }

    /** Counts a frame in hash's favour, so that a huge pattern stays there while it is watched step by step. */
    void noteFrame(EngineKind kind) {
        if (kind == EngineKind.HASH && Double.isFinite(rivalNanos)) {
            hashNanos -= FRAME_GENERATIONS * rivalNanos;
        }
    }

    /** The engine to try when one has run out of memory, or the same if there is none. */
    EngineKind instead(EngineKind kind, Engine engine) {
        ruleOut(kind);
        EngineKind other = switch (kind) {
            case SIMPLE -> forTiles(engine.load().held() / CELLS_PER_TILE);
            case HASH -> fitsTiled(engine.load()) ? forTiles(0) : kind;
            default -> board.isBounded() ? forTiles(0) : failedTries == 0 ? EngineKind.HASH : kind;
        };
        return allows(other) ? other : kind;
    }

    private boolean fitsTiled(Engine.Load tree) {
        return tree.held() * TILES_PER_BLOCK * BYTES_PER_TILE_PLANE * rule.planes() < (double) options.memory();
    }

    private double simpleNanos(double cells) {
        int width = 2 * rule.range() + 1;
        return SIMPLE_NANOS_PER_NEIGHBOUR * (cells + 1) * width * width;
    }

    private double denseNanos() {
        // A thin board still has its ghosts.
        return DENSE_NANOS_PER_CELL * (board.width() + 192.0) * (board.height() + 16.0) * rule.range() * rule.planes();
    }

    private double tiledNanos(Engine.Load tree) {
        return tiledNanos(tree.busy() * TILES_PER_BLOCK);
    }

    private double tiledNanos(double tiles) {
        return tiles
                * (engines.plan instanceof Plan.TableWalk ? NANOS_PER_LOOKED_UP_TILE : NANOS_PER_TILE * rule.planes());
    }
}
