package org.lifeform.marking.output;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifeform.game.BoardWriter;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.output.LayoutError.Kind;
import org.lifeform.text.SafeText;

/** Compares everything round an output's cells with how those same cells should have been laid out. */
public final class LayoutCheck {
    private static final String FINISHED = "Finished";
    private static final Pattern POPULATION = Pattern.compile("(?i)(pop[a-z]*+[ =:]*+)(-?\\d++)(?![,.]\\d)");

    private final Exercise exercise;
    private final List<String> lines;
    private final Transcript transcript;

    /** The first error of each kind. */
    private final Map<Kind, LayoutError> errors = new EnumMap<>(Kind.class);

    private String miscount = "";

    private LayoutCheck(Exercise exercise, Output output, Transcript transcript) {
        this.exercise = exercise;
        this.lines = output.lines;
        this.transcript = transcript;
    }

    /** Checks an output that has at least one board. */
    public static LayoutCheck of(Exercise exercise, Output output, Transcript transcript) {
        LayoutCheck layout = new LayoutCheck(exercise, output, transcript);
        if (exercise.course.boardsOnly()) {
            return layout;
        }
        int boards = transcript.boards.size();
        for (int board = 0; board < boards; board++) {
            layout.checkGap(board);
            layout.checkRows(board);
        }
        if (!output.isCutShort) {
            layout.checkGap(boards);
            if (!output.endsWithLineEnd) {
                layout.note(Kind.LAST_LINE_END, output.lines.size() - 1, "the last line has no line end");
            }
        }
        if (output.hadTerminalCodes) {
            layout.note(Kind.TERMINAL_CODES, 0, "there are codes that colour or clear a terminal");
        }
        return layout;
    }

    /** The first heading that miscounts its own board's live cells, in words; or "". */
    public String miscount() {
        return miscount;
    }

    /** The first error of each kind, in the order of their lines. */
    public List<LayoutError> errors() {
        return errors.values().stream()
                .sorted(Comparator.comparingInt(LayoutError::line))
                .toList();
    }

    private void note(Kind kind, int index, String detail) {
        errors.putIfAbsent(kind, new LayoutError(kind, Math.min(index + 1, lines.size()), detail));
    }

    private void checkRows(int board) {
        int index = transcript.starts.get(board);
        for (String cells : transcript.boards.get(board)) {
            String right = exercise.isFramed() ? "|" + cells + "|" : cells;
            String line = lines.get(index);
            if (!line.equals(right)) {
                String text = line.strip();
                if (line.startsWith(right) && line.substring(right.length()).isBlank()) {
                    note(Kind.TRAILING_SPACES, index, "the line ends in spaces");
                } else if (exercise.isFramed() && !(text.length() > 1 && text.startsWith("|") && text.endsWith("|"))) {
                    note(Kind.FRAME, index, "a row should have | at each side: " + SafeText.quote(line));
                } else {
                    note(Kind.SPACING, index, differs(line, right));
                }
            }
            index++;
        }
    }

    /** Checks the lines before a board, or those after the last. */
    private void checkGap(int board) {
        boolean isEnd = board == transcript.boards.size();
        int from = board == 0
                ? 0
                : transcript.starts.get(board - 1)
                        + transcript.boards.get(board - 1).size();
        int to = isEnd ? lines.size() : transcript.starts.get(board);
        BigInteger population = isEnd || exercise.isFramed() ? null : population(board);
        List<String> right = rightGap(board, isEnd, population);
        List<String> found = new ArrayList<>();
        for (int index = from; index < to; index++) {
            String line = lines.get(index).stripTrailing();
            found.add(population == null ? line : withRightPopulation(line, board, population));
            if (line.length() < lines.get(index).length()) {
                note(Kind.TRAILING_SPACES, index, "the line ends in spaces");
            }
        }
        // A Text interface may end every board with a blank line, the last one too.
        if (found.equals(right) || (isEnd && !exercise.isFramed() && found.equals(List.of("")))) {
            return;
        }
        String where = board == 0 ? "before the first board" : isEnd ? "after the last board" : "between boards";
        long blanks = found.stream().filter(String::isEmpty).count();
        long rightBlanks = right.stream().filter(String::isEmpty).count();
        List<String> wanted = new ArrayList<>(right);
        wanted.removeIf(String::isEmpty);
        boolean explained = matchLines(found, wanted, from);
        // The blank line before a missing Finished is not a second error.
        boolean excused = isEnd && blanks == 0 && found.stream().noneMatch(LayoutCheck::looksFinished);
        if (blanks != rightBlanks && !excused) {
            note(
                    Kind.BLANK_LINES,
                    from + Math.max(0, found.indexOf("")),
                    blanks + " " + where + ", where there should be " + rightBlanks);
        } else if (!explained) {
            note(Kind.BLANK_LINES, from, "the lines " + where + " are in the wrong order");
        }
    }

