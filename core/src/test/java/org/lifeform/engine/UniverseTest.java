package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.pattern.internal.Region;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class UniverseTest {
    private static final String[] GLIDER = {".O.", "..O", "OOO"};
    private static final String[] R_PENTOMINO = {".OO", "OO.", ".O."};

    private static Universe universe(Pattern pattern, EngineKind kind) {
        return Universe.of(pattern, EngineOptions.defaults().withEngine(kind));
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "TILED", "HASH"})
    void theRPentominoHasItsPublishedPopulation(EngineKind kind) {
        try (Universe universe = universe(Samples.picture(Rule.LIFE, -1, -1, R_PENTOMINO), kind)) {
            universe.advance(1103);
            assertThat(universe.population()).isEqualTo(116);
            assertThat(universe.generation()).isEqualTo(1103);
            assertThat(universe.kernel()).isNotEqualTo("none");
        }
    }

    @Test
    void aGliderTravelsPast64BitsAndCanStillBeReadAsBlocks() {
        BigInteger far = BigInteger.TEN.pow(30);
        Universe universe = Universe.of(Samples.picture(Rule.LIFE, 0, 0, GLIDER));
        universe.advance(far.shiftLeft(2), () -> false);
        BigInteger three = BigInteger.valueOf(3);
        assertThat(universe.bounds()).contains(new Bounds(far, far, three, three));
        Pattern back = universe.snapshot().moved(far.negate(), far.negate());
        assertThat(Samples.listed(back.cells()))
                .isEqualTo(
                        Samples.listed(Samples.picture(Rule.LIFE, 0, 0, GLIDER).cells()));
        assertThat(universe.read(new Viewport(far, far, 3, 3, 0)).state(1, 0)).isEqualTo(1);
    }

    @Test
    void aGliderLapsAWrappedBoardAnyNumberOfTimes() {
        Universe universe = Universe.of(Samples.picture(Rule.LIFE, 0, 0, GLIDER).withBoard(Board.wrapped(50, 30)));
        universe.advance(4 * 1_000_000_000_007L);
        assertThat(universe.bounds()).contains(Bounds.of(7, 17, 3, 3));
    }

    @Test
    void aHugeEmptyBoardCostsNothing() {
        Universe universe =
                Universe.of(Samples.picture(Rule.LIFE, 0, 0, GLIDER).withBoard(Board.wrapped(1_000_000, 1_000_000)));
        universe.advance(4000);
        assertThat(universe.bounds()).contains(Bounds.of(1000, 1000, 3, 3));
    }

    @Test
    void autoHandsOverFromTiledToHashInMidRun() {
        Pattern soup =
                Pattern.random(Rule.LIFE, Board.withDeadEdges(100, 100), 0.4, 1).withBoard(Board.PLANE);
        Universe auto = Universe.of(soup);
        auto.advance(100);
        assertThat(auto.engine()).isEqualTo(EngineKind.TILED);
        auto.advance(1L << 40);
        assertThat(auto.engine()).isEqualTo(EngineKind.HASH);
        Universe hash = universe(soup, EngineKind.HASH);
        hash.advance(100 + (1L << 40));
        Samples.assertSameCells(auto.snapshot().cells(), hash.snapshot().cells(), Rule.LIFE);
    }

    @Test
    void autoChoosesForTheWholeOfARunThatIsMadeInShortAdvances() {
        Pattern soup =
                Pattern.random(Rule.LIFE, Board.withDeadEdges(100, 100), 0.4, 1).withBoard(Board.PLANE);
        Universe auto = Universe.of(soup);
        auto.expect(BigInteger.valueOf(100));
        auto.advance(10);
        assertThat(auto.engine()).isEqualTo(EngineKind.TILED);
        auto.expect(BigInteger.ONE.shiftLeft(40));
        auto.advance(10);
        assertThat(auto.engine()).isEqualTo(EngineKind.HASH);
        assertThat(auto.generation()).isEqualTo(20);
        Universe simple = universe(soup, EngineKind.SIMPLE);
        simple.advance(20);
        Samples.assertSameCells(auto.snapshot().cells(), simple.snapshot().cells(), Rule.LIFE);
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "SIMPLE", "TILED", "HASH"})
    void outgrowingMemoryLeavesTheLastWholeGeneration(EngineKind kind) {
        Rule explosive = Rule.of(CellType.named("Seeds").born(2).build());
        Pattern seed = Samples.picture(explosive, 0, 0, "OO.O", "O..O", ".O.O", "O...");
        Universe universe =
                Universe.of(seed, EngineOptions.defaults().withEngine(kind).withMemory(40_000));
        assertThatThrownBy(() -> universe.advance(1_000_000))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining("memory limit of 40 KB");
        assertThat(universe.generation()).isPositive();
        Universe roomy = universe(seed, EngineKind.TILED);
        roomy.advance(universe.generation().longValueExact());
        Samples.assertSameCells(universe.snapshot().cells(), roomy.snapshot().cells(), explosive);
    }

    @Test
    @Timeout(120)
    void anExplosionWithFarToGoIsLeftToTiledAndEndsAtItsLimit() {
        Rule explosive = Rule.of(CellType.named("Seeds").born(2).build());
        Universe universe = Universe.of(
                Samples.picture(explosive, 0, 0, "OO.O", "O..O", ".O.O", "O..."),
                EngineOptions.defaults().withMemory(6 << 20));
        assertThatThrownBy(() -> universe.advance(1_000_000_000)).hasMessageContaining("outgrown the tiled engine");
    }

    /** The R-pentomino settles at generation 1103 with 116 cells. */
    @ParameterizedTest
    @EnumSource(names = {"TILED", "HASH", "SIMPLE"})
    void aMonitorThatThrowsLeavesAWholeGeneration(EngineKind engine) {
        Universe universe = Universe.of(
                Samples.picture(Rule.LIFE, 0, 0, R_PENTOMINO),
                EngineOptions.defaults().withEngine(engine));
        AtomicInteger asked = new AtomicInteger();
        assertThatThrownBy(() -> universe.advance(BigInteger.valueOf(1103), () -> {
                    if (asked.incrementAndGet() == 5) {
                        throw new IllegalStateException("from the monitor");
                    }
                    return false;
                }))
                .hasMessage("from the monitor");
        universe.advance(1102 - universe.generation().intValue());
        assertThat(universe.population()).isNotEqualTo(116);
        universe.advance(1);
        assertThat(universe.population()).isEqualTo(116);
    }

    @Test
    void aCancelledRunGoesOnToTheSameResult() {
        Pattern soup = Pattern.random(Rule.LIFE, Board.wrapped(300, 200), 0.5, 2);
        Universe interrupted = Universe.of(soup);
        AtomicInteger asked = new AtomicInteger();
        assertThat(interrupted.advance(BigInteger.valueOf(30_000), () -> asked.incrementAndGet() > 1))
                .isFalse();
        assertThat(interrupted.generation().intValue()).isBetween(1, 29_999);
        Universe resumed = Universe.of(interrupted.snapshot());
        resumed.advance(30_000 - resumed.generation().intValue());
        Universe straight = Universe.of(soup);
        straight.advance(30_000);
        Samples.assertSameCells(resumed.snapshot().cells(), straight.snapshot().cells(), Rule.LIFE);
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "SIMPLE", "TILED", "HASH", "STREAM"})
    void aGliderSavedFarAwayGoesOn(EngineKind kind) {
        Universe far = universe(Samples.picture(Rule.LIFE, 0, 0, GLIDER), EngineKind.HASH);
        far.advance(BigInteger.TWO.pow(70), () -> false);
        Universe reopened =
                universe(Patterns.parse(Patterns.toText(far.snapshot(), Format.MACROCELL, warning -> {})), kind);
        reopened.advance(4);
        BigInteger corner = BigInteger.TWO.pow(68).add(BigInteger.ONE);
        assertThat(reopened.bounds())
                .contains(new Bounds(corner, corner, BigInteger.valueOf(3), BigInteger.valueOf(3)));
    }

    @Test
    void anEngineThatCannotDoTheJobSaysWhy() {
        Pattern plane = Samples.picture(Rule.LIFE, 0, 0, GLIDER);
        Pattern board = plane.withBoard(Board.wrapped(9, 9));
        assertThatThrownBy(() -> universe(plane, EngineKind.DENSE)).hasMessageContaining("needs a board");
        assertThatThrownBy(() -> universe(board, EngineKind.LOOKUP)).hasMessageContaining("only large rule tables");
        assertThatThrownBy(() -> universe(board, EngineKind.SUMS)).hasMessageContaining("only rules with weights");
        assertThatThrownBy(() -> universe(board, EngineKind.HASH)).hasMessageContaining("bounded board");
        assertThatThrownBy(() -> universe(plane.withRule(Rule.parse("Bosco")), EngineKind.HASH))
                .hasMessageContaining("reaches range 5");
        assertThatThrownBy(() -> Universe.of(Pattern.random(Rule.LIFE, Board.wrapped(1 << 20, 1 << 20), 0.5, 1)))
                .hasMessageContaining("memory limit");
    }

    /** Compares with counting the cells under each pixel, for every kind of storage. */
    @Property(seed = "8", tries = 40, shrinking = ShrinkingMode.OFF)
    void framesShowWhatIsThere(@ForAll Random random) {
        Rule rule = Samples.anyRule(random, 1);
        EngineKind kind = EngineKind.values()[random.nextInt(EngineKind.LOOKUP.ordinal())];
        int corner = kind == EngineKind.DENSE ? 0 : -70;
        Pattern pattern = Samples.scatter(Pattern.builder(rule), rule, random, corner, corner, 150, 100)
                .build();
        Universe universe =
                universe(kind == EngineKind.DENSE ? pattern.withBoard(Board.withDeadEdges(150, 100)) : pattern, kind);
        int shrink = random.nextInt(9);
        int span = 1 << shrink;
        int left = (random.nextInt(100) - 80) >> shrink << shrink;
        int top = (random.nextInt(100) - 80) >> shrink << shrink;
        int pixels = 1 + 100 / span;
        Frame frame =
                universe.read(new Viewport(BigInteger.valueOf(left), BigInteger.valueOf(top), pixels, pixels, shrink));
        for (int pixel = 0; pixel < pixels * pixels; pixel++) {
            List<Integer> states = new ArrayList<>();
            for (int cell = 0; cell < span * span; cell++) {
                states.add(pattern.get(
                        left + pixel % pixels * span + cell % span, top + pixel / pixels * span + cell / span));
            }
            long live = states.stream().filter(rule::isAlive).count();
            int shown = frame.state(pixel % pixels, pixel / pixels);
            assertThat(frame.density(pixel % pixels, pixel / pixels))
                    .isEqualTo((int) Math.ceil(255.0 * live / states.size()));
            assertThat(states).contains(shown);
            assertThat(rule.isAlive(shown)).isEqualTo(live > 0);
            assertThat(shown == 0).isEqualTo(states.stream().allMatch(state -> state == 0));
        }
    }

    @Test
    void aFewCellsOnALargeBoardSkipTheirLaps() {
        Pattern blinker = Patterns.parse("3o!")
                .moved(BigInteger.valueOf(5), BigInteger.valueOf(5))
                .withBoard(Board.withDeadEdges(15_000, 15_000));
        try (Universe universe = Universe.of(blinker)) {
            universe.advance(1_000_000_001);
            assertThat(universe.bounds()).contains(Bounds.of(6, 4, 1, 3));
        }
    }

    /** The glider goes once round the strip in 120 generations, but never comes back along it. */
    @Test
    void aStripSkipsWholePeriodsOnlyIfNothingEscapes() {
        Board strip = Board.strip(0, 30, Edges.WRAP);
        try (Universe pulsar = Universe.of(
                        Patterns.bundled("pulsar").normalised().moved(0, 5).withBoard(strip));
                Universe glider =
                        Universe.of(Samples.picture(Rule.LIFE, 0, 0, GLIDER).withBoard(strip))) {
            Pattern start = pulsar.snapshot();
            pulsar.advance(3_000_000_000_000L);
            glider.advance(120_000);

            assertThat(pulsar.snapshot()).isEqualTo(start);
            assertThat(glider.bounds()).contains(Bounds.of(30_000, 0, 3, 3));
        }
    }

    @Test
    void autoStartsWhereTheCellsFit() {
        Pattern.Builder cells = Pattern.builder(Rule.LIFE);
        new Random(1).ints(1900, 0, 70 * 70).forEach(cell -> cells.set(cell % 70, cell / 70, 1));
        Pattern soup = cells.build().withBoard(Board.withDeadEdges(70, 70));
        try (Universe tight = Universe.of(soup, EngineOptions.defaults().withMemory(128 << 10));
                Universe simple = universe(soup, EngineKind.SIMPLE)) {
            tight.advance(20);
            simple.advance(20);
            assertThat(tight.snapshot()).isEqualTo(simple.snapshot());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMPLE", "TILED"})
    void cellsThatTravelOutOfReachAreRefusedAndKept(EngineKind kind) {
        Pattern.Builder far = Pattern.builder(Rule.LIFE).set(0, 0, 1);
        long edge = Region.REACH - 400;
        far.set(edge + 1, 0, 1)
                .set(edge + 2, 1, 1)
                .set(edge, 2, 1)
                .set(edge + 1, 2, 1)
                .set(edge + 2, 2, 1);
        try (Universe universe = universe(far.build(), kind)) {
            assertThatThrownBy(() -> universe.advance(4000))
                    .isInstanceOf(LifeException.class)
                    .hasMessageContaining("2^61");
            assertThat(universe.snapshot().population()).isEqualTo(5);
        }
    }
}
