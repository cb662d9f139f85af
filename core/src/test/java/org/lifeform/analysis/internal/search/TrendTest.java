package org.lifeform.analysis.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrendTest {
    private static final int WINDOW = 64;

    @Test
    void aTrendOfAnyPeriodThatFitsIsNeverRuledOutEarly() {
        Random random = new Random(1);
        for (int period = 1; 3 * period < WINDOW; period++) {
            for (long[] gains :
                    new long[][] {new long[period], random.longs(period, 1, 9).toArray()}) {
                long[] populations =
                        Arrays.copyOf(random.longs(period, 100, 9999).toArray(), WINDOW);
                for (int time = period; time < WINDOW; time++) {
                    populations[time] = populations[time - period] + gains[time % period];
                }
                assertThat(Trend.of(0, populations).period()).isEqualTo(period);
                for (int known = 1; known <= WINDOW; known++) {
                    assertThat(Trend.mayHold(firstOf(populations, known), known))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void chaosIsRuledOutByHalfTheWindowAndThenHasNoTrend() {
        long[] half = firstOf(new Random(1).longs(WINDOW, 100, 9999).toArray(), WINDOW / 2);
        assertThat(Trend.mayHold(half, WINDOW / 2)).isFalse();
        assertThat(Trend.of(0, half)).isNull();
    }

    private static long[] firstOf(long[] populations, int known) {
        return Arrays.copyOf(Arrays.copyOf(populations, known), WINDOW);
    }
}
