package org.lifeform.analysis.internal.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A population that from {@code start} on gains the same in every period, perhaps nothing. The gain may differ between the
 * phases, as the population of a stream of lightweight spaceships does.
 */
public record Trend(long start, List<Long> populations, List<Long> gains) {
    private static final int LEAST_REPEATS = 3;

    /** The shortest trend that the populations of consecutive generations follow throughout, if there is one. */
    static @Nullable Trend of(long start, long[] populations) {
        Trend even = of(start, populations, true);
        return even != null ? even : of(start, populations, false);
    }

    private static @Nullable Trend of(long start, long[] populations, boolean isEven) {
        for (int period = 1; period * LEAST_REPEATS < populations.length; period++) {
            if (holds(populations, populations.length, period, isEven)) {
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

    /** Tells whether all phases gain the same if {@code isEven}, or else each a steady amount above nothing. */
    private static boolean holds(long[] populations, int known, int period, boolean isEven) {
        for (int time = 0; time + period < known; time++) {
            int first = isEven ? 0 : time % period;
            long gain = populations[time + period] - populations[time];
            if (gain != populations[first + period] - populations[first] || (!isEven && gain <= 0)) {
                return false;
            }
        }
        return true;
    }

    /** The least that any phase gains in a period. */
    public long growth() {
        return Collections.min(gains);
    }

    public int period() {
        return populations.size();
    }

    /** The cells gained in some generations, on average. */
    public long growthIn(long generations) {
        return Math.round(gains.stream().mapToLong(Long::longValue).average().orElseThrow() * generations / period());
    }

    long populationAt(long time) {
        int phase = (int) ((time - start) % period());
        return populations.get(phase) + (time - start) / period() * gains.get(phase);
    }
}
