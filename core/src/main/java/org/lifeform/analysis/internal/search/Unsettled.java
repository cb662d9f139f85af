package org.lifeform.analysis.internal.search;

import java.math.BigInteger;
import java.util.NavigableMap;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Pattern;

/**
 * What a search saw of a pattern that had not settled by its end. Times are counted from the start of the search.
 *
 * @param end the cells at the generation limit, or where the search had to stop
 * @param time the time of those cells
 * @param past the earlier generations
 * @param populations the population at some earlier times, by time
 * @param hasFallen whether the population ever fell far below an earlier peak
 * @param trend the steady growth that the population followed up to the end, if any
 * @param meeting when two objects will meet, if that is all that keeps the pattern from having settled
 * @param obstacle why the search stopped short of its limit, if it did
 */
public record Unsettled(
        Pattern end,
        long time,
        long limit,
        Checkpoints past,
        NavigableMap<Long, Long> populations,
        boolean hasFallen,
        @Nullable Trend trend,
        OptionalLong meeting,
        @Nullable String obstacle) {
    /** A population has fallen far if it is below this share of an earlier peak. */
    public static final double DEEP_FALL = 0.75;

    public BigInteger generationAt(long otherTime) {
        return end.generation().add(BigInteger.valueOf(otherTime - time));
    }
}
