package org.lifeform.marking.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.analysis.Fate;
import org.lifeform.marking.Marking;
import org.lifeform.marking.exercise.BoardState;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.output.RowReader;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** Draws a student's first wrong board beside the right one and the generation before, and explains a wrong cell. */
final class WrongBoard {
    private static final int WIDEST = 16;
    private static final int HIGHEST = 24;

    /** The neighbours of a wrong cell are drawn only if the rule's range is at most this. */
    private static final int WIDEST_DRAWN_RANGE = 3;

    /** Stands for a cell that one of the boards does not have, because the student's board has the wrong size. */
    private static final int ABSENT = -1;

    private final Problem problem;

    /** The number of steps from the starting board to the student's first wrong board. */
    private final int steps;

    private final int[][] right;
    private final int[][] printed;
    private final int width;
    private final int height;
    private final List<String> lines = new ArrayList<>();

    private WrongBoard(Marking marking) {
        this.problem = marking.problem();
        this.steps = problem.stepsTo(marking.wrongBoard());
        this.right = codePoints(problem.rightRows.get(marking.wrongBoard()));
        this.printed = codePoints(marking.wrongRows());
        this.width = Arrays.stream(printed).mapToInt(row -> row.length).reduce(problem.width(), Math::max);
        this.height = Math.max(right.length, printed.length);
    }

    /** Returns the drawing and its explanation. With {@code mayGuess}, it also suggests causes for the error. */
    static List<String> show(Marking marking, boolean mayGuess) {
        WrongBoard board = new WrongBoard(marking);
        board.show(mayGuess);
        return board.lines;
    }

    private static int[][] codePoints(List<String> rows) {
        return rows.stream().map(row -> row.codePoints().toArray()).toArray(int[][]::new);
    }

    private static int at(int[][] rows, int x, int y) {
        return y < rows.length && x < rows[y].length ? rows[y][x] : ABSENT;
    }

    private String generation(int afterSteps) {
        return problem.generation(afterSteps - problem.stepsTo(0)).toString();
    }

    private void show(boolean mayGuess) {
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
        lines.add("Generation " + generation(steps) + " has " + Figures.counted(wrongCells, "wrong cell")
                + ", marked ! (rows and columns are numbered from 0):");
        draw(column, row);
        lines.add("");
        describeSize();
        if (bestRank > 1) {
            explain(column, row);
        }
        int found = at(printed, column, row);
        if (mayGuess && bestRank > 1 && !problem.isSymbol(found)) {
            lines.add("  " + quote(found) + " is not one of this game's symbols."
                    + (problem.exercise.isOwn() ? "" : " If it is your course's, give --symbols."));
        }
        if (mayGuess && steps == 0) {
            lines.add("The starting board is already wrong: was the input misread, or was it a different input file?");
        }
        if (problem.stepsTo(0) > 1) {
            lines.add("Only the last generation is printed, so the first wrong step may be an earlier one.");
        }
    }

    /**
     * Ranks a cell by how well it shows a mistake: 0 if it is right, 1 if one board lacks it, 2 if it has the wrong
     * symbol, and 3 if it is alive when it should be dead or the other way round.
     */
    private int rank(int wanted, int found) {
        if (wanted == found) {
            return 0;
        }
        if (wanted == ABSENT || found == ABSENT) {
            return 1;
        }
        return problem.isSymbol(found) && problem.isLiveSymbol(wanted) != problem.isLiveSymbol(found) ? 3 : 2;
    }

    /** Draws the boards side by side. For a large board, only the part around the given cell is drawn. */
    private void draw(int column, int row) {
        int columns = Math.min(width, WIDEST);
        int rows = Math.min(height, HIGHEST);
        int left = Math.max(0, Math.min(column - columns / 2, width - columns));
        int top = Math.max(0, Math.min(row - rows / 2, height - rows));
        if (columns < width || rows < height) {
            lines.add("(only rows " + top + " to " + (top + rows - 1) + " and columns " + left + " to "
                    + (left + columns - 1) + " are shown)");
        }
        int[][] before = codePoints(problem.rowsOf(Math.max(0, steps - 1)));
        String ruler = " " + joined(left, left + columns - 1, x -> Integer.toString(x % 10));
        lines.add("");
        addPanels("", columns, "Before", "Right", "Yours", "Wrong");
        addPanels("", columns, ruler, ruler, ruler, ruler);
        for (int shown = top; shown < top + rows; shown++) {
            int y = shown;
            String marks = joined(left, left + columns - 1, x -> at(right, x, y) == at(printed, x, y) ? " " : "!");
            addPanels(
                    Integer.toString(y),
                    columns,
                    cut(before, y, left, columns),
                    cut(right, y, left, columns),
                    cut(printed, y, left, columns),
                    "|" + marks + "|");
        }
    }