    private List<String> rightGap(int board, boolean isEnd, @Nullable BigInteger population) {
        List<String> gap = new ArrayList<>();
        if (exercise.isFramed()) {
            if (board > 0) {
                gap.addAll(List.of(frameLine(board - 1), "", isEnd ? FINISHED : ""));
            }
            if (!isEnd) {
                gap.add(frameLine(board));
            }
        } else if (population != null) {
            if (board > 0) {
                gap.add("");
            }
            gap.add(BoardWriter.heading(exercise.generation(board), population));
        }
        return gap;
    }

    private String frameLine(int board) {
        return "*" + "-".repeat(RowReader.length(transcript.boards.get(board).get(0))) + "*";
    }

    /** The population of the student's own cells, so that wrong cells are not blamed twice. */
    private BigInteger population(int board) {
        String cells = String.join("", transcript.boards.get(board));
        boolean isLegible = cells.codePoints().allMatch(exercise::isSymbol) || board >= exercise.boards.size();
        return BigInteger.valueOf(
                isLegible
                        ? cells.codePoints().filter(exercise::isLiveSymbol).count()
                        : exercise.boards.get(board).population());
    }

    /** A wrong population is no matter of layout, so it is noted apart and put right. */
    private String withRightPopulation(String line, int board, BigInteger population) {
        Matcher stated = POPULATION.matcher(line);
        if (!stated.find() || stated.group(2).replaceFirst("^0+(?=\\d)", "").equals(population.toString())) {
            return line;
        }
        if (miscount.isEmpty()) {
            miscount = "generation " + exercise.generation(board) + " has " + population + " alive, not "
                    + SafeText.quote(stated.group(2));
        }
        return line.substring(0, stated.start(2)) + population + line.substring(stated.end(2));
    }

    /** Pairs each line that is not blank with a wanted one of its kind, and tells whether it found an error. */
    private boolean matchLines(List<String> found, List<String> wanted, int from) {
        boolean differed = false;
        for (int i = 0; i < found.size(); i++) {
            String line = found.get(i);
            if (line.isEmpty() || wanted.remove(line)) {
                continue;
            }
            differed = true;
            Kind kind = kindOf(line);
            String right = wanted.stream()
                    .filter(other -> kindOf(other) == kind && !found.contains(other))
                    .findFirst()
                    .orElse(null);
            if (right == null) {
                note(Kind.EXTRA_TEXT, from + i, SafeText.quote(line) + " does not belong in the output");
            } else {
                wanted.remove(right);
                note(kind, from + i, differs(line, right));
            }
        }
        for (String missing : wanted) {
            note(kindOf(missing), from + found.size(), "the line " + SafeText.quote(missing) + " is missing");
        }
        return differed || !wanted.isEmpty();
    }

    private Kind kindOf(String line) {
        if (!exercise.isFramed()) {
            return line.toLowerCase(Locale.ROOT).contains("gen") ? Kind.HEADING : Kind.EXTRA_TEXT;
        }
        return RowReader.isRuledLine(line) ? Kind.FRAME : looksFinished(line) ? Kind.MISSING_FINISHED : Kind.EXTRA_TEXT;
    }

    private static boolean looksFinished(String line) {
        return line.toLowerCase(Locale.ROOT).contains("finish");
    }

    private static String differs(String line, String right) {
        return SafeText.quote(line) + " should be " + SafeText.quote(right);
    }
}
