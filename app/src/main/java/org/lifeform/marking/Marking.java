package org.lifeform.marking;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifeform.io.FileErrors;
import org.lifeform.io.TextStreams;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.output.LayoutCheck;
import org.lifeform.marking.output.LayoutError;
import org.lifeform.marking.output.Output;
import org.lifeform.marking.output.Transcript;
import org.lifeform.text.SafeText;

/**
 * One output, compared with the right one. Whatever the output holds, it gets a verdict.
 *
 * @param boards those that were printed; of an endless output, only as far as the first wrong one
 * @param wrongBoard the first board that differs from the right one, or -1
 * @param errorLines the first lines of what the compiler or the program complained of
 */
public record Marking(
        Exercise exercise,
        Verdict verdict,
        String reason,
        List<List<String>> boards,
        List<LayoutError> layoutErrors,
        int wrongBoard,
        List<String> errorLines) {
    private static final Set<Verdict> WHOLE = EnumSet.range(Verdict.RIGHT, Verdict.WRONG_LENGTH);

    /** A verdict that was reached without looking at any board. */
    public static Marking unread(Exercise exercise, Verdict verdict, String reason) {
        return new Marking(exercise, verdict, reason, List.of(), List.of(), -1, List.of());
    }

    /** The same boards, from a run that failed. */
    public Marking failed(Verdict failure, String cause, List<String> error) {
        return new Marking(exercise, failure, cause, boards, List.of(), wrongBoard, error);
    }

    /** The same without its wrong boards, since a large class's would fill the memory. */
    Marking lightened() {
        return new Marking(
                exercise,
                verdict,
                reason,
                hasRightCells() ? exercise.rightRows : List.of(),
                layoutErrors,
                wrongBoard,
                errorLines);
    }

    public static Marking of(Exercise exercise, Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return of(exercise, in);
        } catch (NoSuchFileException missing) {
            return unread(exercise, Verdict.MISSING, "there is no such file");
        } catch (IOException fault) {
            return unread(exercise, Verdict.UNREADABLE, FileErrors.reason(fault));
        }
    }

    public static Marking of(Exercise exercise, InputStream in) {
        try {
            return of(exercise, new Output(in, exercise.rightText()));
        } catch (IOException fault) {
            return unread(exercise, Verdict.UNREADABLE, FileErrors.reason(fault));
        }
    }

    private static Marking of(Exercise exercise, Output output) {
        if (output.isBinary) {
            return unread(
                    exercise,
                    Verdict.BINARY,
                    "this is not text; is it the program rather than its output, or " + TextStreams.WITHOUT_MARK + "?");
        }
        if (output.isEmpty()) {
            return unread(exercise, Verdict.EMPTY, "nothing was printed");
        }
        Transcript transcript = new Transcript(exercise, output.lines);
        List<List<String>> boards = transcript.boards;
        int wanted = exercise.boards.size();
        // The last board of an output that was cut short may have been cut too.
        int wrong = IntStream.range(0, Math.min(boards.size() - (output.isCutShort ? 1 : 0), wanted))
                .filter(board -> !boards.get(board).equals(exercise.rows(board)))
                .findFirst()
                .orElse(-1);
        if (output.isCutShort) {
            String reason = "it goes on far too long, so the rest was not read; does the program ever stop?";
            return new Marking(
                    exercise, Verdict.ENDLESS, reason, boards.subList(0, wrong + 1), List.of(), wrong, List.of());
        }
        if (boards.isEmpty()) {
            String first = output.lines.stream()
                    .filter(line -> !line.isBlank())
                    .findFirst()
                    .orElse("");
            return unread(
                    exercise,
                    Verdict.NO_BOARDS,
                    "the output starts " + SafeText.quote(first)
                            + "; if it has boards in other symbols, give --symbols");
        }
        LayoutCheck layout = LayoutCheck.of(exercise, output, transcript);
        Verdict verdict = layout.errors().isEmpty() ? Verdict.RIGHT : Verdict.WRONG_LAYOUT;
        String reason = layout.errors().isEmpty() ? "" : "every cell is right";
        if (wrong >= 0) {
            verdict = Verdict.WRONG_CELLS;
            reason = "first at generation " + exercise.generation(wrong);
        } else if (boards.size() != wanted) {
            verdict = Verdict.WRONG_LENGTH;
            reason = boards.size() + (boards.size() == 1 ? " board" : " boards") + " where there should be " + wanted;
        } else if (!layout.miscount().isEmpty()) {
            verdict = Verdict.WRONG_POPULATION;
            reason = "every cell is right, but " + layout.miscount();
        }
        return new Marking(exercise, verdict, reason, boards, layout.errors(), wrong, List.of());
    }

    /** The verdict with its reason. */
    public String summary() {
        return reason.isEmpty() ? verdict.toString() : verdict + ": " + reason;
    }

    public Optional<BigInteger> firstWrongGeneration() {
        return wrongBoard < 0 ? Optional.empty() : Optional.of(exercise.generation(wrongBoard));
    }

    /** Tells whether the program printed boards, and all that it meant to. */
    public boolean isWhole() {
        return WHOLE.contains(verdict);
    }

    public boolean hasRightCells() {
        return boards.equals(exercise.rightRows);
    }

    public boolean hasRightLayout() {
        return isWhole() && layoutErrors.isEmpty();
    }

    /** The share of full marks that it earns. A wrong population halves what the cells earn. */
    public double credit(double layoutShare) {
        double cells = !hasRightCells() ? 0 : verdict == Verdict.WRONG_POPULATION ? 0.5 : 1;
        return cells * (1 - layoutShare) + (hasRightLayout() ? layoutShare : 0);
    }
}
