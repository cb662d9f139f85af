package org.lifeform.game.internal.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boards in an output, and the lines at which they stand. */
final class Transcript {
    private static final int MOST_RULED_LINES = 2;

    /** Each board's rows of cells. */
    final List<List<String>> boards = new ArrayList<>();

    /** The index of each board's first line. Its other rows follow directly. */
    final List<Integer> starts = new ArrayList<>();

    private final Exercise exercise;

    Transcript(Exercise exercise, List<String> lines) {
        this.exercise = exercise;
        List<@Nullable String> rows = RowReader.read(exercise, lines);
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
        return boards.size() < exercise.grids.size()
                && run.subList(first, first + height).equals(exercise.rows(exercise.grids.get(boards.size())));
    }

    private void add(List<String> run, int start, int first, int height, int ruled) {
        for (int row = first; row + height <= run.size(); row += height + ruled) {
            boards.add(run.subList(row, row + height));
            starts.add(start + row);
        }
    }
}
