package org.lifeform.analysis.internal.search;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A population that from {@code start} on gains {@code growth} cells, perhaps none, in every period. */
public record Trend(long start, List<Long> populations, long growth) {
    private static final int LEAST_REPEATS = 3;

    /** The shortest trend that the populations of consecutive generations follow throughout, if there is one. */
    static @Nullable Trend of(long start, long[] populations) {
        for (int period = 1; period * LEAST_REPEATS < populations.length; period++) {
            long growth = populations[period] - populations[0];
            int time = period;
            while (time < populations.length && populations[time] - populations[time - period] == growth) {
                time++;
            }
            if (time == populations.length) {
                return new Trend(
                        start, Arrays.stream(populations, 0, period).boxed().toList(), growth);
            }
        }
        return null;
    }

    public int period() {
        return populations.size();
    }

    /** The cells gained in some generations, on average. */
    public long growthIn(long generations) {
        return Math.round((double) growth * generations / period());
    }

    long populationAt(long time) {
        return populations.get((int) ((time - start) % period())) + (time - start) / period() * growth;
    }
}
