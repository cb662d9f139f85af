package org.lifeform.engine.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class SharedSteppingTest {
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ParameterizedTest
    @CsvSource({
        "B3/S23, 1, 2, 300, 900000",
        "B3/S23, 2, 4, 300, 2000000",
        "B36/S23, 3, 3, 200, 1200000",
        "B3/S23/C3, 4, 2, 400, 600000",
        "'R2,C0,S5-9,B7-8', 5, 3, 500, 600000",
        "JvN29, 6, 2, 400, 3000000"
    })
    void threadsGiveTheCellsOfTiledUnderCollectionsAndCancellations(
            String notation, long seed, int threads, int side, long memory) {
        Rule rule = Rule.parse(notation);
        Random random = new Random(seed);
        Pattern.Builder cells = Pattern.builder(rule);
        for (int cell = 0; cell < side * side / 2; cell++) {
            cells.set(random.nextInt(side), random.nextInt(side), random.nextInt(rule.stateCount()));
        }
        Pattern soup = cells.build().withBoard(Board.PLANE);
        EngineOptions alone =
                EngineOptions.defaults().withEngine(EngineKind.TILED).withThreads(1);
        int cancelled = 0;
        try (HashEngine hash = new HashEngine(
                        soup,
                        bytes -> Plan.of(rule) instanceof Plan.TableWalk table
                                ? new TableLeaves(table.walker(), rule.planes(), bytes)
                                : new PlaneLeaves(Plan.kernelOf(rule, Packing.ADJACENT), bytes),
                        threads,
                        memory,
                        0,
                        false);
                Universe tiled = Universe.of(soup, alone)) {
            for (int stride = 0; stride < 24; stride++) {
                int[] questionsLeft = {stride % 2 == 0 ? random.nextInt(3) : Integer.MAX_VALUE};
                BigInteger done =
                        hash.stride(BigInteger.valueOf(1 + random.nextInt(100)), () -> questionsLeft[0]-- <= 0);
                cancelled += 1 - done.signum();
                tiled.advance(done.longValue());

                Pattern expected = tiled.snapshot();
                assertThat(expected.withCells(hash.view())).isEqualTo(expected);
            }
            assertThat(hash.threads()).isEqualTo(threads);
            assertThat(hash.collections()).isPositive();
        }
        assertThat(cancelled).isPositive();
    }
}
