package org.lifeform.soup.internal;

import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;

/**
 * A population that gains the same in every period, perhaps nothing, with apgsearch's code for it.
 *
 * @param gain the cells gained in a period
 */
public record LinearGrowth(int gain, String code) {
    /** Counting costs more than stepping, so the period is first looked for among the multiples of this. */
    private static final int COARSE = 24;

    /** The common periods come first. */
    private static final int[] LONGEST_PERIODS = {480, 4800};

    /** Steady growth stays below this many cells for as long as it is followed. */
    private static final int MOST_CELLS = 50_000;

    /** Nor is its peak ever more than this above twice its present population. */
    private static final int MOST_FALL = 300;

    private static final Map<String, String> NAMES = Map.of(
            "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine",
            "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine");

    /** Null if the population follows no such law. */
    public static @Nullable LinearGrowth of(Pattern pattern, Monitor monitor) {
        Stepper stepper = SlowPath.stepper(monitor);
        try (Universe universe = stepper.start(pattern)) {
            for (int longest : LONGEST_PERIODS) {
                stepper.advance(universe, LONGEST_PERIODS[0]);
                int multiple = COARSE * period(populations(universe, COARSE, longest, stepper));
                int[] populations =
                        populations(universe, 1, multiple == 0 ? 0 : Math.max(multiple, LONGEST_PERIODS[0]), stepper);
                int period = period(populations);
                if (period > 0) {
                    return of(populations, period);
                }
            }
        }
        return null;
    }

    /** Three periods' worth, or none if the pattern gets too large, or collapses as a replicator does. */
    private static int[] populations(Universe universe, int stride, int period, Stepper stepper) {
        int[] populations = new int[3 * period / stride];
        int peak = 0;
        for (int i = 0; i < populations.length; i++) {
            stepper.advance(universe, stride);
            populations[i] = universe.population().intValue();
            peak = Math.max(peak, populations[i]);
            if (peak > MOST_CELLS || peak > 2 * populations[i] + MOST_FALL) {
                return new int[0];
            }
        }
        return populations;
    }

    /** The least lag at which the gain repeats, or 0. */
    private static int period(int[] populations) {
        return IntStream.rangeClosed(1, populations.length / 3)
                .filter(period -> gainRepeats(populations, period, period))
                .findFirst()
                .orElse(0);
    }

    private static LinearGrowth of(int[] populations, int period) {
        int gainPeriod = 1;
        while (!gainRepeats(populations, period, gainPeriod)) {
            gainPeriod++;
        }
        int sum = 0;
        int squares = 0;
        int cubes = 0;
        for (int time = 0; time < period; time++) {
            int gain = populations[time + gainPeriod] - populations[time];
            sum += gain;
            squares += gain * gain;
            cubes += gain * gain * gain;
        }
        return new LinearGrowth(
                sum, "yl" + period + "_" + gainPeriod + "_" + sum + "_" + SoupRecipe.md5(squares + "#" + cubes));
    }

    /** Tells whether the gain over {@code lag} generations is the same {@code period} generations later. */
    private static boolean gainRepeats(int[] populations, int lag, int period) {
        for (int time = 0; time + lag + period < populations.length; time++) {
            if (populations[time + lag] - populations[time]
                    != populations[time + period + lag] - populations[time + period]) {
                return false;
            }
        }
        return true;
    }

    public Find find() {
        return new Find(code, NAMES.getOrDefault(code, ""), 1);
    }
}
