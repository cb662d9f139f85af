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
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.mistake.SimulatedStudent;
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
        assertThat(mark(problem, problem.rightText()).verdict()).isEqualTo(Verdict.RIGHT);
        assertThat(new SimulatedStudent(problem).prints(problem.rightRows)).isTrue();
    }

    @Test
    void noOutputPassesWithACharacterChangedLostOrAdded() {
        for (Problem problem : OutputFuzzTarget.PROBLEMS) {
            String right = problem.rightText();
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
