package org.lifeform.format.internal.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.pattern.Board;

/** A list's title that may have been meant as its count or size, such as {@code Count: 12} or {@code 5x7}. */
final class NumberedTitle {
    private static final String WORDS = " alive board by cell cells col cols column columns count grid height live"
            + " living n number of population row rows size total width x ";

    private static final int MOST_DIGITS = 10;

    private final ParsedFile.Line line;
    private final List<Long> numbers;

    private NumberedTitle(ParsedFile.Line line, List<Long> numbers) {
        this.line = line;
        this.numbers = numbers;
    }

    /** Returns null unless the title has one or two numbers, and only words that name a count or a size. */
    static @Nullable NumberedTitle of(ParsedFile.Line title) {
        String text = title.text().toLowerCase(Locale.ROOT);
        List<Long> numbers = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            int start = at;
            boolean digits = Character.isDigit(text.charAt(at));
            while (at < text.length()
                    && (digits ? Character.isDigit(text.charAt(at)) : Character.isLetter(text.charAt(at)))) {
                at++;
            }
            String token = text.substring(start, at);
            if (token.isEmpty()) {
                at++;
            } else if (digits && token.length() <= MOST_DIGITS && numbers.size() < 2) {
                numbers.add(Long.parseLong(token));
            } else if (!WORDS.contains(" " + token + " ")) {
                return null;
            }
        }
        return numbers.isEmpty() ? null : new NumberedTitle(title, numbers);
    }

    ParsedFile.Line line() {
        return line;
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
