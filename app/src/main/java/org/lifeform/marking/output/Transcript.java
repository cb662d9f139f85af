package org.lifeform.marking.output;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.exercise.OutputFormat;
import org.lifeform.marking.exercise.Problem;

/** Finds the boards in a program's output, and the lines at which they start. */
public final class Transcript {
    /** How many dividing lines, such as a line of dashes, may stand between two boards. */
    private static final int MOST_RULED_LINES = 2;

    /** The boards found in the student's output, each as a list of rows of cell symbols. */
    public final List<List<String>> boards = new ArrayList<>();

    /** For each board, the index of the output line that holds its first row. Its other rows follow directly. */
    final List<Integer> starts = new ArrayList<>();

    private final Problem problem;
    private final OutputFormat format;

    /** Finds the boards by their exact layout, or else by matching the right boards, or else by any row-like lines. */
    public Transcript(Problem problem, List<String> lines) {
        this.problem = problem;
        this.format = problem.exercise.output();
        if (readInPlace(lines)) {
            return;
        }
        clear();
        List<String> plain = RowReader.withoutSeparators(problem, lines);
        if (format.isMarked() || format.hasSides() || !findRightBoards(plain)) {
            clear();
            search(RowReader.read(problem, plain));
        }
    }

    private void clear() {
        boards.clear();
        starts.clear();
    }

    /**
     * Reads the boards from the lines where the layout puts them, whatever symbols they use. Returns false unless the
     * output has exactly the right layout, apart from the numbers in its headings.
     */
    private boolean readInPlace(List<String> lines) {
        List<String> rightLines = problem.rightText.lines().toList();
        if (lines.size() < rightLines.size()
                || !lines.subList(rightLines.size(), lines.size()).stream().allMatch(String::isEmpty)) {
            return false;
        }
        int above = format.lines().above().size();
        int linesPerBoard = above + problem.height() + format.after(false).size();
        for (int index = 0; index < rightLines.size(); index++) {
            String line = lines.get(index);
            int row = index % linesPerBoard - above;
            if (row < 0 || row >= problem.height() || index / linesPerBoard >= problem.rightRows.size()) {
                if (!line.replaceAll("\\d+", "0").equals(rightLines.get(index).replaceAll("\\d+", "0"))) {
                    return false;
                }
                continue;
            }
            String cells = format.cellsIn(line, problem.width());
            if (cells == null) {
                return false;
            }
            if (row == 0) {
                boards.add(new ArrayList<>());
                starts.add(index);
            }
            boards.get(boards.size() - 1).add(cells);
        }
        return true;
    }

    /**
     * Tells whether the output contains all the right boards in order, and no other row of cells. Any other text that
     * the program prints is ignored.
     */
    private boolean findRightBoards(List<String> lines) {
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (boards.size() < problem.rightRows.size()
                    && showsBoard(lines, index, problem.rightRows.get(boards.size()))) {
                boards.add(problem.rightRows.get(boards.size()));
                starts.add(index);
                index += problem.height() - 1;
            } else if (!line.isBlank()
                    && line.strip().codePoints().allMatch(problem::isSymbol)
                    && (problem.isSymbol(' ') || RowReader.length(line.strip()) == problem.width())) {
                return false;
            }
        }
        return boards.size() == problem.rightRows.size();
    }

    private boolean showsBoard(List<String> lines, int start, List<String> rows) {
        return start + rows.size() <= lines.size()
                && IntStream.range(0, rows.size()).allMatch(row -> showsRow(lines.get(start + row), rows.get(row)));
    }

    private boolean showsRow(String line, String cells) {
        return List.of(cells.stripTrailing(), format.spaced(cells).stripTrailing())
                .contains(line.stripTrailing());
    }

    /** Groups the lines that were recognised as rows into unbroken runs, and splits each run into boards. */
    private void search(List<@Nullable String> rows) {
        List<String> run = new ArrayList<>();
        for (int line = 0; line <= rows.size(); line++) {
            String row = line < rows.size() ? rows.get(line) : null;
            if (row != null) {
                run.add(row);
            } else if (!run.isEmpty()) {
                divide(run, line - run.size());
                run = new ArrayList<>();
            }
        }
    }

    /**
     * Splits a run of consecutive rows into boards. It may be one board, several with nothing between them, or several
     * with dividing lines that happen to be drawn in a cell's symbol.
     */
    private void divide(List<String> run, int start) {
        int height = RowReader.length(run.get(0)) == problem.width() ? problem.height() : problem.width();
        boolean isWholeOutput = run.size() == height * problem.rightRows.size();
        if (!format.isMarked() && run.size() > height && !isWholeOutput) {
            for (boolean onlyIfRight : new boolean[] {true, false}) {
                for (int ruled = 1; ruled <= MOST_RULED_LINES; ruled++) {
                    for (int first = 0; first <= ruled; first++) {
                        if (isRuledOff(run, height, ruled, first)
                                && (!onlyIfRight || isNextRight(run, first, height))) {
                            add(run, start, first, height, ruled);
                            return;
                        }
                    }
                }
            }
        }
        boolean isDividingLine = !format.isMarked() && run.size() == 1 && height > 1 && RowReader.isUniform(run.get(0));
        boolean isSeveralBoards = run.size() % height == 0 && (run.size() > 2 * height || isWholeOutput);
        if (!isDividingLine) {
            add(run, start, 0, isSeveralBoards ? height : run.size(), 0);
        }
    }

    /** Tells whether the rows from {@code first} on form boards, each followed by {@code ruled} dividing lines. */
    private static boolean isRuledOff(List<String> run, int height, int ruled, int first) {
        int left = (run.size() - first) % (height + ruled);
        boolean fits = run.size() - first >= height && (left == 0 || left >= height);
        for (int i = 0; fits && i < run.size(); i++) {
            fits = Math.floorMod(i - first, height + ruled) < height || RowReader.isUniform(run.get(i));
        }
        return fits;
    }

    /** Tells whether the rows from {@code first} on are the next right board. This tells a divider from a dead row. */
    private boolean isNextRight(List<String> run, int first, int height) {
        return boards.size() < problem.rightRows.size()
                && run.subList(first, first + height).equals(problem.rightRows.get(boards.size()));
    }

    private void add(List<String> run, int start, int first, int height, int ruled) {
        for (int row = first; row + height <= run.size(); row += height + ruled) {
            boards.add(run.subList(row, row + height));
            starts.add(start + row);
        }
    }
}
