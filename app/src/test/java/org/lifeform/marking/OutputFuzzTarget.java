package org.lifeform.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.mistake.Diagnosis;
import org.lifeform.marking.report.Feedback;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/** What fuzzing demands of the reader of students' outputs: any bytes get a verdict, and only the right ones pass. */
public final class OutputFuzzTarget {
    static final List<Problem> PROBLEMS = problems();

    private OutputFuzzTarget() {}

    private static List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        for (boolean boardsOnly : new boolean[] {false, true}) {
            problems.add(problem(Assignment.LIFE1, CellType.CONWAY, 4, null, boardsOnly));
            problems.add(problem(Assignment.LIFE2, CellType.CONWAY, 4, null, boardsOnly));
            problems.add(problem(Assignment.LIFE1, CellType.CONWAY, 3, "*-", boardsOnly));
            problems.add(problem(Assignment.TEXT, CellType.MORPHING, 4, null, boardsOnly));
            problems.add(problem(Assignment.TEXT, CellType.CONWAY, 1, null, boardsOnly));
            problems.add(problem(Assignment.TEXT, CellType.CONWAY, 2, "\ud83d\ude00 ", boardsOnly));
        }
        return problems;
    }

    private static Problem problem(
            Assignment assignment, CellType type, int width, @Nullable String symbols, boolean boardsOnly) {
        Pattern start = Pattern.random(Rule.of(type), Board.withDeadEdges(width, 3), 0.5, 3);
        return new Problem(assignment.exercise().with(symbols, boardsOnly), start, start, BigInteger.ONE);
    }

    static boolean isRight(Problem problem, String output) {
        return output.equals(problem.rightText)
                || (!problem.exercise.output().hasSides() && output.equals(problem.rightText + "\n"));
    }

    /** The first byte chooses the problem, and the rest is the output. */
    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length == 0) {
            return;
        }
        Problem problem = PROBLEMS.get((data[0] & 0xff) % PROBLEMS.size());
        Marking marking = Marking.of(problem, new ByteArrayInputStream(data, 1, data.length - 1));
        String report = marking.summary() + String.join("", Feedback.on(marking, Diagnosis.of(List.of(marking))));
        if (!SafeText.line(report).equals(report)) {
            throw new AssertionError("the report holds a control character");
        }
        String text = new String(data, 1, data.length - 1, UTF_8).replace("\ufeff", "");
        boolean isRight = isRight(problem, text.replaceAll("\r\r\n|\r\n|\r", "\n"));
        boolean passed = marking.verdict() == Verdict.RIGHT;
        boolean mayBeUtf16 = text.contains("\0");
        if (isRight
                ? !passed
                : passed && !mayBeUtf16 && problem.exercise.output().isMarked()) {
            throw new AssertionError("the verdict \"" + marking.summary() + "\" is untrue");
        }
    }
}
