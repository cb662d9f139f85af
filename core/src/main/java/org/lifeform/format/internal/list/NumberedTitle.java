package org.lifeform.format.internal.list;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.pattern.Board;

/** A list's title that may have been meant as its count or size, such as {@code Count: 12} or {@code 5x7}. */
record NumberedTitle(ParsedFile.Line line, List<Long> numbers) {
    private static final String WORDS =
            "|alive|board|by|cells?|cols?|columns?|count|grid|height|live|living|n|number|of"
                    + "|population|rows?|size|total|width|x";

    /** Returns null unless the title has one or two numbers, and only words that name a count or a size. */
    static @Nullable NumberedTitle of(ParsedFile.Line title) {
        String text = title.text().toLowerCase(Locale.ROOT);
        List<String> numbers = ParsedFile.words(text.replaceAll("\\D", " "));
        boolean fits = (numbers.size() == 1 || numbers.size() == 2)
                && numbers.stream().allMatch(number -> number.length() <= 10)
                && Stream.of(text.split("\\P{L}+")).allMatch(word -> word.matches(WORDS));
        return fits
                ? new NumberedTitle(title, numbers.stream().map(Long::valueOf).toList())
                : null;
    }

    /** Tells whether the list also makes sense with this as its first line, and the pair taken as its size as a cell. */
    boolean couldReplace(Board size, long pairs) {
        long first = numbers.get(0);
        if (numbers.size() == 1) {
            return first == pairs + 1;
        }
        long second = numbers.get(1);
        return (size.height() < first && size.width() < second) || (size.height() < second && size.width() < first);
    }
}
