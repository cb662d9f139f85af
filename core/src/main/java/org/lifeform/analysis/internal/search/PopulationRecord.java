package org.lifeform.analysis.internal.search;

import java.math.BigInteger;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.lifeform.LifeException;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.growth.Breeders;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;

/** What the populations that a search has read say of the long run. */
final class PopulationRecord {
    /** Before this, a small pattern's population swings widely within its own period. */
    private static final int FIRST_TELLING_TIME = 256;

    private static final double DEEP_FALL = 0.75;
    private static final double LEAST_QUADRATIC_POWER = 1.6;
    private static final int TIMES_AHEAD = 16;
    private static final int LATEST_EARLY_TIME = 8192;

    private final NavigableMap<Long, Long> atCheckpoints = new TreeMap<>();
    private long peak;
    private boolean hasFallen;

    void read(long time, long population) {
        if (time >= FIRST_TELLING_TIME) {
            hasFallen |= population < DEEP_FALL * peak;
            peak = Math.max(peak, population);
        }
    }

    void checkpoint(long time, long population) {
        atCheckpoints.put(time, population);
    }

    /** If it has been growing about as the square of the time, a checkpoint that is early enough to take apart. */
    OptionalLong earlyTimeIfQuadratic() {
        Map.Entry<Long, Long> last = Objects.requireNonNull(atCheckpoints.lastEntry());
        Map.Entry<Long, Long> half = atCheckpoints.floorEntry(last.getKey() / 2);
        if (half == null
                || half.getKey() == 0
                || last.getValue()
                        < half.getValue() * Math.pow((double) last.getKey() / half.getKey(), LEAST_QUADRATIC_POWER)) {
            return OptionalLong.empty();
        }
        return atCheckpoints.headMap((long) LATEST_EARLY_TIME).entrySet().stream()
                .filter(entry -> entry.getValue() <= Breeders.MOST_CELLS)
                .mapToLong(Map.Entry::getKey)
                .max();
    }

    /** A sawtooth grows for ever longer stretches, so growth after a fall is tried further ahead, for another fall. */
    Optional<BigInteger> nextFall(Pattern cells, long time, Stepper stepper) {
        if (!hasFallen) {
            return Optional.empty();
        }
        try (Universe universe = stepper.startObject(cells)) {
            double highest = cells.population().doubleValue();
            for (long now = time; now < TIMES_AHEAD * time; now += now / 8 + 1) {
                stepper.advance(universe, now / 8 + 1);
                if (universe.population().doubleValue() < DEEP_FALL * highest) {
                    return Optional.of(universe.generation());
                }
                highest = Math.max(highest, universe.population().doubleValue());
            }
        } catch (LifeException outgrown) {
            // What fills the memory has not fallen.
        }
        return Optional.empty();
    }
}
