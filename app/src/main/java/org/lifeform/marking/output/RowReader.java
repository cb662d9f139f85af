package org.lifeform.marking.output;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.exercise.OutputFormat;
import org.lifeform.marking.exercise.Problem;

/** Finds the lines of an output that are rows of cells, however they are framed or spaced, and reads their cells. */
public final class RowReader {
    /** The characters that students draw frames with, besides Unicode's box-drawing ones. */
    private static final String FRAME_CHARACTERS = "*+-=_#~|/\\.:";

    private static final char FIRST_BOX_DRAWING = '\u2500';
    private static final char LAST_BOX_DRAWING = '\u257f';

    /** Matches a prompt such as "Enter the size: " at the start of a line. It ends in a colon, ? or {@code >}. */
    private static final Pattern PROMPT = Pattern.compile("^\\p{L}.*[:?>] ?");

    private final Problem problem;
    private final List<String> lines;

    private final List<@Nullable String> rows = new ArrayList<>();

    private RowReader(Problem problem, List<String> lines) {
        this.problem = problem;
        this.lines = lines;
    }

    /** Returns the cells in each line of a student's output, with null for a line that is not a row of cells. */
    static List<@Nullable String> read(Problem problem, List<String> lines) {
        RowReader reader = new RowReader(problem, lines);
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

    /**
     * Removes the exercise's separator from between the cells of each row. If the layout is not marked, it also removes
     * a prompt before the first board, and the brackets and commas of rows that were printed as lists.
     */
    static List<String> withoutSeparators(Problem problem, List<String> lines) {
        OutputFormat format = problem.exercise.output();
        if (format.isMarked()) {
            return lines.stream().map(line -> withoutSeparators(problem, line)).toList();
        }
        List<String> plain = new ArrayList<>();
        boolean hasSeenRow = false;
        for (String line : lines) {
            String afterPrompt = withoutSeparators(problem, PROMPT.matcher(line).replaceFirst(""));
            boolean isRow = length(afterPrompt) == problem.width()
                    && afterPrompt.codePoints().allMatch(problem::isSymbol);
            if (isRow && !hasSeenRow && problem.width() > 2) {
                plain.add(afterPrompt);
            } else {
                for (String part : line.split("(?<=]),? ?(?=\\[)", -1)) {
                    plain.add(withoutSeparators(problem, part));
                }
            }
            hasSeenRow |= isRow;
        }
        return plain;
    }

    private static String withoutSeparators(Problem problem, String line) {
        OutputFormat format = problem.exercise.output();
        String separators = format.between() + (format.isMarked() ? "" : " \t,[]'\"");
        int[] kept = line.codePoints()
                .filter(c -> problem.isSymbol(c) || separators.indexOf(c) < 0)
                .toArray();
        boolean isList = !problem.isSymbol(' ') && IntStream.of(kept).allMatch(problem::isSymbol);
        return isList ? new String(kept, 0, kept.length) : line;
    }

    /** Returns the length of a text in code points, so that an emoji counts as one character. */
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

    /** Returns the frame character, such as |, that most rows start with, or -1 if most rows have no frame. */
    private int side() {
        Map<Integer, Integer> uses = new HashMap<>();
        int bare = 0;
        for (String line : lines) {
            String text = line.strip();
            int first = text.isEmpty() ? ' ' : text.charAt(0);
            if (isFrameCharacter(first) && !problem.isSymbol(first) && text.length() > 2) {
                boolean closed = text.charAt(text.length() - 1) == first;
                if (first == '|' || closed && isAllSymbols(text.substring(1, text.length() - 1))) {
                    uses.merge(first, 1, Integer::sum);
                }
            } else if (text.equals("|") && problem.isSymbol(' ')) {
                uses.merge(first, 1, Integer::sum);
            } else if (!text.isEmpty() && length(line) == problem.width() && isAllSymbols(line) && !isUniform(line)) {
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

    /** Returns the cells in a line that starts with the frame character {@code side}, or null if it is not a row. */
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

    /** Returns the cells in a line that has no frame at its sides, or null if the line is not a row of cells. */
    private @Nullable String bare(String line) {
        String text = unspaced(line);
        if (length(text) != problem.width() && length(text) != problem.height() || !problem.isSymbol(' ')) {
            String stripped = problem.isSymbol(' ') ? text : unspaced(line.strip());
            text = length(stripped) > problem.width() && length(stripped.stripTrailing()) <= problem.width()
                    ? padded(stripped.stripTrailing())
                    : stripped;
        }
        if (text.isEmpty()) {
            return null;
        }
        if (isAllSymbols(text)) {
            return text;
        }
        // A line in the wrong symbols may still be a row. Reporting wrong cells helps more than reporting no board.
        long kinds = text.codePoints().distinct().count();
        boolean words = text.codePoints().filter(Character::isLetter).distinct().count() > 2
                || text.indexOf(' ') >= 0 && !problem.isSymbol(' ');
        return length(text) == problem.width()
                        && kinds <= problem.rule().stateCount() + 1
                        && !words
                        && !problem.exercise.output().hasSides()
                ? text
                : null;
    }

    /** If dead cells are printed as spaces, pads a row from which the program trimmed the trailing spaces. */
    private String padded(String cells) {
        return problem.isSymbol(' ') ? cells + " ".repeat(Math.max(0, problem.width() - length(cells))) : cells;
    }

    /** Removes the separators from a row that has one after every cell. By default the separator is a space. */
    private String unspaced(String cells) {
        String between = StringUtils.defaultIfEmpty(problem.exercise.output().between(), " ");
        String quoted = Pattern.quote(between);
        boolean isSpaced = cells.matches("(?s)(?:." + quoted + "){" + (problem.width() - 1) + "}+.(?:" + quoted + ")?");
        return isSpaced && length(cells) != problem.height() ? cells.replaceAll("(?s)(.)" + quoted, "$1") : cells;
    }

    /**
     * Stops treating a line as a row if its width is unlike that of the others. A line of dashes or a lone number can
     * consist of cell symbols by chance.
     */
    private void dropStrays() {
        Map<Integer, Integer> widths = new HashMap<>();
        for (String row : rows) {
            if (row != null) {
                widths.merge(length(row), 1, Integer::sum);
            }
        }
        int usual = problem.width();
        for (Map.Entry<Integer, Integer> width : widths.entrySet()) {
            boolean isFarCommoner = width.getValue() > 2 * widths.getOrDefault(usual, 0);
            usual = isFarCommoner ? width.getKey() : usual;
        }
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            if (row != null && length(row) != usual) {
                boolean inBoard = hasWidth(i - 1, usual) || hasWidth(i + 1, usual);
                boolean separates =
                        isUniform(row) && (!problem.exercise.output().isMarked() || Math.abs(length(row) - usual) > 1);
                rows.set(i, inBoard && !separates ? row : null);
            }
        }
    }

    private boolean hasWidth(int line, int width) {
        String row = line >= 0 && line < rows.size() ? rows.get(line) : null;
        return row != null && length(row) == width;
    }

    /**
     * If dead cells are printed as spaces, a row may be printed short or empty. Such lines count as rows if the number
     * of lines between the top and the bottom of a frame equals the board's height.
     */
    private void fillFramedGaps() {
        int height = problem.height();
        for (int top = 0; problem.isSymbol(' ') && top + height + 1 < lines.size(); top++) {
            boolean framed = isRuledLine(lines.get(top)) && isRuledLine(lines.get(top + height + 1));
            for (int i = top + 1; framed && i <= top + height; i++) {
                framed = isAllSymbols(lines.get(i)) && length(lines.get(i).stripTrailing()) <= problem.width();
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
        return text.codePoints().allMatch(problem::isSymbol);
    }

    static boolean isUniform(String text) {
        return text.codePoints().allMatch(c -> c == text.codePointAt(0));
    }
}
