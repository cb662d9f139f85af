package org.lifeform.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.lifeform.marking.cases.Assignment;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.mistake.SimulatedStudent;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class MarkingTest {
    private static final List<String> SYMBOLS =
            List.of("+-", "X ", " X", "*-", "-*", "|.", ".|", "10", "#=", "Ge", "F ");

    private static Marking mark(Exercise exercise, String output) {
        return Marking.of(exercise, new ByteArrayInputStream(output.getBytes(UTF_8)));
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
        Exercise.Course course = new Exercise.Course(SYMBOLS.get(symbols), boardsOnly);
        Exercise exercise = new Exercise(assignment, start, start, BigInteger.valueOf(generations), course);
        assertThat(mark(exercise, exercise.rightText()).verdict()).isEqualTo(Verdict.RIGHT);
        assertThat(new SimulatedStudent(exercise).prints(exercise.rightRows)).isTrue();
    }

    @Test
    void noOutputPassesWithACharacterChangedLostOrAdded() {
        for (Exercise exercise : OutputFuzzTarget.EXERCISES) {
            String right = exercise.rightText();
            for (int at = 0; at < right.length() && !exercise.course.boardsOnly(); at++) {
                for (String typed : List.of("", " ", "\n", "-", "|", "X")) {
                    for (int lost = 0; lost <= 1; lost++) {
                        String output = right.substring(0, at) + typed + right.substring(at + lost);
                        assertThat(mark(exercise, output).verdict() == Verdict.RIGHT)
                                .as(output)
                                .isEqualTo(OutputFuzzTarget.isRight(exercise, output));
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
            assertThat(Marking.of(OutputFuzzTarget.EXERCISES.get(0), endless).verdict())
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
