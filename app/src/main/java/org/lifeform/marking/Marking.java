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
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.output.LayoutCheck;
import org.lifeform.marking.output.LayoutError;
import org.lifeform.marking.output.Output;
import org.lifeform.marking.output.Transcript;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * The result of comparing a student's output with the right output. Any output at all gets a verdict.
 *
 * @param boards the boards that the student printed; for an endless output, only those up to the first wrong board
 * @param wrongBoard the index of the first board that was printed wrongly, or -1 if there is none
 * @param errorLines the most useful lines of what the compiler or the program wrote to standard error
 */
public record Marking(
        Problem problem,
        Verdict verdict,
        String reason,
        List<List<String>> boards,
        List<LayoutError> layoutErrors,
        int wrongBoard,
        List<String> errorLines) {
    private static final Set<Verdict> WHOLE = EnumSet.range(Verdict.RIGHT, Verdict.WRONG_LENGTH);

    /** Returns a marking for an output in which no board was read, such as a missing or an empty one. */
    public static Marking unread(Problem problem, Verdict verdict, String reason) {
        return new Marking(problem, verdict, reason, List.of(), List.of(), -1, List.of());
    }

    /** Returns a copy with another verdict, for a program that failed to build, crashed or was stopped. */
    public Marking failed(Verdict failure, String cause, List<String> error) {
        return new Marking(problem, failure, cause, boards, List.of(), wrongBoard, error);
    }

    /** Returns a copy without the student's wrong boards, which for a large class would fill the memory. */
    Marking withoutWrongBoards() {
        List<List<String>> kept = hasRightCells() ? problem.rightRows : List.of();
        return new Marking(problem, verdict, reason, kept, layoutErrors, wrongBoard, errorLines);
    }

    public static Marking of(Problem problem, Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return of(problem, in);
        } catch (NoSuchFileException missing) {
            return unread(problem, Verdict.MISSING, "there is no such file");
        } catch (IOException fault) {
            return unread(problem, Verdict.UNREADABLE, FileErrors.reason(fault));
        }
    }

    public static Marking of(Problem problem, InputStream in) {
        try {
            return of(problem, new Output(in, problem.rightText));
        } catch (IOException fault) {
            return unread(problem, Verdict.UNREADABLE, FileErrors.reason(fault));
        }
    }

    private static Marking of(Problem problem, Output output) {
        if (output.isBinary) {
            return unread(
                    problem,
                    Verdict.BINARY,
                    "this is not text; is it the program rather than its output, or " + TextStreams.WITHOUT_MARK + "?");
        }
        // Blank lines do not count as empty output if the right output is blank too, as when dead cells are spaces.
        if (output.isEmpty() && (output.lines.isEmpty() || !problem.rightText.isBlank())) {
            return unread(problem, Verdict.EMPTY, "nothing was printed");
        }
        Transcript transcript = new Transcript(problem, output.lines);
        List<List<String>> boards = transcript.boards;
        int wanted = problem.rightRows.size();
        // The last board of an output that was cut short may be incomplete, so it is not compared.
        int wrong = IntStream.range(0, Math.min(boards.size() - (output.isCutShort ? 1 : 0), wanted))
                .filter(board -> !answerTo(board, problem, boards).equals(problem.rightRows.get(board)))
                .findFirst()
                .orElse(-1);
        if (output.isCutShort) {
            int shown = problem.exercise.output().isLastOnly() ? -1 : wrong;
            String reason = "it goes on far too long, so the rest was not read; does the program ever stop?";
            return new Marking(
                    problem, Verdict.ENDLESS, reason, boards.subList(0, shown + 1), List.of(), shown, List.of());
        }
        if (boards.isEmpty()) {
            return withoutBoards(problem, output);
        }
        LayoutCheck layout = LayoutCheck.of(problem, output, transcript);
        Verdict verdict = layout.errors().isEmpty() ? Verdict.RIGHT : Verdict.WRONG_LAYOUT;
        String reason = layout.errors().isEmpty() ? "" : "every cell is right";
        if (wrong >= 0) {
            verdict = Verdict.WRONG_CELLS;
            reason = (wanted > 1 ? "first at" : "at") + " generation " + problem.generation(wrong);
        } else if (boards.size() != wanted) {
            verdict = Verdict.WRONG_LENGTH;
            reason = Figures.counted(boards.size(), "board") + " where there should be " + Figures.of(wanted);
        } else if (!layout.miscount().isEmpty()) {
            verdict = Verdict.WRONG_POPULATION;
            reason = "every cell is right, but " + layout.miscount();
        }
        return new Marking(problem, verdict, reason, boards, layout.errors(), wrong, List.of());
    }

    private static Marking withoutBoards(Problem problem, Output output) {
        String first = output.lines.stream()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse("");
        String hint = problem.exercise.isOwn()
                ? ", but should have rows such as "
                        + SafeText.quote(problem.exercise
                                .output()
                                .line(problem.rightRows.get(0).get(0)))
                : "; if it has boards in other symbols, give --symbols";
        return unread(problem, Verdict.NO_BOARDS, "the output starts " + SafeText.quote(first) + hint);
    }

    /** Returns the student's board to compare with a right board. If only one is wanted, it is the last printed. */
    private static List<String> answerTo(int board, Problem problem, List<List<String>> boards) {
        return boards.get(problem.exercise.output().isLastOnly() ? boards.size() - 1 : board);
    }

    /** Returns the rows of the student's first wrong board. Call this only if some board is wrong. */
    public List<String> wrongRows() {
        return answerTo(wrongBoard, problem, boards);
    }

    /** Returns the verdict followed by its reason, as in "wrong cells: first at generation 3". */
    public String summary() {
        return reason.isEmpty() ? verdict.toString() : verdict + ": " + reason;
    }

    public Optional<BigInteger> firstWrongGeneration() {
        return wrongBoard < 0 ? Optional.empty() : Optional.of(problem.generation(wrongBoard));
    }

    /** Tells whether the program printed some boards and ended normally, so that its output is complete. */
    public boolean isWhole() {
        return WHOLE.contains(verdict);
    }

    public boolean hasRightCells() {
        return boards.equals(problem.rightRows);
    }

    public boolean hasRightLayout() {
        return isWhole() && layoutErrors.isEmpty();
    }
}
