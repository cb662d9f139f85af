package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.hash.HashEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.engine.internal.tiled.TiledEngine;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.CellOrder;
import org.lifeform.rule.internal.Diagram;

class PlaneEnginesTest {
    private static final long MEMORY = 1L << 30;

    /** Edges of tiles, leaves and large nodes, on both sides of 0. */
    private static final long[] CORNERS = {0, 48, -48, 16, -64, 192, -4096, 3L << 40, -(3L << 58)};

    private static Pattern patches(Rule rule, Random random) {
        Pattern.Builder cells = Pattern.builder(rule);
        for (int patch = random.nextInt(2); patch < 2; patch++) {
            long x = CORNERS[random.nextInt(CORNERS.length)] - random.nextInt(12);
            long y = CORNERS[random.nextInt(CORNERS.length)] - random.nextInt(12);
            Samples.scatter(cells, rule, random, x, y, 1 + random.nextInt(12), 1 + random.nextInt(12));
        }
        return cells.build()
                .moved(BigInteger.valueOf(random.nextInt(3) - 1), BigInteger.valueOf(random.nextInt(3) - 1));
    }

    /** Uneven steps, with edits and snapshots between them. */
    private static void compare(Pattern pattern, Engine engine, Random random, int rounds, int longestStep) {
        Rule rule = pattern.rule();
        Engine simple = new SimpleEngine(pattern, MEMORY);
        int generations = 1 + random.nextInt(longestStep);
        for (int round = 0; round < rounds; round++) {
            generations = random.nextInt(3) == 0 ? 1 + random.nextInt(longestStep) : generations;
            PlacedCells before = random.nextBoolean() ? engine.snapshot() : simple.snapshot();
            PlacedCells expectedBefore = simple.snapshot();
            Samples.advance(simple, generations);
            Samples.advance(engine, generations);
            Samples.assertSameCells(engine.view(), simple.view(), rule);
            List<List<BigInteger>> cells =
                    new ArrayList<>(Samples.listed(simple.view()).keySet());
            if (!cells.isEmpty() && random.nextInt(3) == 0) {
                List<BigInteger> near = cells.get(random.nextInt(cells.size()));
                long x = near.get(0).longValue() + random.nextInt(3) - 1;
                long y = near.get(1).longValue() + random.nextInt(3) - 1;
                int state = random.nextInt(rule.stateCount());
                if (!pattern.board().contains(x, y)) {
                    x = near.get(0).longValue();
                    y = near.get(1).longValue();
                }
                simple.set(x, y, state);
                engine.set(x, y, state);
                assertThat(engine.view().stateAt(x, y)).isEqualTo(state);
            }
            Samples.assertSameCells(before, expectedBefore, rule);
        }
        engine.close();
    }

    private static Engine tiled(Pattern pattern, int bits, int threads) {
        return new TiledEngine(
                pattern, BytecodeCompiler.ofWidth(pattern.rule(), Packing.ADJACENT, bits), threads, MEMORY);
    }

    @Property(seed = "5", tries = 50, shrinking = ShrinkingMode.OFF)
    void tiledMatchesSimpleUnderAnyRule(@ForAll Random random) {
        Pattern pattern = patches(Samples.anyRule(random, 10), random);
        int range = pattern.rule().range();
        compare(
                pattern,
                tiled(pattern, 64 << random.nextInt(4), 1 + random.nextInt(4)),
                random,
                range > 3 ? 2 : 3,
                Math.max(1, 9 / range));
    }

    @Property(seed = "6", tries = 50, shrinking = ShrinkingMode.OFF)
    void hashMatchesSimpleUnderAnyRule(@ForAll Random random) {
        Pattern pattern = patches(Samples.anyRule(random, 2), random);
        Kernel kernel = BytecodeCompiler.ofWidth(pattern.rule(), Packing.ADJACENT, 64 << random.nextInt(4));
        compare(pattern, new HashEngine(pattern, kernel, 1, MEMORY, false), random, 3, 11);
    }

