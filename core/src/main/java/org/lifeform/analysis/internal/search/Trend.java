package org.lifeform.analysis.internal.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A population that changes by the same amount, perhaps none, over every stretch of one length. */
public final class Trend {
    private static final int LEAST_REPEATS = 3;

    private final long start;
    private final long[] populations;
    private final long growth;

    private Trend(long start, long[] populations, long growth) {
        this.start = start;
        this.populations = populations;
        this.growth = growth;
    }

    /** The shortest trend that the populations of consecutive generations follow throughout, if there is one. */
    static @Nullable Trend of(long start, long[] populations) {
        for (int period = 1; period * LEAST_REPEATS < populations.length; period++) {
            long growth = populations[period] - populations[0];
            int time = period;
            while (time < populations.length && populations[time] - populations[time - period] == growth) {
                time++;
            }
            if (time == populations.length) {
                return new Trend(start, Arrays.copyOf(populations, period), growth);
            }
        }
        return null;
    }

    /** When it was first seen. */
    long start() {
        return start;
    }

    public int period() {
        return populations.length;
    }

    /** The cells gained in a period. */
    public long growth() {
        return growth;
    }

    long populationAt(long time) {
        return populations[(int) ((time - start) % period())] + (time - start) / period() * growth;
    }
}
