package org.lifeform.format.internal.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.pattern.Board;

/** Checks the text above a list of cells for signs that the list is ambiguous, and so must be refused. */
final class ListTitles {
    private static final String ACROSS = "(x|cols?|columns?|width)";
    private static final String DOWN = "(y|rows?|height)";
    private static final String FILLERS =
            "\\b(and|then|of|cells?|live|pos|position|coord\\w*|index|idx|no|num|number|axis|value)\\b";
    private static final String AMOUNTS =
            "(" + ACROSS + "|" + DOWN + "|alive|board|by|count|grid|living|n|population|size|total|\\d{1,10})";

    /** The numbers found in title lines such as "Count: 12" or "5x7", which may be meant as the count or size. */
    private final List<Long> amounts = new ArrayList<>();

    ParsedFile.@Nullable Line amountLine;

    /** The line number of a "row,column" heading, or 0. Such a heading suggests that the first pair is not a size. */
    long cellsHeadingLine;

    /** Splits a line into lower-case words, so "xPos2" gives "x 2". Filler words such as "pos" are dropped. */
    private static String words(String line) {
        String parted =
                line.replaceAll("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})", " ");
        return StringUtils.normalizeSpace(parted.toLowerCase(Locale.ROOT).replaceAll(FILLERS, ""));
    }

    /** Tells whether a line is only a heading for the two columns of numbers, such as {@code row,column}. */
    static boolean isHeading(String line) {
        return words(line).matches("r c|c r|" + ACROSS + " " + DOWN + "|" + DOWN + " " + ACROSS);
    }

    /** Tells whether a line is a damaged pair of numbers, such as {@code NaN,7}, which must not pass as a title. */
    static boolean isDamagedPair(String line) {
        String value = "\"?(\\p{Nd}+[^\\s,;]*|nan|n/?a|null|-?inf(inity)?)\"?";
        return line.matches("(?i)\\s*" + value + "\\s*[,;\t]\\s*" + value + "[\\s,;]*");
    }

    /** Tells whether a line puts the column first, as {@code x,y} does. */
    static boolean isSwapped(String line) {
        return words(line).matches("c r|.*\\b" + ACROSS + " " + DOWN + "\\b.*");
    }

    /** Examines a title, which is a line of text above the list's first numbers. */
    void add(ParsedFile.Line title) {
        String words = words(title.text());
        if (words.matches("r c|.*\\b" + DOWN + " " + ACROSS + "\\b.*")) {
            cellsHeadingLine = words.matches(".*\\b(rows|height) .*") ? 0 : title.number();
        } else if (!title.text().contains(" and ")
                && words.matches("\\D*(\\d++\\D*){1,2}")
                && ParsedFile.words(words).stream().allMatch(word -> word.matches(AMOUNTS))) {
            amountLine = amountLine == null ? title : amountLine;
            ParsedFile.words(words.replaceAll("\\D", " ")).forEach(number -> amounts.add(Long.valueOf(number)));
        }
    }

    /** Tells whether the titles hold two numbers that look like a size, as "Width: 6" and "Height: 5" do. */
    boolean givesSize() {
        return amounts.size() >= 2;
    }

    /**
     * Tells whether a title such as "Count: 12" or "5x7" could be the list's real count or size. If so, the first pair
     * of numbers below it would be a cell, and not the board's size.
     */
    boolean couldReplace(Board size, long pairs) {
        if (amounts.size() < 2) {
            return amounts.contains(pairs + 1);
        }
        long first = amounts.get(0);
        long second = amounts.get(1);
        return (size.height() < first && size.width() < second) || (size.height() < second && size.width() < first);
    }
}
