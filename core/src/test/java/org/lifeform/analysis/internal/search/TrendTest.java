package org.lifeform.analysis.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrendTest {
    private static final int WINDOW = 64;

    @Test
    void aTrendOfAnyPeriodThatFitsIsFound() {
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
            }
        }
    }

    @Test
    void chaosHasNoTrend() {
        assertThat(Trend.of(0, new Random(1).longs(WINDOW, 100, 9999).toArray()))
                .isNull();
    }
}
