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
 * Describes a pattern whose population gains the same number of cells, possibly 0, in every period.
 *
 * @param gain the cells gained in a period
 * @param code the label that apgsearch gives to such a pattern, which starts with {@code yl}
 */
public record LinearGrowth(int gain, String code) {
    /**
     * The population is first sampled at this interval in generations, since counting cells costs more than stepping.
     */
    private static final int COARSE = 24;

    /** The longest period of growth that is looked for, in generations: first in a quick search, then in a long one. */
    private static final int[] LONGEST_PERIODS = {480, 4800};

    /** A pattern whose population exceeds this many cells during the test is taken not to be growing steadily. */
    private static final int MOST_CELLS = 50_000;

    /** Growth is not steady if the peak population so far is more than twice the present one plus this many cells. */
    private static final int MOST_FALL = 300;

    private static final Map<String, String> NAMES = Map.of(
            "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine",
            "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine");

    /** Runs a pattern and describes its growth. Returns null if the gain in population does not repeat. */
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

    /** Samples the population for three periods. Returns no samples if the population gets too large or collapses. */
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

    /** Returns the shortest period, in samples, over which the population always gains the same, or 0 if none does. */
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

    /** Tells whether the population's gain over {@code lag} samples is always the same {@code period} samples later. */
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
