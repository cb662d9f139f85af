package org.lifeform.analysis.internal.growth;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.census.Census;

/**
 * What makes a pattern grow.
 *
 * @param motion how it repeats, which of a breeder may not be known
 * @param output what it puts out in a period
 * @param offspring what a breeder makes
 */
public record Source(
        GrowthKind kind,
        @Nullable Motion motion,
        Map<Census.Sighting, Long> output,
        @Nullable Source offspring) {}
