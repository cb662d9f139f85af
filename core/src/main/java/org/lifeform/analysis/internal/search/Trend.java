package org.lifeform.analysis.internal.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A population that changes by the same amount in every period from the time {@code start} on. The amount may be 0. It may
 * also differ between the phases, as it does in a stream of lightweight spaceships.
 *
 * @param populations the population in each phase of the first period
 * @param gains the cells that each phase gains from one period to the next
 */
public record Trend(long start, List<Long> populations, List<Long> gains) {
    /** A steady change in population must be seen for two periods, and for up to this many generations of a third. */
    private static final int ENOUGH_OF_THIRD_PERIOD = 256;

    /** Returns the trend of least period that fits all these populations of consecutive generations, or null if none does. */
    static @Nullable Trend of(long start, long[] populations) {
        Trend uniform = of(start, populations, true);
        return uniform != null ? uniform : of(start, populations, false);
    }

    private static @Nullable Trend of(long start, long[] populations, boolean isUniform) {
        for (int period = 1; 2 * period + Math.min(period, ENOUGH_OF_THIRD_PERIOD) < populations.length; period++) {
            if (holds(populations, period, isUniform)) {
                int lag = period;
                return new Trend(
                        start,
                        Arrays.stream(populations, 0, period).boxed().toList(),
                        IntStream.range(0, period)
                                .mapToObj(time -> populations[time + lag] - populations[time])
                                .toList());
            }
        }
        return null;
    }

    /**
     * Tells whether each phase of the period gains a fixed number of cells from one period to the next. If {@code
     * isUniform}, all phases must gain the same number; otherwise each may gain any number above 0.
     */
    private static boolean holds(long[] populations, int period, boolean isUniform) {
        for (int time = 0; time + period < populations.length; time++) {
            int first = isUniform ? 0 : time % period;
            long gain = populations[time + period] - populations[time];
            if (gain != populations[first + period] - populations[first] || (!isUniform && gain <= 0)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the fewest cells that any phase gains in a period. */
    public long growth() {
        return Collections.min(gains);
    }

    public int period() {
        return populations.size();
    }

    /** Returns the cells gained in some generations, on average. */
    public long growthIn(long generations) {
        return Math.round(gains.stream().mapToLong(Long::longValue).average().orElseThrow() * generations / period());
    }

    long populationAt(long time) {
        int phase = (int) ((time - start) % period());
        return populations.get(phase) + (time - start) / period() * gains.get(phase);
    }
}