    private static Board anyBoard(Random random) {
        int width = 1 + random.nextInt(random.nextBoolean() ? 12 : 150);
        int height = 1 + random.nextInt(random.nextBoolean() ? 12 : 150);
        Edges straight = random.nextBoolean() ? Edges.DEAD : Edges.WRAP;
        Edges edges = Edges.values()[random.nextInt(Edges.values().length)];
        return switch (random.nextInt(8)) {
            case 0 -> Board.strip(width, 0, straight);
            case 1 -> Board.strip(0, height, straight);
            case 2 -> Board.wrapped(width, height).shifted(random.nextInt(width), 0);
            case 3 -> Board.wrapped(width, height).shifted(0, random.nextInt(height));
            case 4 -> Board.of(2 * width, height, Edges.KLEIN).shifted(1, 0);
            default -> Board.of(width, edges == Edges.SPHERE ? width : height, edges);
        };
    }

    /** The cells start in the corners, so that they soon cross every edge. Under Life they also settle there. */
    @Property(seed = "8", tries = 150, shrinking = ShrinkingMode.OFF)
    void tiledMatchesSimpleOnEveryKindOfBoard(@ForAll Random random) {
        boolean settles = random.nextBoolean();
        Rule rule = settles ? Rule.LIFE : Samples.anyRule(random, 4);
        Board board = anyBoard(random);
        Pattern.Builder cells = Pattern.builder(rule);
        for (int corner = 0; corner < 3; corner++) {
            Samples.scatter(
                    cells,
                    rule,
                    random,
                    random.nextInt(2) * board.width() - 7,
                    random.nextInt(2) * board.height() - 7,
                    14,
                    14);
        }
        Pattern pattern = cells.build().withBoard(board);
        compare(pattern, tiled(pattern, 64, 1), random, settles ? 20 : 3, settles ? 20 : Math.max(1, 9 / rule.range()));
    }

    /** Life settles, so here tiles fall asleep and are woken by gliders, edits and changes of step size. */
    @Property(seed = "7", tries = 60, shrinking = ShrinkingMode.OFF)
    void settlingPatternsMatchSimple(@ForAll Random random) {
        Pattern pattern = patches(Rule.LIFE, random);
        Engine engine = random.nextInt(3) > 0
                ? tiled(pattern, 64, 1)
                : new HashEngine(pattern, Plan.kernelOf(Rule.LIFE, Packing.ADJACENT), 1, MEMORY, false);
        compare(pattern, engine, random, 25, random.nextBoolean() ? 3 : 20);
    }

