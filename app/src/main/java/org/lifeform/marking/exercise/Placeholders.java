package org.lifeform.marking.exercise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.lifeform.pattern.LiveCell;

/**
 * Fills in placeholders such as {@code {rows}} and {@code {picture}} in the input and the arguments of one test.
 *
 * @param fileName the name under which the program finds its input
 */
public record Placeholders(Problem problem, String fileName) {
    /** The placeholders that stand for several lines of cells, and not for a single value. */
    static final List<String> LISTS = List.of("picture", "pairs", "xy");

    static final List<String> IN_INPUT = List.of(
            "rows",
            "columns",
            "generations",
            "count",
            "picture",
            "pairs",
            "xy",
            "matrix",
            "file",
            "type",
            "width",
            "height");
    static final List<String> IN_OUTPUT =
            List.of("picture", "generation", "population", "count", "rows", "columns", "generations", "dashes");
    static final Pattern ANY = Pattern.compile("\\{\\s*(\\w+)\\s*}");

    /** Matches a placeholder in a command, with any quotes around it, but not a shell's <code>${name}</code>. */
    private static final Pattern IN_COMMAND =
            Pattern.compile("([\"']?)(?<!\\$)\\{(" + String.join("|", IN_INPUT) + ")}\\1");

    public static boolean occurIn(String command) {
        return IN_COMMAND.matcher(command).find();
    }

    /** Returns the names of the placeholders in a template, without repeats. */
    public static List<String> namesIn(String template) {
        return ANY.matcher(template)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    static String fill(String line, UnaryOperator<String> values) {
        return ANY.matcher(line).replaceAll(found -> Matcher.quoteReplacement(values.apply(found.group(1))));
    }

    /** Returns the program's input. A template line with a picture or a cell list is repeated for each row or cell. */
    public String input() {
        StringBuilder text = new StringBuilder();
        for (String line : problem.exercise.input().lines().toList()) {
            String list = LISTS.stream()
                    .filter(name -> line.contains("{" + name + "}"))
                    .findFirst()
                    .orElse(null);
            if (list == null) {
                text.append(fill(line, name -> values(name).get(0))).append('\n');
            } else {
                values(list)
                        .forEach(value -> text.append(fill(line, name -> value)).append('\n'));
            }
        }
        return text.toString();
    }

    /**
     * Fills in the placeholders of a shell command. Each row of a picture, and each number of a list, becomes a
     * separate argument. If the placeholder is in quotes, its whole value becomes one argument.
     */
    public String command(String template) {
        return IN_COMMAND.matcher(template).replaceAll(found -> {
            List<String> values = values(found.group(2));
            Stream<String> words = !found.group(1).isEmpty()
                    ? Stream.of(String.join("\n", values))
                    : values.stream()
                            .flatMap(value ->
                                    found.group(2).equals("picture") ? Stream.of(value) : Stream.of(value.split(" ")));
            return Matcher.quoteReplacement(words.map(Placeholders::quoted).collect(Collectors.joining(" ")));
        });
    }

    private static String quoted(String word) {
        if (word.matches("[\\w./-]+")) {
            return word;
        }
        return SystemUtils.IS_OS_WINDOWS
                ? '"' + word.replace("\"", "\"\"") + '"'
                : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Returns the lines of text that a placeholder stands for. Most placeholders stand for a single line. */
    private List<String> values(String name) {
        return switch (name) {
            case "picture" ->
                problem.rowsOf(0).stream()
                        .map(problem.exercise.output()::spaced)
                        .toList();
            case "pairs" -> listedCells().map(cell -> cell.y() + " " + cell.x()).toList();
            case "xy" -> listedCells().map(cell -> cell.x() + " " + cell.y()).toList();
            case "count" -> List.of(problem.listed.population().toString());
            case "matrix" -> List.of(matrix());
            case "rows", "height" -> List.of(Integer.toString(problem.height()));
            case "columns", "width" -> List.of(Integer.toString(problem.width()));
            case "generations" -> List.of(Integer.toString(problem.generations));
            case "type" -> List.of(problem.rule().typeName(0));
            default -> List.of(fileName);
        };
    }

    private Stream<LiveCell> listedCells() {
        return problem.listed
                .liveCells()
                .sorted(Comparator.comparing(LiveCell::y).thenComparing(LiveCell::x));
    }

    private String matrix() {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < problem.height(); row++) {
            int y = row;
            rows.add(IntStream.range(0, problem.width())
                    .mapToObj(x -> Integer.toString(problem.boards.get(0).state(x, y)))
                    .collect(Collectors.joining(",", "[", "]")));
        }
        return "[" + String.join(",", rows) + "]";
    }
}
