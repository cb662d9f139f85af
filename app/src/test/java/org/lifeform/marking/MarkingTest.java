package org.lifeform.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.ExerciseFile;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.mistake.SimulatedStudent;
import org.lifeform.marking.report.Feedback;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class MarkingTest {
    private static final List<String> SYMBOLS =
            List.of("+-", "X ", " X", "*-", "-*", "|.", ".|", "10", "#=", "Ge", "F ");

    private static Marking mark(Problem problem, String output) {
        return Marking.of(problem, new ByteArrayInputStream(output.getBytes(UTF_8)));
    }

    /** Symbols that also draw frames, and boards so small that any line looks like a row, are the hard part. */
    @Property(tries = 1500, seed = "6")
    void theRightOutputPassesWithAnySymbolsAndSize(
            @ForAll Assignment assignment,
            @ForAll @IntRange(max = 10) int symbols,
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll @IntRange(max = 3) int generations,
            @ForAll boolean boardsOnly,
            @ForAll long seed) {
        Pattern start = Pattern.random(Rule.LIFE, Board.withDeadEdges(width, height), 0.4, seed);
        Problem problem = new Problem(
                assignment.exercise().with(SYMBOLS.get(symbols), boardsOnly),
                start,
                start,
                BigInteger.valueOf(generations));
        assertThat(mark(problem, problem.rightText).verdict()).isEqualTo(Verdict.RIGHT);
        assertThat(new SimulatedStudent(problem).prints(problem.rightRows)).isTrue();
    }

    @Property(tries = 600, seed = "7")
    void inATeachersOwnExerciseOnlyTheRightCellsPassAndNoOutputBreaksTheMarker(
            @ForAll @IntRange(max = 10) int symbols,
            @ForAll @IntRange(max = 2) int between,
            @ForAll @IntRange(min = 3, max = 7) int width,
            @ForAll @IntRange(min = 3, max = 7) int height,
            @ForAll boolean isLastOnly,
            @ForAll boolean statesLayout,
            @ForAll long seed)
            throws IOException {
        Path file = Files.writeString(
                Files.createTempFile("exercise", ".toml"),
                "symbols = '%s'\nbetween = '%s'\nprint = '%s'\n%s"
                        .formatted(
                                SYMBOLS.get(symbols),
                                List.of("", " ", ", ").get(between),
                                isLastOnly ? "last" : "all",
                                statesLayout ? "output = \"Turn {generation}\\n{picture}\"" : ""));
        Exercise exercise = ExerciseFile.read(file, List.of());
        Files.delete(file);
        Pattern start = Pattern.random(Rule.LIFE, Board.withDeadEdges(width, height), 0.4, seed);
        Problem problem = new Problem(exercise, start, start, BigInteger.TWO);
        String right = problem.rightText;
        assertThat(mark(problem, right).verdict()).isEqualTo(Verdict.RIGHT);
        if (!statesLayout) {
            String chatty = "Welcome to Life\n" + right.replaceAll("(?m) +$", "") + "That is all\n";
            assertThat(mark(problem, chatty).verdict()).as(chatty).isEqualTo(Verdict.RIGHT);
        }

        List<String> lines = new ArrayList<>(right.lines().toList());
        String last = problem.rightRows.get(problem.rightRows.size() - 1).get(height - 1);
        String flipped = Character.toString(problem.symbol(problem.isLiveSymbol(last.charAt(0)) ? 0 : 1));
        lines.set(lines.size() - 1, exercise.output().line(flipped + last.substring(1)));
        assertThat(mark(problem, String.join("\n", lines) + "\n").hasRightCells())
                .as("%s", lines)
                .isFalse();

        Random random = new Random(seed);
        StringBuilder mangled = new StringBuilder(right);
        for (int edit = 0; edit < 4; edit++) {
            int at = random.nextInt(mangled.length() + 1);
            mangled.replace(
                    at,
                    at + random.nextInt(4),
                    List.of("", "\n", " ", "|", "],[", right).get(random.nextInt(6)));
        }
        Marking marking = mark(problem, mangled.toString());
        Submission submission = Submission.of(new Student("a", ""), List.of(), List.of(marking));
        assertThat(submission.credit(0, 0.2)).isBetween(0.0, 1.0);
        assertThat(Feedback.on(marking, submission.diagnosis())).noneMatch(line -> line.contains("\n"));
    }

    @Test
    void noOutputPassesWithACharacterChangedLostOrAdded() {
        for (Problem problem : OutputFuzzTarget.PROBLEMS) {
            String right = problem.rightText;
            for (int at = 0; at < right.length() && problem.exercise.output().isMarked(); at++) {
                for (String typed : List.of("", " ", "\n", "-", "|", "X")) {
                    for (int lost = 0; lost <= 1; lost++) {
                        String output = right.substring(0, at) + typed + right.substring(at + lost);
                        assertThat(mark(problem, output).verdict() == Verdict.RIGHT)
                                .as(output)
                                .isEqualTo(OutputFuzzTarget.isRight(problem, output));
                    }
                }
            }
        }
    }

    @Test
    void anOutputThatNeverEndsGetsAVerdict() {
        for (char repeated : "y\n |".toCharArray()) {
            InputStream endless = new InputStream() {
                @Override
                public int read() {
                    return repeated;
                }
            };
            assertThat(Marking.of(OutputFuzzTarget.PROBLEMS.get(0), endless).verdict())
                    .isEqualTo(Verdict.ENDLESS);
        }
    }

    @Test
    void eachKeptFuzzInputGetsATrueVerdict() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzz/outputs"))) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(input -> OutputFuzzTarget.fuzzerTestOneInput(Files.readAllBytes(input)));
        }
    }
}
