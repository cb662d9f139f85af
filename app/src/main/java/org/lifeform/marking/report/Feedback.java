package org.lifeform.marking.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifeform.analysis.Fate;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Assignment;
import org.lifeform.marking.cases.BoardState;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.marking.output.RowReader;
import org.lifeform.text.SafeText;

/** The full report on one output, written for the student. */
public final class Feedback {
    private static final int WIDEST = 32;
    private static final int HIGHEST = 24;

    /** Stands for a cell that one of the two boards does not have. */
    private static final int ABSENT = -1;

    private final Exercise exercise;
    private final int board;
    private final int[][] right;
    private final int[][] printed;
    private final int width;
    private final int height;
    private final List<String> lines;

    /** Guesses are made only where no known mistake is named. */
    private final boolean isUnexplained;

    private Feedback(Marking marking, List<String> lines, boolean isUnexplained) {
        this.isUnexplained = isUnexplained;
        this.exercise = marking.exercise();
        this.board = marking.wrongBoard();
        this.right = codePoints(exercise.rows(board));
        this.printed = codePoints(marking.boards().get(board));
        this.lines = lines;
        this.width = Arrays.stream(printed).mapToInt(row -> row.length).reduce(exercise.width(), Math::max);
        this.height = Math.max(right.length, printed.length);
    }

    private static int[][] codePoints(List<String> rows) {
        return rows.stream().map(row -> row.codePoints().toArray()).toArray(int[][]::new);
    }

    /** The lines that follow the verdict. None holds a control character. */
    public static List<String> on(Marking marking, Diagnosis diagnosis) {
        List<String> lines = new ArrayList<>();
        marking.errorLines().forEach(line -> lines.add("    " + line));
        if (marking.wrongBoard() >= 0) {
            new Feedback(marking, lines, diagnosis.faults().isEmpty()).showWrongBoard();
        }
        if (!diagnosis.faults().isEmpty()) {
            lines.add("");
            lines.add("Likely mistake: " + diagnosis.names() + ". Replaying that gives exactly these boards.");
            diagnosis.faults().forEach(fault -> lines.add("  " + fault.advice()));
        } else if (marking.verdict() == Verdict.WRONG_CELLS) {
            lines.add("");
            lines.add("None of the known mistakes reproduces this output.");
        }
        if (!marking.layoutErrors().isEmpty()) {
            lines.add("");
            lines.add("Layout errors, each where it first happens:");
            marking.layoutErrors().forEach(error -> lines.add("  " + error));
        }
        return lines;
    }

    private static int at(int[][] rows, int x, int y) {
        return y < rows.length && x < rows[y].length ? rows[y][x] : ABSENT;
    }