    private static String joined(int first, int last, IntFunction<String> part) {
        return IntStream.rangeClosed(first, last).mapToObj(part).collect(Collectors.joining());
    }

    private static String cut(int[][] rows, int y, int left, int columns) {
        if (y >= rows.length) {
            return "";
        }
        return "|" + joined(left, Math.min(left + columns, rows[y].length) - 1, x -> shown(rows[y][x])) + "|";
    }

    private static String shown(int cell) {
        return Character.isBmpCodePoint(cell) && SafeText.isControl((char) cell) ? "?" : Character.toString(cell);
    }

    /** Adds one line across the side-by-side boards. "Before" is left out if the starting board is the wrong one. */
    private void addPanels(String label, int columns, String... panels) {
        StringBuilder line = new StringBuilder(StringUtils.leftPad(label, 4) + " ");
        for (String panel : List.of(panels).subList(steps == 0 ? 1 : 0, panels.length)) {
            line.append(panel).append(" ".repeat(Math.max(columns + 2, 6) + 2 - RowReader.length(panel)));
        }
        lines.add(line.toString().stripTrailing());
    }

    private void describeSize() {
        for (int y = 0; y < printed.length; y++) {
            if (printed[y].length != printed[0].length) {
                int odd = printed[0].length == problem.width() ? y : 0;
                lines.add("Row " + odd + " has " + printed[odd].length + " cells, but should have " + problem.width()
                        + ".");
                return;
            }
        }
        if (printed.length != problem.height() || printed[0].length != problem.width()) {
            lines.add("Your board is " + printed[0].length + " wide and " + printed.length + " high, but should be "
                    + problem.width() + " wide and " + problem.height() + " high.");
        }
    }

    private void explain(int column, int row) {
        int wanted = right[row][column];
        int found = printed[row][column];
        lines.add(
                "Row " + row + ", column " + column + " is " + quote(found) + " but should be " + quote(wanted) + ".");
        if (steps == 0) {
            lines.add("  In the input that cell is " + (problem.isLiveSymbol(wanted) ? "alive." : "dead."));
        } else {
            BoardState before = problem.boards.get(steps - 1);
            if (problem.rule().range() <= WIDEST_DRAWN_RANGE) {
                drawNeighbours(before, column, row);
            }
            lines.add("  From generation " + generation(steps - 1) + ": "
                    + Fate.explain(problem.rule(), (dx, dy) -> before.state(column + dx, row + dy)));
        }
        if (problem.exercise.output().showsAges() && problem.isLiveSymbol(wanted) && problem.isLiveSymbol(found)) {
            int age = problem.age(column, row, steps, steps);
            lines.add(
                    "  It has been alive since generation " + generation(steps - age) + ", so its age is " + age + ".");
        }
    }

    private void drawNeighbours(BoardState before, int column, int row) {
        int range = problem.rule().range();
        lines.add("  Here it is in generation " + generation(steps - 1) + ", in brackets, among its neighbours:");
        lines.add("       "
                + joined(column - range, column + range, x -> StringUtils.leftPad(label(x, problem.width()), 3))
                        .stripTrailing());
        for (int shown = row - range; shown <= row + range; shown++) {
            int y = shown;
            String cells = joined(column - range, column + range, x -> {
                String symbol = Character.toString(problem.symbol(before.state(x, y)));
                return x == column && y == row ? "[" + symbol + "]" : " " + symbol + " ";
            });
            lines.add((StringUtils.leftPad(label(y, problem.height()), 7) + " " + cells).stripTrailing());
        }
    }

    /** Returns the number to print for a row or column. Off the board it wraps round, or is blank if edges are dead. */
    private String label(int index, int size) {
        boolean exists = problem.start.board().wraps() || (index >= 0 && index < size);
        return exists ? Integer.toString(Math.floorMod(index, size)) : "";
    }

    private static String quote(int symbol) {
        return symbol == ' ' ? "a space" : SafeText.quote(Character.toString(symbol));
    }
}
