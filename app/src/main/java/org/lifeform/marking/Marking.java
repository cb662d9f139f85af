package org.lifeform.marking;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lifeform.internal.FileErrors;
import org.lifeform.internal.SafeText;
import org.lifeform.internal.TextStreams;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.output.LayoutCheck;
import org.lifeform.marking.output.LayoutError;
import org.lifeform.marking.output.Output;
import org.lifeform.marking.output.Transcript;

/** One output, compared with the right one. Whatever the output holds, it gets a verdict. */
public final class Marking {
    private final Exercise exercise;
    private final Verdict verdict;
    private final String reason;
    private final List<List<String>> boards;
    private final List<LayoutError> slips;

    /** The first board that differs from the right one, or -1. */
    private final int wrongBoard;

    private Marking(
            Exercise exercise,
            Verdict verdict,
            String reason,
            List<List<String>> boards,
            List<LayoutError> slips,
            int wrongBoard) {
        this.exercise = exercise;
        this.verdict = verdict;
        this.reason = reason;
        this.boards = boards;
        this.slips = slips;
        this.wrongBoard = wrongBoard;
    }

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
        int wanted = exercise.grids.size();
        int wrong = -1;
        // The last board of an output that was cut short may have been cut too.
        for (int board = Math.min(boards.size() - (output.isCutShort ? 1 : 0), wanted) - 1; board >= 0; board--) {
            wrong = boards.get(board).equals(exercise.rows(exercise.grids.get(board))) ? wrong : board;
        }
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
        List<LayoutError> slips =
                exercise.course.boardsOnly() ? List.of() : LayoutCheck.slips(exercise, output, transcript);
        if (wrong >= 0) {
            String reason = "first at generation " + exercise.generation(wrong);
            return new Marking(exercise, Verdict.WRONG_CELLS, reason, boards, slips, wrong);
        }
        if (boards.size() != wanted) {
            String reason =
                    boards.size() + (boards.size() == 1 ? " board" : " boards") + " where there should be " + wanted;
            return new Marking(exercise, Verdict.WRONG_LENGTH, reason, boards, slips, -1);
        }
        return slips.isEmpty()
                ? new Marking(exercise, Verdict.RIGHT, "", boards, slips, -1)
                : new Marking(exercise, Verdict.WRONG_LAYOUT, "every cell is right", boards, slips, -1);
    }

    public Verdict verdict() {
        return verdict;
    }

    /** The verdict with its reason. */
    public String summary() {
        return reason.isEmpty() ? verdict.toString() : verdict + ": " + reason;
    }

    public Optional<BigInteger> firstWrongGeneration() {
        return wrongBoard < 0 ? Optional.empty() : Optional.of(exercise.generation(wrongBoard));
    }

    public List<LayoutError> slips() {
        return slips;
    }

    /** The kinds of slip in a phrase, or "" if there are none. */
    public static String names(List<LayoutError> slips) {
        return slips.stream()
                .map(LayoutError::kind)
                .distinct()
                .sorted()
                .map(LayoutError.Kind::toString)
                .collect(Collectors.joining(", "));
    }

    /** Whether even the starting board is wrong, as it is when the program was given other input. */
    public boolean startsWrong() {
        return wrongBoard == 0;
    }

    public Exercise exercise() {
        return exercise;
    }

    int wrongBoard() {
        return wrongBoard;
    }

    List<String> wrongRows() {
        return boards.get(wrongBoard);
    }

    /** All the boards that the program printed, or none if that is not known. */
    public List<List<String>> boards() {
        return verdict == Verdict.ENDLESS ? List.of() : boards;
    }

    public boolean hasRightBoards() {
        return verdict == Verdict.RIGHT || verdict == Verdict.WRONG_LAYOUT;
    }
}
