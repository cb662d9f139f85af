package org.lifeform.analysis.internal.growth;

import java.math.BigInteger;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.search.Search;
import org.lifeform.analysis.internal.search.Trend;
import org.lifeform.analysis.internal.search.Unsettled;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;

/**
 * How a pattern that has not settled is growing.
 *
 * @param trend the steady growth of its population, if there is any
 * @param source what makes it grow, if that was found
 * @param fall a later generation by which a growing population has fallen again, as that of a sawtooth does
 * @param isQuadratic whether its population grows with the square of the time
 */
public record Growth(
        @Nullable Trend trend,
        @Nullable Source source,
        @Nullable BigInteger fall,
        boolean isQuadratic) {
    /** A pattern is tested for a breeder if its population grows at least as fast as the time raised to this power. */
    private static final double LEAST_QUADRATIC_POWER = 1.6;

    /** To see whether a growing population falls again, it is followed this many times as far as the search went. */
    private static final int TIMES_AHEAD = 16;

    private static final int LATEST_TIME_FOR_BREEDER = 8192;
    private static final int OFFSPRING_LIMIT = 4096;

    /** Populations are fitted to a quadratic at generations this far apart, a multiple of the common periods. */
    private static final int QUADRATIC_STRIDE = 120;

    public static Growth of(Unsettled seen, Stepper stepper) {
        Trend trend = seen.trend();
        BigInteger fall = trend != null && seen.hasFallen() ? nextFall(seen, trend.period(), stepper) : null;
        if (fall != null) {
            return new Growth(null, null, fall, false);
        }
        if (!seen.end().board().isPlane() || !Ash.canForm(seen.end().rule(), Board.PLANE)) {
            return new Growth(trend, null, null, false);
        }
        try {
            Pattern early = trend == null ? earlyGenerationIfQuadratic(seen) : null;
            if (early == null) {
                return new Growth(trend, steadySource(seen, stepper), null, false);
            }
            Source breeder = Breeders.find(early, stepper, part -> sourceOfPart(part, stepper.quiet()));
            return new Growth(null, breeder, null, breeder != null || isExactlyQuadratic(early, seen.end(), stepper));
        } catch (LifeException outgrown) {
            return new Growth(trend, null, null, false);
        }
    }

    /** Tells whether the quadratic through the populations of three early generations gives the last population. */
    private static boolean isExactlyQuadratic(Pattern early, Pattern end, Stepper stepper) {
        long distance = end.generation().subtract(early.generation()).longValue();
        long strides = distance / QUADRATIC_STRIDE;
        Pattern first = stepper.after(early, Math.floorMod(distance, QUADRATIC_STRIDE));
        Pattern second = stepper.after(first, QUADRATIC_STRIDE);
        long start = first.population().longValue();
        long gain = second.population().longValue() - start;
        long acceleration = stepper.after(second, QUADRATIC_STRIDE).population().longValue() - start - 2 * gain;
        return strides > 3
                && acceleration > 0
                && end.population().longValue() == start + strides * gain + strides * (strides - 1) / 2 * acceleration;
    }

    private static @Nullable Source steadySource(Unsettled seen, Stepper stepper) {
        Trend trend = seen.trend();
        return trend == null ? null : Sources.find(seen.past().at(trend.start()), trend.period(), stepper);
    }

    private static @Nullable Source sourceOfPart(Pattern part, Stepper stepper) {
        Search search = new Search(part, OFFSPRING_LIMIT, stepper);
        return search.run() == null ? steadySource(search.unsettled(), stepper) : null;
    }

    /** If the population grew about as the square of the time, returns a generation that is small enough to split up. */
    private static @Nullable Pattern earlyGenerationIfQuadratic(Unsettled seen) {
        Map.Entry<Long, Long> last = seen.populations().lastEntry();
        Map.Entry<Long, Long> half = last == null ? null : seen.populations().floorEntry(last.getKey() / 2);
        if (last == null
                || half == null
                || half.getKey() == 0
                || last.getValue()
                        < half.getValue() * Math.pow((double) last.getKey() / half.getKey(), LEAST_QUADRATIC_POWER)) {
            return null;
        }
        return seen.populations().headMap(Math.min(seen.time() / 2 + 1, LATEST_TIME_FOR_BREEDER)).entrySet().stream()
                .filter(entry -> entry.getValue() <= Breeders.MOST_CELLS)
                .map(Map.Entry::getKey)
                .max(Long::compare)
                .map(seen.past()::at)
                .orElse(null);
    }

    /**
     * Runs a growing pattern further, and returns a generation by which its population has fallen far, or null if it
     * does not fall. This catches a sawtooth, a pattern that grows for ever longer stretches and shrinks between them.
     * It steps whole periods, since the population of one phase may be far below that of another.
     */
    private static @Nullable BigInteger nextFall(Unsettled seen, int period, Stepper stepper) {
        try (Universe universe = stepper.startAuto(seen.end())) {
            double highest = seen.end().population().doubleValue();
            for (long now = seen.time(); now < TIMES_AHEAD * seen.time(); ) {
                long stride = (now / 8 / period + 1) * period;
                stepper.advance(universe, stride);
                now += stride;
                if (universe.population().doubleValue() < Unsettled.DEEP_FALL * highest) {
                    return universe.generation();
                }
                highest = Math.max(highest, universe.population().doubleValue());
            }
            return null;
        } catch (LifeException outgrown) {
            return null;
        }
    }
}