    private void showWrongBoard() {
        int wrongCells = 0;
        int bestRank = 0;
        int column = 0;
        int row = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int rank = rank(at(right, x, y), at(printed, x, y));
                wrongCells += rank > 0 ? 1 : 0;
                if (rank > bestRank) {
                    bestRank = rank;
                    column = x;
                    row = y;
                }
            }
        }
        lines.add("");
        lines.add("Generation " + exercise.generation(board) + " has " + wrongCells
                + (wrongCells == 1 ? " wrong cell" : " wrong cells")
                + ", marked ! (rows and columns are numbered from 0):");
        draw(column, row);
        lines.add("");
        describeSize();
        if (bestRank > 1) {
            explain(column, row);
        }
        if (board == 0 && isUnexplained) {
            lines.add("The starting board is already wrong: was the input misread, or was it a different input file?");
        }
    }

    /** How much there is to learn from a cell: nothing if it is right, most if it is alive when it should be dead. */
    private int rank(int wanted, int found) {
        if (wanted == found) {
            return 0;
        }
        if (wanted == ABSENT || found == ABSENT) {
            return 1;
        }
        return exercise.isSymbol(found) && exercise.isLiveSymbol(wanted) != exercise.isLiveSymbol(found) ? 3 : 2;
    }

    private void draw(int column, int row) {
        int columns = Math.min(width, WIDEST);
        int rows = Math.min(height, HIGHEST);
        int left = Math.max(0, Math.min(column - columns / 2, width - columns));
        int top = Math.max(0, Math.min(row - rows / 2, height - rows));
        if (columns < width || rows < height) {
            lines.add("(only rows " + top + " to " + (top + rows - 1) + " and columns " + left + " to "
                    + (left + columns - 1) + " are shown)");
        }
        StringBuilder ruler = new StringBuilder(" ");
        for (int x = left; x < left + columns; x++) {
            ruler.append(x % 10);
        }
        lines.add("");
        addPanels("", columns, "Right", "Yours", "Wrong");
        addPanels("", columns, ruler.toString(), ruler.toString(), ruler.toString());
        for (int y = top; y < top + rows; y++) {
            StringBuilder marks = new StringBuilder("|");
            for (int x = left; x < left + columns; x++) {
                marks.append(at(right, x, y) == at(printed, x, y) ? ' ' : '!');
            }
            addPanels(
                    Integer.toString(y),
                    columns,
                    cut(right, y, left, columns),
                    cut(printed, y, left, columns),
                    marks + "|");
        }
    }

    private static String cut(int[][] rows, int y, int left, int columns) {
        if (y >= rows.length) {
            return "";
        }
        StringBuilder text = new StringBuilder("|");
        for (int x = left; x < Math.min(left + columns, rows[y].length); x++) {
            int cell = rows[y][x];
            text.appendCodePoint(Character.isBmpCodePoint(cell) && SafeText.isControl((char) cell) ? '?' : cell);
        }
        return text.append('|').toString();
    }

    private void addPanels(String label, int columns, String... panels) {
        StringBuilder line = new StringBuilder(" ".repeat(Math.max(0, 4 - label.length())) + label + " ");
        for (String panel : panels) {
            line.append(panel).append(" ".repeat(Math.max(columns + 2, 5) + 2 - RowReader.length(panel)));
        }
        lines.add(line.toString().stripTrailing());
    }

    private void describeSize() {
        for (int y = 0; y < printed.length; y++) {
            if (printed[y].length != printed[0].length) {
                int odd = printed[0].length == exercise.width() ? y : 0;
                lines.add("Row " + odd + " has " + printed[odd].length + " cells, but should have " + exercise.width()
                        + ".");
                return;
            }
        }
        if (printed.length != exercise.height() || printed[0].length != exercise.width()) {
            lines.add("Your board is " + printed[0].length + " wide and " + printed.length + " high, but should be "
                    + exercise.width() + " wide and " + exercise.height() + " high.");
        }
    }

    private void explain(int column, int row) {
        int wanted = right[row][column];
        int found = printed[row][column];
        lines.add(
                "Row " + row + ", column " + column + " is " + quote(found) + " but should be " + quote(wanted) + ".");
        if (board == 0) {
            lines.add("  The input "
                    + (exercise.isLiveSymbol(wanted) ? "lists that cell as alive." : "does not list that cell."));
        } else {
            BoardState before = exercise.boards.get(board - 1);
            lines.add("  From generation " + exercise.generation(board - 1) + ": "
                    + Fate.explain(
                            exercise.rule(), (dx, dy) -> before.state(column + dx, row + dy, exercise.start.board())));
        }
        if (exercise.assignment == Assignment.LIFE2 && exercise.isLiveSymbol(wanted) && exercise.isLiveSymbol(found)) {
            int age = 0;
            while (age < board && exercise.boards.get(board - age - 1).ages()[row * exercise.width() + column] > 0) {
                age++;
            }
            lines.add("  It has been alive since generation " + exercise.generation(board - age) + ", so its age is "
                    + age + ".");
        }
        if (!exercise.isSymbol(found) && isUnexplained) {
            lines.add("  " + quote(found)
                    + " is not one of this game's symbols. If it is your course's, give --symbols.");
        }
    }

    private static String quote(int symbol) {
        return symbol == ' ' ? "a space" : SafeText.quote(Character.toString(symbol));
    }
}
