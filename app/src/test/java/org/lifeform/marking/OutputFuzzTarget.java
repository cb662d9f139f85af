package org.lifeform.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.marking.cases.Assignment;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.marking.report.Feedback;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/** What fuzzing demands of the reader of students' outputs: any bytes get a verdict, and only the right ones pass. */
public final class OutputFuzzTarget {
    static final List<Exercise> EXERCISES = exercises();

    private OutputFuzzTarget() {}

    private static List<Exercise> exercises() {
        List<Exercise> exercises = new ArrayList<>();
        for (boolean boardsOnly : new boolean[] {false, true}) {
            exercises.add(exercise(Assignment.LIFE1, CellType.CONWAY, 4, new Exercise.Course(null, boardsOnly)));
            exercises.add(exercise(Assignment.LIFE2, CellType.CONWAY, 4, new Exercise.Course(null, boardsOnly)));
            exercises.add(exercise(Assignment.LIFE1, CellType.CONWAY, 3, new Exercise.Course("*-", boardsOnly)));
            exercises.add(exercise(Assignment.TEXT, CellType.MORPHING, 4, new Exercise.Course(null, boardsOnly)));
            exercises.add(exercise(Assignment.TEXT, CellType.CONWAY, 1, new Exercise.Course(null, boardsOnly)));
            exercises.add(
                    exercise(Assignment.TEXT, CellType.CONWAY, 2, new Exercise.Course("\ud83d\ude00 ", boardsOnly)));
        }
        return exercises;
    }

    private static Exercise exercise(Assignment assignment, CellType type, int width, Exercise.Course course) {
        Pattern start = Pattern.random(Rule.of(type), Board.withDeadEdges(width, 3), 0.5, 3);
        return new Exercise(assignment, start, start, BigInteger.ONE, course);
    }

    static boolean isRight(Exercise exercise, String output) {
        return output.equals(exercise.rightText())
                || (!exercise.isFramed() && output.equals(exercise.rightText() + "\n"));
    }

    /** The first byte chooses the exercise, and the rest is the output. */
    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length == 0) {
            return;
        }
        Exercise exercise = EXERCISES.get((data[0] & 0xff) % EXERCISES.size());
        Marking marking = Marking.of(exercise, new ByteArrayInputStream(data, 1, data.length - 1));
        String report = marking.summary() + String.join("", Feedback.on(marking, Diagnosis.of(List.of(marking))));
        if (!SafeText.line(report).equals(report)) {
            throw new AssertionError("the report holds a control character");
        }
        String text = new String(data, 1, data.length - 1, UTF_8).replace("\ufeff", "");
        boolean isRight = isRight(exercise, text.replaceAll("\r\r\n|\r\n|\r", "\n"));
        boolean passed = marking.verdict() == Verdict.RIGHT;
        boolean mayBeUtf16 = text.contains("\0");
        if (isRight ? !passed : passed && !mayBeUtf16 && !exercise.course.boardsOnly()) {
            throw new AssertionError("the verdict \"" + marking.summary() + "\" is untrue");
        }
    }
}
