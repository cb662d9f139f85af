package org.lifeform.search;

import java.util.List;
import java.util.Locale;
import org.lifeform.pattern.Pattern;

/**
 * What a search found.
 *
 * @param outcome whether it found something, proved that there is nothing, or could not tell
 * @param patterns the finds, each of which has been stepped to check it
 * @param gardenOfEden whether a search for a parent proved that the pattern has none at all
 * @param sentence the outcome in words, which say exactly what was ruled out
 */
public record SearchResult(Outcome outcome, List<Pattern> patterns, boolean gardenOfEden, String sentence) {
    /** The three ways in which a search can end. */
    public enum Outcome {
        /** At least one pattern was found. */
        FOUND,
        /** It was proved that there is none where the search looked. */
        NONE,
        /** The search was cancelled or ran out of time before it found any. */
        UNKNOWN;

        /** Returns the name as the command line prints it. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Copies the list of patterns. */
    public SearchResult {
        patterns = List.copyOf(patterns);
    }
}
