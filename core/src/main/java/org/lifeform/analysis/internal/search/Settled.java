package org.lifeform.analysis.internal.search;

import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.pattern.Pattern;

/**
 * A pattern that has been proved to settle.
 *
 * @param cells the first generation from which only periodic objects are left, and never meet
 * @param atOnce whether the pattern had already settled when the search began
 * @param motion how the whole pattern repeats, or null if it has died out or flies apart
 * @param ash the pattern's separate parts at some later time, or null if it could not be split up
 */
public record Settled(
        Pattern cells,
        boolean atOnce,
        @Nullable Motion motion,
        @Nullable Ash ash) {}
