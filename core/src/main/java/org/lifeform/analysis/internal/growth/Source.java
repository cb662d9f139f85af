package org.lifeform.analysis.internal.growth;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.census.Sighting;

/**
 * The gun, puffer, rake, wickstretcher or breeder that makes a pattern grow.
 *
 * @param motion its period and displacement; null for a breeder whose period was not found
 * @param exactPeriod the period of all its cells, which is longer than the usual period if it has still lifes that come
 *     and go
 * @param output the objects that it emits in one period
 * @param offspring the gun, puffer or rake that a breeder makes
 * @param isAlone whether it was found to explain all of the pattern's growth
 */
public record Source(
        GrowthKind kind,
        @Nullable Motion motion,
        long exactPeriod,
        Map<Sighting, Long> output,
        @Nullable Source offspring,
        boolean isAlone) {}
