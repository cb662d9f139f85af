package org.lifeform.marking;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.mistake.Diagnosis;

/**
 * One student's marks on a test set.
 *
 * @param student the name of what was handed in
 * @param markings one for each case, in order
 * @param diagnosis what accounts for them
 * @param examples for each way of failing, the number of the case that is easiest to learn from; only these keep wrong boards
 */
public record Submission(String student, List<Marking> markings, Diagnosis diagnosis, List<Integer> examples) {
    public static Submission of(String student, List<Marking> markings) {
        Diagnosis diagnosis = Diagnosis.of(markings);
        Comparator<Marking> easiest = Comparator.comparing(
                        (Marking marking) -> !diagnosis.explained().contains(marking.exercise()))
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
                        : markings.get(i).lightened())
                .toList();
        // macOS spells an accented letter as two characters.
        return new Submission(
                Normalizer.normalize(student, Normalizer.Form.NFC), kept, diagnosis, List.copyOf(examples.values()));
    }

    /** Marks the outputs that are saved in a student's folder. */
    public static Submission ofSaved(Path folder, TestSet set) {
        List<Marking> markings = new ArrayList<>();
        for (Case one : set.cases()) {
            Path file = folder.resolve(one.outputName());
            // Opening a pipe that nobody writes to would hold up the whole class.
            markings.add(
                    Files.exists(file) && !Files.isRegularFile(file)
                            ? Marking.unread(one.exercise(), Verdict.UNREADABLE, "it is not an ordinary file")
                            : Marking.of(one.exercise(), file));
        }
        return of(ClassFolder.nameOf(folder), markings);
    }

    public long count(Predicate<Marking> test) {
        return markings.stream().filter(test).count();
    }

    public long passed() {
        return count(marking -> marking.verdict() == Verdict.RIGHT);
    }

    /** Wrong cells are best seen on a small board, but not a mere line. For other faults any case will do. */
    private static int difficulty(Marking marking) {
        Exercise exercise = marking.exercise();
        boolean isThin = Math.min(exercise.width(), exercise.height()) < 3;
        return marking.verdict() != Verdict.WRONG_CELLS
                ? 0
                : isThin ? Integer.MAX_VALUE : exercise.width() * exercise.height();
    }
}
