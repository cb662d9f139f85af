package org.lifeform.marking;

import java.util.List;
import java.util.stream.IntStream;
import org.lifeform.marking.exercise.BoardState;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.mistake.Diagnosis;

/** Decides what share of the marks for cells, as opposed to layout, each of a student's outputs earns. */
final class Credit {
    /** The largest share of the marks for cells that an output with a wrong cell can earn. */
    private static final double PARTIAL = 0.5;

    private Credit() {}

    /**
     * Returns each test case's share of the marks for cells, from 0 to 1. Some cases, such as an empty board, can be
     * passed without playing Life. Those earn nothing unless the program also earns something on a harder case.
     */
    static List<Double> forCells(List<Marking> markings, Diagnosis diagnosis) {
        List<Marking> real =
                markings.stream().filter(each -> needsWork(each.problem())).toList();
        boolean hasWorked = real.isEmpty() || real.stream().anyMatch(each -> share(each, diagnosis) > 0);
        return markings.stream()
                .map(each -> hasWorked ? share(each, diagnosis) : 0)
                .toList();
    }

    /** Tells whether the right output shows any board that is neither empty nor the same as the starting board. */
    private static boolean needsWork(Problem problem) {
        return problem.boards.subList(problem.stepsTo(0), problem.boards.size()).stream()
                .anyMatch(board -> board.population() > 0 && !board.hasSameCells(problem.boards.get(0)));
    }

    private static double share(Marking marking, Diagnosis diagnosis) {
        if (marking.hasRightCells()) {
            return marking.verdict() == Verdict.WRONG_POPULATION ? PARTIAL : 1;
        }
        if (!marking.isWhole()
                || diagnosis.faults().stream().anyMatch(fault -> fault.mistake().skipsTheWork())) {
            return 0;
        }
        if (diagnosis.explained().contains(marking.problem())) {
            return PARTIAL;
        }
        if (marking.wrongBoard() < 0) {
            return PARTIAL
                    * Math.min(
                            1,
                            (marking.boards().size() - 1.0)
                                    / Math.max(1, marking.problem().rightRows.size() - 1));
        }
        return PARTIAL * nearness(marking);
    }

    /**
     * Scores how close a student's first wrong board is to the right board, from 0 to 1. The score is 1 if the same
     * cells are alive. It is 0 if printing an empty board, or the previous right board, would have been as close.
     */
    private static double nearness(Marking marking) {
        Problem problem = marking.problem();
        int steps = problem.stepsTo(marking.wrongBoard());
        BoardState right = problem.boards.get(steps);
        BoardState known = problem.boards.get(Math.max(0, marking.wrongBoard() - 1));
        int[] printed = String.join("", marking.wrongRows()).codePoints().toArray();
        int width = problem.width();
        if (printed.length != width * problem.height()) {
            return 0;
        }
        long wrong = IntStream.range(0, printed.length)
                .filter(cell -> problem.isLiveSymbol(printed[cell]) != right.isAlive(cell % width, cell / width))
                .count();
        long changed = IntStream.range(0, printed.length)
                .filter(cell -> known.isAlive(cell % width, cell / width) != right.isAlive(cell % width, cell / width))
                .count();
        return Math.max(0, 1 - (double) wrong / Math.max(1, Math.min(changed, right.population())));
    }
}
