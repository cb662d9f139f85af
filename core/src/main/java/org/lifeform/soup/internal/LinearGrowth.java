package org.lifeform.soup.internal;

import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.engine.Monitor;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;
import org.lifeform.soup.SoupRecipe;

/**
 * A population that gains the same number of cells in every period, which may be 0, with apgsearch's code for it.
 *
 * @param gain the cells gained in a period
 */
public record LinearGrowth(int gain, String code) {
    /** Counting cells costs more than stepping them, so the population is at first sampled only every so many generations. */
    private static final int COARSE = 24;

    /** The longest period looked for in a first, cheap try, and in a second one. */
    private static final int[] LONGEST_PERIODS = {480, 4800};

    /** A pattern that passes this many cells while it is followed is taken not to be growing steadily. */
    private static final int MOST_CELLS = 50_000;

    /** Growth is taken not to be steady if the peak population exceeds twice the present one by more than this. */
    private static final int MOST_FALL = 300;

    private static final Map<String, String> NAMES = Map.of(
            "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine",
            "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine");

    /** Runs a pattern and returns its steady growth, or null if its population has none. */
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

    /** Samples the population for three periods. Returns no samples if the pattern gets too large, or collapses as a replicator does. */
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

    /** Returns the least number of samples over which the gain in population repeats, or 0 if there is none. */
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
