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
    private static final int LEAST_REPEATS = 3;

    /** Returns the trend of least period that fits all these populations of consecutive generations, or null if none does. */
    static @Nullable Trend of(long start, long[] populations) {
        Trend uniform = of(start, populations, true);
        return uniform != null ? uniform : of(start, populations, false);
    }

    private static @Nullable Trend of(long start, long[] populations, boolean isUniform) {
        for (int period = 1; period * LEAST_REPEATS < populations.length; period++) {
            if (holds(populations, populations.length, period, isUniform)) {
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

    /** Tells whether a trend is still possible when only the first populations are {@code known}. */
    static boolean mayHold(long[] populations, int known) {
        for (int period = 1; period * LEAST_REPEATS < populations.length; period++) {
            if (holds(populations, known, period, true) || holds(populations, known, period, false)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether each phase gains a fixed number of cells per period: the same for all if {@code isUniform}, or else any above 0. */
    private static boolean holds(long[] populations, int known, int period, boolean isUniform) {
        for (int time = 0; time + period < known; time++) {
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
