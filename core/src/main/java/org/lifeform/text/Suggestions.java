package org.lifeform.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Suggests the known name that is closest to a misspelt one. */
public final class Suggestions {
    private Suggestions() {}

    /** Returns " Did you mean X?" for the nearest candidate, or "" when none is near. */
    public static String didYouMean(String typed, Collection<String> candidates) {
        DamerauLevenshteinDistance edits = new DamerauLevenshteinDistance(Math.min(3, 1 + typed.length() / 4));
        ToIntFunction<String> distance =
                name -> edits.apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        return candidates.stream()
                .filter(name -> distance.applyAsInt(name) >= 0)
                .min(Comparator.comparingInt(distance))
                .map(name -> " Did you mean " + name + "?")
                .orElse("");
    }
}
