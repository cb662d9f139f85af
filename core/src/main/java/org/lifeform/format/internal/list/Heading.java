package org.lifeform.format.internal.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifeform.format.internal.text.TextSource;

/** What a line of words in a list says about the order of its numbers. */
enum Heading {
    /** A title, which says nothing. */
    NONE,
    /** {@code row,column}: cells follow. */
    CELLS,
    /** {@code rows,columns}: a size follows. */
    SIZE,
    /** {@code x,y} or {@code column,row}: the other way round from a list. */
    SWAPPED;

    private static final String ACROSS = " x col cols column columns width ";
    private static final String DOWN = " y row rows height ";
    private static final String FILLERS =
            " and then of cell cells live pos position coord coords coordinate coordinates index idx no num number axis value ";

    /** With {@code alone}, a line that has other words too is no heading. */
    static Heading of(String line, boolean alone) {
        List<String> words = words(line);
        if (words.equals(List.of("r", "c")) || words.equals(List.of("c", "r"))) {
            return words.get(0).equals("r") ? CELLS : SWAPPED;
        }
        for (String word : words) {
            if (alone && !isIn(ACROSS, word) && !isIn(DOWN, word)) {
                return NONE;
            }
        }
        for (int i = 0; i + 1 < words.size(); i++) {
            String first = words.get(i);
            if (isIn(ACROSS, first) && isIn(DOWN, words.get(i + 1))) {
                return SWAPPED;
            }
            if (isIn(DOWN, first) && isIn(ACROSS, words.get(i + 1))) {
                return first.equals("rows") || first.equals("height") ? SIZE : CELLS;
            }
        }
        return NONE;
    }

    /** The runs of letters and the runs of digits, without the words that only pad a heading. */
    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || kind(line.charAt(i)) != kind(line.charAt(start)) || isHump(line, i)) {
                String word = line.substring(start, i).toLowerCase(Locale.ROOT);
                if (!word.isEmpty() && kind(word.charAt(0)) != 0 && !isIn(FILLERS, word)) {
                    words.add(word);
                }
                start = i;
            }
        }
        return words;
    }

    /** Where a new word starts in "xPos". */
    private static boolean isHump(String line, int i) {
        return i > 0 && Character.isLowerCase(line.charAt(i - 1)) && Character.isUpperCase(line.charAt(i));
    }

    private static int kind(char c) {
        return Character.isLetter(c) ? 1 : TextSource.isDigit(c) ? 2 : 0;
    }

    private static boolean isIn(String vocabulary, String word) {
        return vocabulary.contains(" " + word + " ");
    }
}
