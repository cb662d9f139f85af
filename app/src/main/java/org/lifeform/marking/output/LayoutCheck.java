package org.lifeform.marking.output;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.marking.exercise.OutputFormat;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.output.LayoutError.Kind;
import org.lifeform.text.SafeText;

/**
 * Checks an output's layout: its frames, headings, spaces and blank lines. The student's own cells are taken as given,
 * so that wrong cells are not also reported as a wrong layout.
 */
public final class LayoutCheck {
    private static final Pattern POPULATION = Pattern.compile("(?i)(pop[a-z]*+[ =:]*+)(-?\\d++)(?![,.]\\d)");

    private final Problem problem;
    private final OutputFormat format;
    private final List<String> lines;
    private final Transcript transcript;

    /** For each kind of layout error, the first one found in the output. */
    private final Map<Kind, LayoutError> errors = new EnumMap<>(Kind.class);

    private String miscount = "";

    private LayoutCheck(Problem problem, Output output, Transcript transcript) {
        this.problem = problem;
        this.format = problem.exercise.output();
        this.lines = output.lines;
        this.transcript = transcript;
    }

    /** Checks the layout of an output in which at least one board was found. */
    public static LayoutCheck of(Problem problem, Output output, Transcript transcript) {
        LayoutCheck layout = new LayoutCheck(problem, output, transcript);
        if (!problem.exercise.output().isMarked()) {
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

    /** Describes the first heading that gives the wrong population for its board, or returns "" if there is none. */
    public String miscount() {
        return miscount;
    }

    /** Returns the first layout error of each kind, sorted by line number. */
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
            String right = format.line(cells);
            String line = lines.get(index);
            if (!line.equals(right)) {
                String text = line.strip();
                if (line.startsWith(right) && line.substring(right.length()).isBlank()) {
                    note(Kind.TRAILING_SPACES, index, "the line ends in spaces");
                } else if (format.hasSides()
                        && !(text.length() > 1
                                && text.startsWith(format.lines().left())
                                && text.endsWith(format.lines().right()))) {
                    note(Kind.FRAME, index, differs(line, right));
                } else {
                    note(Kind.SPACING, index, differs(line, right));
                }
            }
            index++;
        }
    }

    /** Checks the lines before a board. An index one past the last board checks the lines at the output's end. */
    private void checkGap(int board) {
        boolean isEnd = board == transcript.boards.size();
        int from = board == 0
                ? 0
                : transcript.starts.get(board - 1)
                        + transcript.boards.get(board - 1).size();
        int to = isEnd ? lines.size() : transcript.starts.get(board);
        List<String> right = new ArrayList<>(board == 0 ? List.of() : filled(format.after(isEnd), board - 1));
        List<String> heading = isEnd ? List.of() : filled(format.lines().above(), board);
        right.addAll(heading);
        boolean statesPopulation = heading.stream().anyMatch(POPULATION.asPredicate());
        boolean hasTrailingSpaces = Stream.of(
                        format.lines().above(),
                        format.lines().below(),
                        format.lines().ending())
                .flatMap(List::stream)
                .anyMatch(each -> each.endsWith(" "));
        List<String> found = new ArrayList<>();
        for (int index = from; index < to; index++) {
            String line = lines.get(index).stripTrailing();
            found.add(statesPopulation ? withRightPopulation(line, board) : line);
            if (line.length() < lines.get(index).length() && !hasTrailingSpaces) {
                note(Kind.TRAILING_SPACES, index, "the line ends in spaces");
            }
        }
        // If the layout has no closing text, the last board may be followed by the blank lines that separate boards.
        boolean mayEndWithGap = isEnd && format.lines().ending().isEmpty();
        if (found.equals(right) || (mayEndWithGap && found.equals(filled(format.after(false), board - 1)))) {
            return;
        }
        String where = board == 0 ? "before the first board" : isEnd ? "after the last board" : "between boards";
        long blanks = found.stream().filter(String::isEmpty).count();
        long rightBlanks = right.stream().filter(String::isEmpty).count();
        List<String> wanted = new ArrayList<>(right);
        wanted.removeIf(String::isEmpty);
        boolean explained = matchLines(found, wanted, from);
        // If a closing line such as "Finished" is missing, the missing blank line before it is not a second error.
        boolean excused =
                isEnd && blanks == 0 && found.stream().noneMatch(line -> kindOf(line) == Kind.MISSING_FINISHED);
        if (blanks != rightBlanks && !excused) {
            note(
                    Kind.BLANK_LINES,
                    from + Math.max(0, found.indexOf("")),
                    blanks + " " + where + ", where there should be " + rightBlanks);
        } else if (!explained) {
            note(Kind.BLANK_LINES, from, "the lines " + where + " are in the wrong order");
        }
    }

    /** Returns the text that should surround one of the student's boards, with trailing spaces removed. */
    private List<String> filled(List<String> template, int board) {
        int columns = RowReader.length(transcript.boards.get(board).get(0));
        return problem.filled(template, board, columns, population(board)).stream()
                .map(String::stripTrailing)
                .toList();
    }

    /** Counts the live cells on a student's board. If it has unknown symbols, returns the right population instead. */
    private long population(int board) {
        String cells = String.join("", transcript.boards.get(board));
        boolean isLegible = cells.codePoints().allMatch(problem::isSymbol) || board >= problem.rightRows.size();
        return isLegible
                ? cells.codePoints().filter(problem::isLiveSymbol).count()
                : problem.boards.get(problem.stepsTo(board)).population();
    }

    /** Corrects and records a wrong population in a heading, so that it is not reported as a layout error too. */
    private String withRightPopulation(String line, int board) {
        long population = population(board);
        Matcher stated = POPULATION.matcher(line);
        if (!stated.find() || stated.group(2).replaceFirst("^0+(?=\\d)", "").equals(Long.toString(population))) {
            return line;
        }
        if (miscount.isEmpty()) {
            miscount = "generation " + problem.generation(board) + " has " + population + " alive, not "
                    + SafeText.quote(stated.group(2));
        }
        return line.substring(0, stated.start(2)) + population + line.substring(stated.end(2));
    }

    /** Compares the lines between two boards with the right ones. Records each error, and tells if it found any. */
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

    /** Guesses which part of the layout a line is meant to be. */
    private Kind kindOf(String line) {
        if (RowReader.isRuledLine(line)) {
            return format.hasSides() ? Kind.FRAME : Kind.EXTRA_TEXT;
        }
        if (resembles(line, format.lines().ending())) {
            return Kind.MISSING_FINISHED;
        }
        return resembles(line, format.lines().above())
                        || resembles(line, format.lines().below())
                ? Kind.HEADING
                : Kind.EXTRA_TEXT;
    }

    /** Tells whether a line contains the first three letters of any line of a template, ignoring case. */
    private static boolean resembles(String line, List<String> template) {
        return template.stream()
                .map(each -> each.replaceAll("\\{\\w+}|\\P{L}", ""))
                .filter(letters -> !letters.isEmpty())
                .map(letters -> StringUtils.left(letters, 3).toLowerCase(Locale.ROOT))
                .anyMatch(line.toLowerCase(Locale.ROOT)::contains);
    }

    private static String differs(String line, String right) {
        return SafeText.quote(line) + " should be " + SafeText.quote(right);
    }
}
