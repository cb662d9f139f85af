package org.lifeform.marking;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.mistake.Diagnosis;

/**
 * One student's marks on a test set.
 *
 * @param notes what the teacher should know about the work, such as that it was late or a file was misnamed
 * @param markings one for each case, in order
 * @param cellCredits for each case, the share from 0 to 1 that it earns of the marks for cells
 * @param examples for each failing verdict, the index of the case that feedback shows; only these keep their wrong boards
 */
public record Submission(
        Student student,
        List<String> notes,
        List<Marking> markings,
        List<Double> cellCredits,
        Diagnosis diagnosis,
        List<Integer> examples) {
    public static Submission of(Student student, List<String> notes, List<Marking> markings) {
        Diagnosis diagnosis = Diagnosis.of(markings);
        Comparator<Marking> easiest = Comparator.comparing(
                        (Marking marking) -> !diagnosis.explained().contains(marking.problem()))
                .thenComparing(Submission::difficulty);
        Map<Verdict, Integer> examples = new EnumMap<>(Verdict.class);
        for (int i = 0; i < markings.size(); i++) {
            examples.merge(
                    markings.get(i).verdict(), i, BinaryOperator.minBy(Comparator.comparing(markings::get, easiest)));
        }
        examples.remove(Verdict.RIGHT);
        List<Marking> kept = IntStream.range(0, markings.size())
                .mapToObj(i -> examples.containsValue(i)
                        ? markings.get(i)
                        : markings.get(i).withoutWrongBoards())
                .toList();
        return new Submission(
                student, notes, kept, Credit.forCells(markings, diagnosis), diagnosis, List.copyOf(examples.values()));
    }

    public long count(Predicate<Marking> test) {
        return markings.stream().filter(test).count();
    }

    public long passed() {
        return count(marking -> marking.verdict() == Verdict.RIGHT);
    }

    /** The share of full marks, from 0 to 1, that a case earns. A layout that is not marked has no share of its own. */
    public double credit(int number, double layoutShare) {
        Marking marking = markings.get(number);
        double share = marking.problem().exercise.output().isMarked() ? layoutShare : 0;
        return cellCredits.get(number) * (1 - share) + (marking.hasRightLayout() ? share : 0);
    }

    /**
     * How hard it is to learn from a wrong output. Wrong cells are easiest to see on a small board that is at least
     * four cells each way, and with no unprinted steps before it. For any other verdict the first case will do.
     */
    private static long difficulty(Marking marking) {
        Problem problem = marking.problem();
        if (marking.verdict() != Verdict.WRONG_CELLS) {
            return 0;
        }
        long thinness = Math.max(0, 4 - Math.min(problem.width(), problem.height()));
        long unprinted = problem.stepsTo(0);
        return (thinness << 56) + (unprinted << 28) + (long) problem.width() * problem.height();
    }
}
