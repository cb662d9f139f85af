package org.lifeform.marking;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lifeform.internal.FileErrors;
import org.lifeform.internal.SafeText;
import org.lifeform.internal.TextStreams;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.output.LayoutCheck;
import org.lifeform.marking.output.LayoutError;
import org.lifeform.marking.output.Output;
import org.lifeform.marking.output.Transcript;

/**
 * One output, compared with the right one. Whatever the output holds, it gets a verdict.
 *
 * @param boards those that were printed; of an endless output, only as far as the first wrong one
 * @param wrongBoard the first board that differs from the right one, or -1
 */
public record Marking(
        Exercise exercise,
        Verdict verdict,
        String reason,
        List<List<String>> boards,
        List<LayoutError> layoutErrors,
        int wrongBoard) {
    /** A verdict that was reached without looking at any board. */
    static Marking unread(Exercise exercise, Verdict verdict, String reason) {
        return new Marking(exercise, verdict, reason, List.of(), List.of(), -1);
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
            return new Marking(exercise, Verdict.ENDLESS, reason, boards.subList(0, wrong + 1), List.of(), wrong);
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
        List<LayoutError> errors =
                exercise.course.boardsOnly() ? List.of() : LayoutCheck.errors(exercise, output, transcript);
        if (wrong >= 0) {
            String reason = "first at generation " + exercise.generation(wrong);
            return new Marking(exercise, Verdict.WRONG_CELLS, reason, boards, errors, wrong);
        }
        if (boards.size() != wanted) {
            String reason =
                    boards.size() + (boards.size() == 1 ? " board" : " boards") + " where there should be " + wanted;
            return new Marking(exercise, Verdict.WRONG_LENGTH, reason, boards, errors, -1);
        }
        return errors.isEmpty()
                ? new Marking(exercise, Verdict.RIGHT, "", boards, errors, -1)
                : new Marking(exercise, Verdict.WRONG_LAYOUT, "every cell is right", boards, errors, -1);
    }

    /** The verdict with its reason. */
    public String summary() {
        return reason.isEmpty() ? verdict.toString() : verdict + ": " + reason;
    }

    public Optional<BigInteger> firstWrongGeneration() {
        return wrongBoard < 0 ? Optional.empty() : Optional.of(exercise.generation(wrongBoard));
    }

    public boolean hasRightBoards() {
        return verdict == Verdict.RIGHT || verdict == Verdict.WRONG_LAYOUT;
    }
}
