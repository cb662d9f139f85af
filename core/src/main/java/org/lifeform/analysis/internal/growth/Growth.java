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
 */
public record Growth(
        @Nullable Trend trend,
        @Nullable Source source,
        @Nullable BigInteger fall) {
    /** Growth with at least this power of the time is tested for a breeder. */
    private static final double LEAST_QUADRATIC_POWER = 1.6;

    /** A population that may be that of a sawtooth is followed this many times as far as the search went. */
    private static final int TIMES_AHEAD = 16;

    private static final int LATEST_TIME_FOR_BREEDER = 8192;
    private static final int OFFSPRING_LIMIT = 4096;

    public static Growth of(Unsettled seen, Stepper stepper) {
        BigInteger fall = seen.trend() != null && seen.hasFallen() ? nextFall(seen, stepper) : null;
        return fall != null ? new Growth(null, null, fall) : new Growth(seen.trend(), source(seen, stepper), null);
    }

    private static @Nullable Source source(Unsettled seen, Stepper stepper) {
        if (!seen.end().board().isPlane() || !Ash.canForm(seen.end().rule(), Board.PLANE)) {
            return null;
        }
        try {
            Pattern early = seen.trend() == null ? earlyGenerationIfQuadratic(seen) : null;
            return early == null
                    ? steadySource(seen, stepper)
                    : Breeders.find(early, stepper, part -> sourceOfPart(part, stepper.quiet()));
        } catch (LifeException outgrown) {
            return null;
        }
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
        return seen.populations().headMap((long) LATEST_TIME_FOR_BREEDER).entrySet().stream()
                .filter(entry -> entry.getValue() <= Breeders.MOST_CELLS)
                .map(Map.Entry::getKey)
                .max(Long::compare)
                .map(seen.past()::at)
                .orElse(null);
    }

    /** A sawtooth grows steadily for ever longer stretches, so this runs on to see whether the population falls again. */
    private static @Nullable BigInteger nextFall(Unsettled seen, Stepper stepper) {
        try (Universe universe = stepper.startAuto(seen.end())) {
            double highest = seen.end().population().doubleValue();
            for (long now = seen.time(); now < TIMES_AHEAD * seen.time(); now += now / 8 + 1) {
                stepper.advance(universe, now / 8 + 1);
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
