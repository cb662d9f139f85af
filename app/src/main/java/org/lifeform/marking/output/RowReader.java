package org.lifeform.marking.output;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.cases.Exercise;

/** Finds the lines of an output that are rows of cells, however they are framed or spaced, and reads their cells. */
public final class RowReader {
    /** What frames are drawn with. */
    private static final String FRAME_CHARACTERS = "*+-=_#~|/\\.:";

    private static final char FIRST_BOX_DRAWING = '\u2500';
    private static final char LAST_BOX_DRAWING = '\u257f';

    private final Exercise exercise;
    private final List<String> lines;

    /** The cells in each line, or null if it is no row. */
    private final List<@Nullable String> rows = new ArrayList<>();

    private RowReader(Exercise exercise, List<String> lines) {
        this.exercise = exercise;
        this.lines = lines;
    }

    /** The cells in each line, or null for a line that is no row. */
    static List<@Nullable String> read(Exercise exercise, List<String> lines) {
        RowReader reader = new RowReader(exercise, lines);
        int side = reader.side();
        for (String line : lines) {
            reader.rows.add(side < 0 ? reader.bare(line) : reader.betweenSides(line, side));
        }
        if (side < 0) {
            reader.dropStrays();
            reader.fillFramedGaps();
        }
        return reader.rows;
    }

    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** Tells whether a line looks like the top or the bottom of a frame. */
    static boolean isRuledLine(String line) {
        String text = line.strip();
        return text.length() >= 3 && text.chars().allMatch(RowReader::isFrameCharacter);
    }

    private static boolean isFrameCharacter(int c) {
        return FRAME_CHARACTERS.indexOf(c) >= 0 || c >= FIRST_BOX_DRAWING && c <= LAST_BOX_DRAWING;
    }

    /** The character that stands at the left of the rows, or -1 if they have none. */
    private int side() {
        Map<Integer, Integer> uses = new HashMap<>();
        int bare = 0;
        for (String line : lines) {
            String text = line.strip();
            int first = text.isEmpty() ? ' ' : text.charAt(0);
            if (isFrameCharacter(first) && !exercise.isSymbol(first) && text.length() > 2) {
                boolean closed = text.charAt(text.length() - 1) == first;
                if (first == '|' || closed && isAllSymbols(text.substring(1, text.length() - 1))) {
                    uses.merge(first, 1, Integer::sum);
                }
            } else if (text.equals("|") && exercise.isSymbol(' ')) {
                uses.merge(first, 1, Integer::sum);
            } else if (!text.isEmpty() && length(line) == exercise.width() && isAllSymbols(line) && !isUniform(line)) {
                bare++;
            }
        }
        if (uses.getOrDefault((int) '|', 0) > bare) {
            return '|';
        }
        int most = uses.values().stream().reduce(0, Math::max);
        return most > bare
                ? Collections.max(uses.entrySet(), Map.Entry.comparingByValue()).getKey()
                : -1;
    }

    private @Nullable String betweenSides(String line, int side) {
        String text = line.strip();
        if (text.isEmpty() || text.charAt(0) != side) {
            return null;
        }
        boolean closed = text.length() > 1 && text.charAt(text.length() - 1) == side;
        String cells = closed ? text.substring(1, text.length() - 1) : padded(text.substring(1));
        cells = unspaced(cells);
        return isAllSymbols(cells) || side == '|' && !(isRuledLine(text) && isUniform(cells)) ? cells : null;
    }

    private @Nullable String bare(String line) {
        String text = unspaced(line);
        if (length(text) != exercise.width() && length(text) != exercise.height() || !exercise.isSymbol(' ')) {
            String stripped = exercise.isSymbol(' ') ? text : unspaced(line.strip());
            text = length(stripped) > exercise.width() && length(stripped.stripTrailing()) <= exercise.width()
                    ? padded(stripped.stripTrailing())
                    : stripped;
        }
        if (text.isEmpty()) {
            return null;
        }
        if (isAllSymbols(text)) {
            return text;
        }
        // A row in other symbols is still a row, and better reported as wrong cells than as missing.
        long kinds = text.codePoints().distinct().count();
        boolean words = text.codePoints().filter(Character::isLetter).distinct().count() > 2
                || text.indexOf(' ') >= 0 && !exercise.isSymbol(' ');
        return length(text) == exercise.width()
                        && kinds <= exercise.rule().stateCount() + 1
                        && !words
                        && !exercise.isFramed()
                ? text
                : null;
    }

    /** Puts back the dead cells that went with a line's trailing spaces. */
    private String padded(String cells) {
        return exercise.isSymbol(' ') ? cells + " ".repeat(Math.max(0, exercise.width() - length(cells))) : cells;
    }

    /** Takes out a space after every cell. */
    private String unspaced(String cells) {
        int length = length(cells);
        int width = exercise.width();
        if (length != 2 * width && length != 2 * width - 1 || length == exercise.height() || length == width) {
            return cells;
        }
        return cells.matches("(?s)(?:. )*+.?") ? cells.replaceAll("(?s)(.) ", "$1") : cells;
    }

    /** Without sides, a line of dashes or a lone number may be made of symbols by chance. Its width gives it away. */
    private void dropStrays() {
        Map<Integer, Integer> widths = new HashMap<>();
        for (String row : rows) {
            if (row != null) {
                widths.merge(length(row), 1, Integer::sum);
            }
        }
        int usual = exercise.width();
        for (Map.Entry<Integer, Integer> width : widths.entrySet()) {
            boolean plainlyMore = width.getValue() > 2 * widths.getOrDefault(usual, 0);
            usual = plainlyMore ? width.getKey() : usual;
        }
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            if (row != null && length(row) != usual) {
                boolean inBoard = hasWidth(i - 1, usual) || hasWidth(i + 1, usual);
                boolean separates =
                        isUniform(row) && (exercise.course.boardsOnly() || Math.abs(length(row) - usual) > 1);
                rows.set(i, inBoard && !separates ? row : null);
            }
        }
    }

    private boolean hasWidth(int line, int width) {
        String row = line >= 0 && line < rows.size() ? rows.get(line) : null;
        return row != null && length(row) == width;
    }

    /** Where dead cells are spaces, a row without sides may be short or empty; a frame above and below shows it. */
    private void fillFramedGaps() {
        int height = exercise.height();
        for (int top = 0; exercise.isSymbol(' ') && top + height + 1 < lines.size(); top++) {
            boolean framed = isRuledLine(lines.get(top)) && isRuledLine(lines.get(top + height + 1));
            for (int i = top + 1; framed && i <= top + height; i++) {
                framed = isAllSymbols(lines.get(i)) && length(lines.get(i).stripTrailing()) <= exercise.width();
            }
            if (framed) {
                for (int i = top + 1; i <= top + height; i++) {
                    rows.set(i, padded(lines.get(i).stripTrailing()));
                }
                top += height + 1;
            }
        }
    }

    private boolean isAllSymbols(String text) {
        return text.codePoints().allMatch(exercise::isSymbol);
    }

    static boolean isUniform(String text) {
        return text.codePoints().allMatch(c -> c == text.codePointAt(0));
    }
}