    /** Sparse cells under rules that settle leave some bands of a tile asleep, at every height of tile. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "B3/S23",
                "B3/S23/C3",
                "R2,C0,S5-9,B7-8",
                "R3,C0,S10-19,B14-17",
                "R5,C0,S33-57,B34-45",
                "R7,C0,S64-112,B65-87",
                "R9,C0,S120-360,B165-360",
                "R10,C0,S150-440,B200-440"
            })
    void sleepingBandsMatchADenseBoard(String notation) {
        Rule rule = Rule.parse(notation);
        Random random = new Random(notation.hashCode());
        Pattern.Builder cells = Pattern.builder(rule);
        for (int patch = 0; patch < 12; patch++) {
            int side = 4 + 3 * rule.range();
            Samples.scatter(cells, rule, random, 800 + random.nextInt(400), 800 + random.nextInt(400), side, side);
        }
        Pattern pattern = cells.build();
        try (Engine tiled = tiled(pattern, 64, 2);
                Engine dense = Samples.dense(pattern.withBoard(Board.withDeadEdges(2048, 2048)), 1, MEMORY)) {
            for (int generations : new int[] {24, 7, 6, 5, 18}) {
                Samples.advance(tiled, generations);
                Samples.advance(dense, generations);
                Samples.assertSameCells(tiled.view(), dense.view(), rule);
            }
            assertThat(tiled.view().cells().count(StateSet.OCCUPIED)).isPositive();
        }
    }

    private static Pattern soup(int side) {
        return Pattern.random(Rule.LIFE, Board.withDeadEdges(side, side), 0.4, side)
                .withBoard(Board.PLANE);
    }

    @Test
    void hashCollectsInMidStepAndStillMatchesSimple() {
        Pattern pattern = soup(48);
        HashEngine hash = new HashEngine(pattern, Plan.kernelOf(Rule.LIFE, Packing.ADJACENT), 1, 40_000, false);
        Engine simple = new SimpleEngine(pattern, MEMORY);
        Samples.advance(hash, 700);
        Samples.advance(simple, 700);
        assertThat(hash.collections()).isGreaterThan(10);
        Samples.assertSameCells(hash.view(), simple.view(), Rule.LIFE);
        hash.releaseSpareMemory();
        Samples.advance(hash, 9);
        Samples.advance(simple, 9);
        Samples.assertSameCells(hash.view(), simple.view(), Rule.LIFE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 4})
    void cancellingInMidStepLosesNothing(int tiledThreads) {
        Pattern pattern = soup(600);
        Random random = new Random(tiledThreads);
        int cancelled = 0;
        try (Engine engine = tiledThreads == 0
                        ? new HashEngine(pattern, Plan.kernelOf(Rule.LIFE, Packing.ADJACENT), 1, MEMORY, false)
                        : tiled(pattern, 64, tiledThreads);
                Engine dense = Samples.dense(
                        pattern.moved(BigInteger.valueOf(320), BigInteger.valueOf(320))
                                .withBoard(Board.withDeadEdges(1240, 1240)),
                        1,
                        MEMORY)) {
            BigInteger left = BigInteger.valueOf(300);
            while (left.signum() > 0) {
                AtomicBoolean asked = new AtomicBoolean();
                left = left.subtract(engine.stride(left, () -> random.nextInt(3) == 0 && !asked.getAndSet(true)));
                cancelled += asked.get() ? 1 : 0;
            }
            Samples.advance(dense, 300);
            PlacedCells expected =
                    new PlacedCells(dense.view().cells(), BigInteger.valueOf(-320), BigInteger.valueOf(-320));
            Samples.assertSameCells(engine.view(), expected, Rule.LIFE);
        }
        assertThat(cancelled).isPositive();
    }

    /** The first question after a collection starts is the collector's; later ones come as the table is refilled. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5, 7, 9, 11})
    void hashCanBeCancelledWhileItMakesRoom(int question) {
        Pattern pattern = soup(500);
        HashEngine hash = new HashEngine(pattern, Plan.kernelOf(Rule.LIFE, Packing.ADJACENT), 1, 2 << 20, false);
        int cancelled = 0;
        try (Engine tiled = tiled(pattern, 64, 1)) {
            for (BigInteger left = BigInteger.valueOf(700); left.signum() > 0; ) {
                int before = hash.collections();
                AtomicInteger asked = new AtomicInteger();
                boolean cancels = cancelled < 3;
                BigInteger done = hash.stride(
                        left, () -> cancels && hash.collections() > before && asked.incrementAndGet() == question);
                left = left.subtract(done);
                Samples.advance(tiled, done.longValue());
                if (done.signum() == 0) {
                    hash.set(cancelled, 7, 1);
                    tiled.set(cancelled++, 7, 1);
                }
            }
            Samples.assertSameCells(hash.view(), tiled.view(), Rule.LIFE);
        }
        assertThat(cancelled).isEqualTo(3);
    }

    @Test
    void tilesFollowGlidersAndNotTheirBoundingBox() {
        Pattern far = Samples.picture(Rule.LIFE, 1_000_000_000_000L, 0, ".O.", "..O", "OOO");
        TiledEngine engine = (TiledEngine) tiled(far, 64, 1);
        for (int[] cell : new int[][] {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
            engine.set(cell[0], cell[1], 1);
        }
        Samples.advance(engine, 100_000);
        assertThat(engine.view().bounds(StateSet.OCCUPIED)).contains(Bounds.of(25_000, 25_000, 1_000_000_000_003L, 3));
        assertThat(engine.load().held()).isLessThan(300);
    }

    /** Gliders leave empty tiles among those of still lifes and edits, so dropping them renumbers the rest many times. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void thousandsOfTilesKeepTheirNeighboursWhenEmptyOnesAreDropped(int threads) {
        Random random = new Random(threads);
        Pattern.Builder cells = Pattern.builder(Rule.LIFE);
        for (int patch = 0; patch < 1500; patch++) {
            Samples.scatter(cells, Rule.LIFE, random, random.nextInt(9000), random.nextInt(9000), 5, 5);
        }
        Pattern pattern = cells.build();
        int drops = 0;
        try (TiledEngine tiled = (TiledEngine) tiled(pattern, 64, threads);
                Engine hash = new HashEngine(pattern, Plan.kernelOf(Rule.LIFE, Packing.ADJACENT), 1, MEMORY, false)) {
            for (int round = 0; round < 24; round++) {
                double before = tiled.load().held();
                for (int edit = 0; edit < 300; edit++) {
                    long x = random.nextInt(20_000);
                    long y = random.nextInt(20_000);
                    tiled.set(x, y, edit % 2);
                    hash.set(x, y, edit % 2);
                }
                // Other threads may finish the step before the caller's has looked for a cancellation.
                long done = tiled.stride(BigInteger.valueOf(8), () -> true).longValue();
                Samples.advance(tiled, 16 - done);
                Samples.advance(hash, 16);
                drops += tiled.load().held() < before ? 1 : 0;
            }
            Samples.assertSameCells(tiled.view(), hash.view(), Rule.LIFE);
        }
        assertThat(drops).isGreaterThan(1);
    }

    @Test
    void tiledGoesOnAfterASnapshotThatTookThePastsMemory() {
        Pattern pattern = soup(90);
        Kernel kernel = BytecodeCompiler.ofWidth(Rule.LIFE, Packing.ADJACENT, 64);
        compare(pattern, new TiledEngine(pattern, kernel, 1, 18_000), new Random(1), 12, 4);
    }

    @Test
    void settledTilesAreLeftAlone() {
        TiledEngine engine = (TiledEngine) tiled(Samples.picture(Rule.LIFE, 46, 47, "OOO....OO", ".......OO"), 64, 1);
        for (int generation = 0; generation < 3; generation++) {
            Samples.advance(engine, 1);
        }
        assertThat(engine.load().busy()).isZero();
        Samples.advance(engine, 1L << 60);
        assertThat(engine.view().bounds(StateSet.OCCUPIED)).contains(Bounds.of(47, 46, 8, 3));
    }

    /** Bit 0 comes straight from one neighbour, while bit 1 takes a circuit of several passes. */
    @ParameterizedTest
    @ValueSource(ints = {0, 4, 5, 7})
    void aPlaneThatOnlyMovesIsReadBeforeItIsReplaced(int neighbour) {
        Diagram diagram = Diagram.of(CellOrder.MOORE_TREE, 4, 0, (summary, cell, state) -> {
            long sum = (summary / 2 + (state ^ state >> 1)) % 5;
            long moved = cell == neighbour ? state % 2 : summary % 2;
            return cell < 8 ? 2 * sum + moved : ~(sum % 2 * 2 + moved);
        });
        Rule rule = Rule.of("Drift", diagram, 4, state -> true, Annotations.NONE);
        Random random = new Random(neighbour);
        Pattern pattern =
                Samples.scatter(Pattern.builder(rule), rule, random, 0, 0, 8, 8).build();
        compare(pattern, tiled(pattern, Long.SIZE, 1), random, 3, 6);
        compare(
                pattern,
                new HashEngine(pattern, BytecodeCompiler.ofWidth(rule, Packing.ADJACENT, Long.SIZE), 1, MEMORY, false),
                random,
                3,
                6);
    }
}
