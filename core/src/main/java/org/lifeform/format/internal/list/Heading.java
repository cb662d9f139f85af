package org.lifeform.format.internal.list;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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
        if (alone && !words.stream().allMatch(word -> isIn(ACROSS, word) || isIn(DOWN, word))) {
            return NONE;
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

    /** The runs of letters and the runs of digits, as in "xPos2", without the words that only pad a heading. */
    private static List<String> words(String line) {
        return Stream.of(line.split("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})"))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !isIn(FILLERS, word))
                .toList();
    }

    private static boolean isIn(String vocabulary, String word) {
        return vocabulary.contains(" " + word + " ");
    }
}
