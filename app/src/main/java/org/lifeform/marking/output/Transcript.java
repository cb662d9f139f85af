package org.lifeform.marking.output;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.cases.Exercise;

/** The boards in an output, and the lines at which they stand. */
public final class Transcript {
    private static final int MOST_RULED_LINES = 2;

    /** Each board's rows of cells. */
    public final List<List<String>> boards = new ArrayList<>();

    /** The index of each board's first line. Its other rows follow directly. */
    final List<Integer> starts = new ArrayList<>();

    private final Exercise exercise;

    public Transcript(Exercise exercise, List<String> lines) {
        this.exercise = exercise;
        if (!readInPlace(lines)) {
            boards.clear();
            starts.clear();
            search(RowReader.read(exercise, lines));
        }
    }

    /** In the right layout, a row is known by its place, whatever its symbols look like. Tells whether it is that. */
    private boolean readInPlace(List<String> lines) {
        int side = exercise.isFramed() ? 1 : 0;
        int linesPerBoard = exercise.height() + (exercise.isFramed() ? 4 : 2);
        Iterator<String> rightLines = exercise.rightText().lines().iterator();
        List<String> rows = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            if (!rightLines.hasNext()) {
                return index == lines.size() - 1 && lines.get(index).isEmpty();
            }
            String line = lines.get(index);
            String right = rightLines.next();
            int row = index % linesPerBoard - 1;
            if (row < 0 || row >= exercise.height()) {
                boolean isHeading = row < 0 && !exercise.isFramed();
                if (isHeading ? !line.startsWith(right.substring(0, right.indexOf(','))) : !line.equals(right)) {
                    return false;
                }
                continue;
            }
            if (RowReader.length(line) != RowReader.length(right)
                    || side == 1 && !(line.startsWith("|") && line.endsWith("|"))) {
                return false;
            }
            if (row == 0) {
                rows = new ArrayList<>();
                boards.add(rows);
                starts.add(index);
            }
            rows.add(line.substring(side, line.length() - side));
        }
        return !rightLines.hasNext();
    }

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

    /** Rows in a run are one board, several with nothing between them, or some ruled off with a line of symbols. */
    private void divide(List<String> run, int start) {
        int height = RowReader.length(run.get(0)) == exercise.width() ? exercise.height() : exercise.width();
        boolean mayBeRuled = exercise.course.boardsOnly() && run.size() > height;
        if (mayBeRuled && run.size() != height * (exercise.generations + 1)) {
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
        if (mayBeRuled || !exercise.course.boardsOnly() || run.size() >= height || !isOnlyARule(run)) {
            add(
                    run,
                    start,
                    0,
                    run.size() % height == 0 && (run.size() > 2 * height || isWholeOutput(run, height))
                            ? height
                            : run.size(),
                    0);
        }
    }

    private boolean isWholeOutput(List<String> run, int height) {
        return run.size() == height * (exercise.generations + 1);
    }

    private static boolean isOnlyARule(List<String> run) {
        return run.size() == 1 && RowReader.isUniform(run.get(0));
    }

    private static boolean isRuledOff(List<String> run, int height, int ruled, int first) {
        int left = (run.size() - first) % (height + ruled);
        boolean fits = run.size() - first >= height && (left == 0 || left >= height);
        for (int i = 0; fits && i < run.size(); i++) {
            fits = Math.floorMod(i - first, height + ruled) < height || RowReader.isUniform(run.get(i));
        }
        return fits;
    }

    /** A ruled line of dead symbols looks like an empty row, so only the right board can tell which is which. */
    private boolean isNextRight(List<String> run, int first, int height) {
        return boards.size() < exercise.boards.size()
                && run.subList(first, first + height).equals(exercise.rows(boards.size()));
    }

    private void add(List<String> run, int start, int first, int height, int ruled) {
        for (int row = first; row + height <= run.size(); row += height + ruled) {
            boards.add(run.subList(row, row + height));
            starts.add(start + row);
        }
    }
}
