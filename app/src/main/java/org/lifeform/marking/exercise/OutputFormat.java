package org.lifeform.marking.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which boards a program prints, and how it lays them out.
 *
 * @param lines the text that surrounds each board's cells
 * @param between what stands between two cells of a row
 * @param isLastOnly whether only the last generation is printed, rather than every one
 * @param showsAges whether a live cell younger than {@link #OLD_AGE} is shown as its age
 * @param isMarked whether the layout earns marks; if it does not, only the cells are compared
 */
public record OutputFormat(Lines lines, String between, boolean isLastOnly, boolean showsAges, boolean isMarked) {
    /** The first age that needs two digits. A cell of this age or older is shown by the live symbol instead. */
    public static final int OLD_AGE = 10;

    static final String PICTURE = "{picture}";

    /**
     * The text that surrounds the cells. Lines may hold placeholders such as {@code {generation}}.
     *
     * @param above the lines above each board
     * @param left the text at the left of each row
     * @param right the text at the right of each row
     * @param below the lines below each board
     * @param gap the blank lines between two boards
     * @param ending the lines after the last board
     */
    public record Lines(
            List<String> above, String left, String right, List<String> below, List<String> gap, List<String> ending) {}

    /** Parses two templates: one for each board, which holds {@code {picture}} once, and one for the closing text. */
    static OutputFormat of(String board, String ending) {
        List<String> all = board.lines().toList();
        int picture =
                (int) all.stream().takeWhile(line -> !line.contains(PICTURE)).count();
        int end = all.size();
        while (all.get(end - 1).isEmpty()) {
            end--;
        }
        String row = all.get(picture);
        Lines lines = new Lines(
                all.subList(0, picture),
                row.substring(0, row.indexOf(PICTURE)),
                row.substring(row.indexOf(PICTURE) + PICTURE.length()),
                all.subList(picture + 1, end),
                all.subList(end, all.size()),
                ending.lines().toList());
        return new OutputFormat(lines, "", false, false, true);
    }

    OutputFormat showing(String otherBetween, boolean lastOnly, boolean ages) {
        return new OutputFormat(lines, otherBetween, lastOnly, ages, isMarked);
    }

    OutputFormat unmarked() {
        return new OutputFormat(lines, between, isLastOnly, showsAges, false);
    }

    /** Tells whether the layout puts text to the left of each row of cells, such as the side of a frame. */
    public boolean hasSides() {
        return !lines.left.isBlank();
    }

    /** Returns a row's cells with the exercise's separator, such as a space, between them. */
    public String spaced(String cells) {
        return between.isEmpty()
                ? cells
                : cells.codePoints().mapToObj(Character::toString).collect(Collectors.joining(between));
    }

    /** Returns the line of output for a row of cells, with its separators and any frame. */
    public String line(String cells) {
        return lines.left + spaced(cells) + lines.right;
    }

    /** Returns the cells in a line of output, or null unless the line has exactly the right layout for a row. */
    public @Nullable String cellsIn(String line, int width) {
        int[] points = line.codePoints().toArray();
        int first = (int) lines.left.codePoints().count();
        int stride = 1 + (int) between.codePoints().count();
        StringBuilder cells = new StringBuilder();
        for (int column = 0; column < width; column++) {
            if (first + column * stride >= points.length) {
                return null;
            }
            cells.appendCodePoint(points[first + column * stride]);
        }
        return line(cells.toString()).equals(line) ? cells.toString() : null;
    }

    /** Returns the lines printed after a board, up to the next board's heading or to the end of the output. */
    public List<String> after(boolean isLastBoard) {
        List<String> after = new ArrayList<>(lines.below);
        after.addAll(isLastBoard ? lines.ending : lines.gap);
        return after;
    }
}
