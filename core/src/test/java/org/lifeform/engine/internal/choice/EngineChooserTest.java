package org.lifeform.engine.internal.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.engine.EngineKind.AUTO;
import static org.lifeform.engine.EngineKind.DENSE;
import static org.lifeform.engine.EngineKind.HASH;
import static org.lifeform.engine.EngineKind.SIMPLE;
import static org.lifeform.engine.EngineKind.TILED;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.internal.Engine;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class EngineChooserTest {
    private static final Rule FRIENDLY = Rule.of(CellType.FRIENDLY);
    private static final Board SQUARE = Board.withDeadEdges(1000, 1000);

    private long now;
    private double busyShare = 1;
    private long strideNanos = 1_000_000_000;
    private Pattern held = Pattern.builder(Rule.LIFE).build();

    /** An engine of a given size, each of whose strides takes a set time by the test's clock. */
    private final class Slow implements Engine {
        private final double size;

        Slow(double size) {
            this.size = size;
        }

        @Override
        public BigInteger stride(BigInteger most, BooleanSupplier stop) {
            now += strideNanos;
            return stop.getAsBoolean() ? BigInteger.ZERO : most;
        }

        @Override
        public Load load() {
            return new Load(size, size * busyShare);
        }

        @Override
        public PlacedCells view() {
            return held.cells();
        }

        @Override
        public PlacedCells snapshot() {
            return view();
        }

        @Override
        public void set(long x, long y, int state) {
            throw new AssertionError("the chooser makes no edits");
        }
    }

    private EngineChooser chooser(Rule rule, Board board) {
        return new EngineChooser(rule, board, EngineOptions.defaults().withMemory(100 << 20), () -> now);
    }

    private static Cells soup(int side) {
        return Pattern.random(Rule.LIFE, Board.withDeadEdges(side, side), 0.5, 1)
                .cells()
                .cells();
    }

    @Test
    void theFirstEngineSuitsTheCellsAndTheBoard() {
        assertThat(chooser(Rule.LIFE, SQUARE).first(soup(10))).isEqualTo(SIMPLE);
        assertThat(chooser(Rule.LIFE, SQUARE).first(soup(1000))).isEqualTo(DENSE);
        assertThat(chooser(Rule.LIFE, Board.PLANE).first(soup(200))).isEqualTo(TILED);
        assertThat(chooser(Rule.LIFE, Board.PLANE).first(Quadtrees.of(soup(10))))
                .isEqualTo(HASH);
        assertThat(chooser(Rule.parse("Bosco"), Board.PLANE).first(Quadtrees.of(soup(200))))
                .isEqualTo(TILED);
    }

    @Test
    void aRuleWithNoCircuitGoesToTheEngineThatReallyRunsIt() {
        assertThat(chooser(Rule.parse("LifeSuper"), SQUARE).first(soup(3))).isEqualTo(EngineKind.LOOKUP);
        assertThat(chooser(Rule.parse("LifeSuper"), Board.PLANE).first(soup(3))).isEqualTo(EngineKind.LOOKUP);
        assertThat(chooser(Rule.parse("R20,C0,S5-9,B7-8"), SQUARE).first(soup(3)))
                .isEqualTo(EngineKind.SUMS);
    }

    @Test
    void aBoardIsSteppedWholeOnlyWhileMuchOfItIsBusy() {
        Board large = Board.wrapped(20_000, 20_000);
        assertThat(chooser(Rule.LIFE, large).first(soup(2000))).isEqualTo(TILED);
        EngineChooser chooser = chooser(Rule.LIFE, large);
        chooser.watch(TILED, new Slow(2000), BigInteger.valueOf(100), 1e4, () -> false);
        assertThat(chooser.next(TILED, new Slow(2000), 1e4)).isEqualTo(TILED);
        assertThat(chooser.next(TILED, new Slow(170_000), 1e4)).isEqualTo(DENSE);
        assertThat(chooser(Rule.LIFE, Board.strip(0, 300, Edges.WRAP)).first(soup(300)))
                .isEqualTo(TILED);
    }

    @Test
    void aLongWayLeavesTheSimpleEngine() {
        assertThat(chooser(Rule.LIFE, SQUARE).next(SIMPLE, new Slow(20), 1)).isEqualTo(SIMPLE);
        assertThat(chooser(Rule.LIFE, Board.wrapped(30, 30)).next(SIMPLE, new Slow(20), 1e6))
                .isEqualTo(DENSE);
        assertThat(chooser(Rule.LIFE, Board.wrapped(1_000_000, 1_000_000)).next(SIMPLE, new Slow(20), 1e6))
                .isEqualTo(TILED);
        assertThat(chooser(Rule.LIFE, Board.PLANE).next(SIMPLE, new Slow(20), 1e12))
                .isEqualTo(HASH);
        assertThat(chooser(Rule.parse("Bosco"), Board.PLANE).next(SIMPLE, new Slow(20), 1e12))
                .isEqualTo(TILED);
    }

    @Test
    void hashHandsBackWhenItFallsBehindAndIsTriedAgainLater() {
        EngineChooser chooser = chooser(Rule.LIFE, Board.PLANE);
        Engine engine = new Slow(100);
        assertThat(chooser.next(TILED, engine, 1e5)).isEqualTo(HASH);
        assertThat(chooser.watch(HASH, engine, BigInteger.TEN, 1e5, () -> false))
                .isZero();
        assertThat(chooser.next(HASH, engine, 1e5)).isEqualTo(TILED);
        for (int second = 0; second < 3; second++) {
            assertThat(chooser.next(TILED, engine, 1e5)).isEqualTo(TILED);
            chooser.watch(TILED, engine, BigInteger.TEN, 1e5, () -> false);
        }
        assertThat(chooser.next(TILED, engine, 1e5)).isEqualTo(HASH);
    }

    @Test
    void aDenseBoardIsTriedInTiledEachTimeALongRunDoubles() {
        EngineChooser chooser = chooser(Rule.LIFE, SQUARE);
        Engine engine = new Slow(250);
        List<EngineKind> chosen = new ArrayList<>();
        for (int second = 0; second < 5; second++) {
            assertThat(chooser.next(DENSE, engine, 1)).isEqualTo(DENSE);
            chosen.add(chooser.next(DENSE, engine, 1e9));
            chooser.watch(DENSE, engine, BigInteger.TEN, 1e9, () -> false);
        }
        assertThat(chosen).containsExactly(DENSE, TILED, TILED, DENSE, TILED);
    }

    @Test
    void aPatternOfCopiesIsTriedInHashThoughTheWayIsShort() {
        EngineChooser chooser = chooser(Rule.LIFE, Board.PLANE);
        Engine engine = new Slow(1000);
        held = Pattern.random(Rule.LIFE, Board.withDeadEdges(2000, 2000), 0.5, 1);
        chooser.watch(TILED, engine, BigInteger.TEN, 1e4, () -> false);
        assertThat(chooser.next(TILED, engine, 1e4)).isEqualTo(TILED);
        held = Pattern.random(Rule.LIFE, Board.withDeadEdges(2000, 2000), 1, 1);
        chooser.watch(TILED, engine, BigInteger.TEN, 1e4, () -> false);
        assertThat(chooser.next(TILED, engine, 1e4)).isEqualTo(HASH);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 100, HASH", "1, 100, TILED", "0.1, 2000, TILED"})
    void aSlowRunIsTriedInHashIfItHasMostlySettledIntoFewCells(double busy, int side, EngineKind expected) {
        EngineChooser chooser = chooser(Rule.LIFE, Board.PLANE);
        Engine engine = new Slow(1000);
        busyShare = busy;
        held = Pattern.random(Rule.LIFE, Board.withDeadEdges(side, side), 0.5, 1);
        chooser.watch(TILED, engine, BigInteger.valueOf(2000), 1e4, () -> false);
        assertThat(chooser.next(TILED, engine, 1e4)).isEqualTo(expected);
    }

    @Test
    void anEngineThatIsFullMakesWayOnlyForOneWithRoom() {
        assertThat(chooser(FRIENDLY, SQUARE).instead(SIMPLE, new Slow(500_000))).isEqualTo(DENSE);
        assertThat(chooser(Rule.LIFE, Board.PLANE).instead(HASH, new Slow(10))).isEqualTo(TILED);
        assertThat(chooser(Rule.LIFE, Board.PLANE).instead(HASH, new Slow(1e9))).isEqualTo(HASH);
    }

    @Test
    void aSearchGoesToHashForCopiesUnlessAnEngineWasNamed() {
        EngineChooser chooser = chooser(Rule.LIFE, Board.PLANE);
        assertThat(chooser.suitsHash(1000, 10)).isTrue();
        assertThat(chooser.suitsHash(1000, 900)).isFalse();
        assertThat(chooser(Rule.LIFE, SQUARE).suitsHash(1000, 10)).isFalse();
        assertThat(chooser.forSearch(TILED, true).engine()).isEqualTo(HASH);
        assertThat(chooser.forSearch(HASH, false).engine()).isEqualTo(AUTO);
        EngineOptions named = EngineOptions.defaults().withEngine(SIMPLE);
        assertThat(new EngineChooser(Rule.LIFE, Board.PLANE, named, () -> now)
                        .forSearch(SIMPLE, true)
                        .engine())
                .isEqualTo(SIMPLE);
    }

    @ParameterizedTest
    @CsvSource({"2o$2o!, TILED", "b2o$2o$bo!, HASH"})
    void aPatternThatHasGrownInHashStaysThereOnlyIfItIsBusy(String part, EngineKind wanted) {
        Pattern one = Patterns.parse("x = 3, y = 3\n" + part);
        Pattern.Builder copies = Pattern.builder(Rule.LIFE);
        for (int cell = 0; cell < 9 * 1000; cell++) {
            copies.set(cell / 9 * 96L + cell % 3, cell / 3 % 3, one.get(cell % 3, cell / 3 % 3));
        }
        held = copies.build();
        strideNanos = 500_000_000;
        EngineChooser chooser = chooser(Rule.LIFE, Board.PLANE);
        assertThat(chooser.next(TILED, new Slow(1), 1e7)).isEqualTo(HASH);

        Engine grown = new Slow(1000);
        chooser.watch(HASH, grown, BigInteger.TEN, 1e7, () -> false);

        assertThat(chooser.next(HASH, grown, 1e7)).isEqualTo(wanted);
    }
}
