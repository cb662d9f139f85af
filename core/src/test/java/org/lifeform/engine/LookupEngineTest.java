package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifeform.LifeException;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.lookup.LookupEngine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.format.BoardNotation;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.CellOrder;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.rule.internal.Transition;

class LookupEngineTest {
    private static final long MEMORY = 1 << 30;
    private static final List<String> BOARDS = List.of(
            "P0,0",
            "P70,129",
            "P64,64",
            "T1,1",
            "T1,70",
            "T64,128",
            "T65,66",
            "T130+67,20",
            "T20,130+3",
            "K70*,65",
            "K66,128*+1",
            "C129,64",
            "S70",
            "S64",
            "T0,65",
            "P65,0",
            "T3,0");

    private static Engine lookup(Pattern pattern, int threads, long memory) {
        return new LookupEngine(
                pattern, new TableWalker((Diagram) pattern.rule().behaviour()), threads, memory);
    }

    private static Rule rule(Diagram diagram) {
        Annotations none = new Annotations(Map.of(), Map.of(), Transition.NONE, null, "", null);
        return Rule.of("random", diagram, diagram.states(), state -> true, none);
    }

    /** Most cells keep their state, so that parts fall asleep and are woken again. */
    private static Rule anyTable(Random random, boolean fillsSpace) {
        CellOrder order = CellOrder.values()[random.nextInt(CellOrder.values().length)];
        int states = List.of(2, 5, 16, 140).get(random.nextInt(4));
        long salt = random.nextLong();
        return rule(Diagram.of(order, states, 0, (summary, cell, state) -> {
            long own = cell == order.centre() ? state : summary >> 3;
            long mixed = summary == 0 && state == 0
                    ? 0
                    : new SplittableRandom(salt + ((summary & 7) << 16 | cell << 8 | state)).nextInt(1, 8);
            if (cell < order.size() - 1) {
                return own << 3 | mixed;
            }
            return ~(mixed == 0 ? (fillsSpace ? 1 : 0) : mixed < 3 ? (own + mixed * mixed + 1) % states : own);
        }));
    }

    static IntStream seeds() {
        return IntStream.range(0, 4 * BOARDS.size());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreesWithSimpleAcrossPatchesJoinsAndEdits(int seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Board board = BoardNotation.parse(BOARDS.get(seed % BOARDS.size()));
        Rule rule = anyTable(random, board.isBounded() && seed % 7 == 0);
        Pattern empty = Pattern.builder(rule).build().withBoard(board);
        Pattern.Builder cells = Pattern.builder(rule);
        for (int i = 0; i < 60; i++) {
            cells.set(
                    nearSeam(random, board.width()),
                    nearSeam(random, board.height()),
                    random.nextInt(rule.stateCount()));
        }
        Pattern start = empty.withCells(cells.build().cells());
        try (Engine simple = new SimpleEngine(start, MEMORY);
                Engine lookup = lookup(start, 1, MEMORY)) {
            for (int round = 0; round < 4; round++) {
                PlacedCells expectedBefore = simple.snapshot();
                PlacedCells before = lookup.snapshot();
                long x = nearSeam(random, board.width());
                long y = nearSeam(random, board.height());
                int state = random.nextInt(rule.stateCount());
                int generations = 1 + random.nextInt(4);
                for (Engine engine : List.of(simple, lookup)) {
                    engine.set(x, y, state);
                    Samples.advance(engine, generations);
                }
                Samples.assertSameCells(lookup.view(), simple.view(), rule);
                Samples.assertSameCells(before, expectedBefore, rule);
            }
        }
    }

    /** A column or row close to an edge of the board or of a patch. */
    private static long nearSeam(Random random, int length) {
        long place = 64L * random.nextInt(2) + random.nextInt(8) - 4;
        return length == 0 ? place : Math.floorMod(place, length);
    }

    /** Each cell takes the state of the one to its north-west, so everything moves diagonally. */
    private static Rule drift() {
        return rule(Diagram.of(CellOrder.MOORE_TREE, 6, 0, (summary, cell, state) -> ~state));
    }

    @Test
    void aTravellerLeavesNoPatchesBehind() {
        Pattern start = Pattern.builder(drift()).set(0, 0, 5).build();
        try (Engine engine = lookup(start, 1, 200_000)) {
            Samples.advance(engine, 100_000);

            assertThat(start.withCells(engine.view()))
                    .isEqualTo(Pattern.builder(drift()).set(100_000, 100_000, 5).build());
        }
    }

    @Test
    void threadsTakeASoupRoundATorus() {
        Pattern start = Samples.scatter(Pattern.builder(drift()), drift(), new Random(1), 0, 0, 400, 400)
                .build()
                .withBoard(Board.wrapped(400, 400));
        try (Engine engine = lookup(start, 3, MEMORY)) {
            Samples.advance(engine, 399);
            assertThat(start.withCells(engine.view())).isNotEqualTo(start);
            Samples.advance(engine, 1);

            assertThat(start.withCells(engine.view())).isEqualTo(start);
            assertThat(engine.threads()).isEqualTo(3);
        }
    }

    @Test
    void cellsAtRestTakeAnyDistanceInOneStride() {
        Pattern wire =
                Pattern.builder(Rule.parse("JvN29")).set(0, 0, 9).set(1, 0, 9).build();
        try (Engine engine = lookup(wire, 1, MEMORY)) {
            assertThat(engine.stride(BigInteger.TEN.pow(30), () -> false)).isEqualTo(BigInteger.TEN.pow(30));
            assertThat(wire.withCells(engine.view())).isEqualTo(wire);
        }
    }

    @Test
    void growthPastTheMemoryIsRefusedWithTheCellsWhole() {
        Rule spread =
                rule(Diagram.of(CellOrder.MOORE, 2, 0, (summary, cell, state) -> state > 0 ? ~1 : cell == 8 ? ~0 : 0));
        Pattern start = Pattern.builder(spread).set(0, 0, 1).build();
        try (Engine engine = lookup(start, 1, 100_000)) {
            long[] done = {0};
            assertThatThrownBy(() -> {
                        while (done[0] < 1000) {
                            done[0] +=
                                    engine.stride(BigInteger.TEN, () -> false).longValue();
                        }
                    })
                    .isInstanceOf(LifeException.class)
                    .hasMessageContaining("lookup engine's memory limit");

            assertThat(start.withCells(engine.view()).population()).isEqualTo((2 * done[0] + 1) * (2 * done[0] + 1));
        }
    }
}
