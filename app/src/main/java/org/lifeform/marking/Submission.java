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
 * @param markings the result of each test case, in order
 * @param cellCredits for each case, the share of the marks for cells that the student earns, from 0 to 1
 * @param examples the indices of the cases that feedback explains, one for each kind of failure; to save memory, the
 *     student's wrong boards are kept only for these cases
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

    /** Returns the share of a case's marks that the student earns. If layout is not marked, only the cells count. */
    public double credit(int number, double layoutShare) {
        Marking marking = markings.get(number);
        double share = marking.problem().exercise.output().isMarked() ? layoutShare : 0;
        return cellCredits.get(number) * (1 - share) + (marking.hasRightLayout() ? share : 0);
    }

    /**
     * Ranks a failed case for use as the example in feedback; the lowest is chosen. For wrong cells, it prefers a board
     * of at least 4 by 4, then few unprinted steps, then a small board. Cases with other verdicts all rank equally.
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
