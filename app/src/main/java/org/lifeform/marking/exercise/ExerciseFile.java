package org.lifeform.marking.exercise;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.apache.commons.lang3.IntegerRange;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.io.FileErrors;
import org.lifeform.io.TextStreams;
import org.lifeform.pattern.Edges;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** Reads a teacher's description of an exercise from TOML. Every mistake is reported with its line. */
public final class ExerciseFile {
    private static final List<String> KEYS = List.of(
            "like",
            "rule",
            "edges",
            "symbols",
            "between",
            "input",
            "arguments",
            "print",
            "output",
            "ending",
            "rows",
            "columns",
            "square",
            "generations");
    private static final int MOST_BYTES = 1 << 16;
    private static final String USUAL_INPUT = "{rows} {columns}\n{picture}\n";

    private final String text;
    private TomlParseResult toml = Toml.parse("");

    /** The number of the line being checked, counted from 1, which any error message will name. */
    private int line = 1;

    private ExerciseFile(String text) {
        this.text = text;
    }

    /** Returns an exercise file's text with Unix line ends, which is the form that a test set keeps a copy in. */
    public static String textOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = TextStreams.asUtf8(in).readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new LifeException(SafeText.line(file.toString()) + " is past the limit of "
                        + Figures.bytes(MOST_BYTES) + " for an exercise file");
            }
            return new String(bytes, StandardCharsets.UTF_8).replaceAll("\r+\n?", "\n");
        } catch (IOException fault) {
            throw FileErrors.cannotRead(file.toString(), fault);
        }
    }

    /** Reads an exercise, whose rule may be one of the teacher's own cell types. */
    public static Exercise read(Path file, List<CellType> types) {
        ExerciseFile reader = new ExerciseFile(textOf(file));
        try {
            reader.parse();
            return reader.exercise(types);
        } catch (LifeException mistake) {
            throw new LifeException(
                    SafeText.line(file.toString()) + ", line " + reader.line + ": " + mistake.getMessage(), mistake);
        }
    }

    private void parse() {
        for (String unreadable : List.of("\0", "\ufffd")) {
            if (text.contains(unreadable)) {
                moveToText(unreadable);
                throw new LifeException("expected text in UTF-8; save the file again in that encoding");
            }
        }
        try {
            toml = Toml.parse(text);
        } catch (RuntimeException | StackOverflowError breakdown) {
            // The TOML parser can crash on an unclosed bracket without giving a line, so the first [ is blamed.
            moveToText("[");
            throw new LifeException("this is not valid TOML: expected each [ and { to be closed", breakdown);
        }
        if (toml.hasErrors()) {
            throw syntaxError(toml.errors().get(0));
        }
        for (String key : toml.keySet()) {
            moveTo(key);
            if (!KEYS.contains(key)) {
                throw new LifeException("unknown key " + SafeText.quote(key) + "." + Suggestions.didYouMean(key, KEYS)
                        + " Expected " + Figures.series(KEYS, "or") + ".");
            }
        }
        if (toml.isEmpty()) {
            throw new LifeException("it describes no exercise; expected lines such as edges = \"wrap\"");
        }
    }

    private LifeException syntaxError(TomlParseError error) {
        line = error.position().line();
        String faulty = text.lines().skip(line - 1L).findFirst().orElse("");
        String cause = SafeText.line(String.valueOf(error.getMessage()));
        if (faulty.matches(".*[\u2018-\u201f].*")) {
            cause = "expected straight quotes, found curly ones";
        } else if (faulty.contains("\u00a0")) {
            cause = "expected an ordinary space, found a no-break space";
        } else if (faulty.matches("\\s*\\w+\\s*=\\s*[^\\s\"'\\[\\d].*")) {
            cause = "expected text in double quotes, as in edges = \"wrap\"";
        } else if (cause.contains("end of input") && text.split("\"\"\"", -1).length % 2 == 0) {
            line = (int)
                    text.substring(0, text.lastIndexOf("\"\"\"") + 1).lines().count();
            cause = "expected another \"\"\" to close the text that starts here";
        }
        return new LifeException("this is not valid TOML: " + cause);
    }

    private Exercise exercise(List<CellType> types) {
        String like = choice(
                "like", "", Stream.of(Assignment.values()).map(String::valueOf).toList());
        Exercise base = like.isEmpty()
                ? null
                : Assignment.valueOf(like.toUpperCase(Locale.ROOT)).exercise();
        Rule rule = rule(types);
        Edges edges = choice("edges", "dead", List.of("dead", "wrap")).equals("wrap") ? Edges.WRAP : Edges.DEAD;
        Ranges ranges = ranges(rule);
        boolean asksGenerations = !toml.contains("input") && !Ranges.isFixed(ranges.generations());
        String arguments = template(
                "arguments",
                base != null ? base.arguments() : asksGenerations ? "{generations}" : "",
                Placeholders.IN_INPUT);
        if (arguments.strip().contains("\n")) {
            throw new LifeException("expected the arguments on one line");
        }
        boolean areCellsInArguments = arguments.matches("(?s).*\\{(picture|pairs|xy|matrix)}.*");
        String input = template(
                "input", base != null ? base.input() : areCellsInArguments ? "" : USUAL_INPUT, Placeholders.IN_INPUT);
        String usualSymbols = (input + arguments).contains("{matrix}") ? "10" : "#.";
        String symbols = toml.contains("symbols")
                ? string("symbols", "")
                : base != null ? base.symbols() : rule.types().size() > 1 ? null : usualSymbols;
        Exercise exercise = new Exercise(
                Exercise.OWN, List.of(rule), edges, symbols, input, arguments.strip(), output(base), ranges);
        moveTo("rule");
        moveTo("symbols");
        exercise.symbolsOf(rule);
        checkProgramIsToldAll(exercise);
        Stream.of("generations", "columns", "rows").forEach(this::moveTo);
        exercise.checkSize();
        return exercise;
    }

    private Rule rule(List<CellType> types) {
        String name = string("rule", CellType.CONWAY.name());
        Rule parsed;
        try {
            parsed = RuleSearch.STANDARD.parse(name, types);
        } catch (LifeException mistake) {
            if (!String.valueOf(mistake.getMessage()).startsWith("unknown rule")) {
                throw mistake;
            }
            List<String> names = Stream.concat(CellType.builtIn().stream(), types.stream())
                    .map(CellType::name)
                    .toList();
            throw new LifeException(
                    "unknown rule " + SafeText.quote(name) + "." + Suggestions.didYouMean(name, names)
                            + " Expected a notation such as B36/S23, or a cell type; give a file of your own types with --types.",
                    mistake);
        }
        if (parsed.alternates() || !parsed.isQuiescent() || parsed.name().startsWith("B0")) {
            throw new LifeException(
                    "expected a rule under which empty space stays empty, as B0 rules cannot be marked");
        }
        return parsed.behavesAs(Rule.LIFE) && parsed.types().isEmpty() ? Rule.LIFE : parsed;
    }

    /** Reads the ranges of size and generations. By default, boards fit a neighbourhood and runs take a step. */
    private Ranges ranges(Rule rule) {
        int side = 2 * rule.range() + 1;
        IntegerRange columns = range("columns", IntegerRange.of(side, Math.max(side, Limits.CLASSIC_WIDTH)), 1);
        IntegerRange rows = range("rows", IntegerRange.of(side, Math.max(side, Limits.CLASSIC_HEIGHT)), 1);
        IntegerRange generations = range("generations", IntegerRange.of(1, Ranges.MANY_GENERATIONS), 0);
        Object square = value("square");
        if (square != null && !(square instanceof Boolean)) {
            throw new LifeException("expected square = true or square = false, without quotes");
        }
        if (!Objects.equals(square, true)) {
            return new Ranges(columns, rows, generations, false, false);
        }
        if (toml.contains("columns") && toml.contains("rows") && !columns.equals(rows)) {
            throw new LifeException("expected rows and columns to have the same limits, since the boards are square");
        }
        IntegerRange sides = toml.contains("columns") ? columns : rows;
        return new Ranges(sides, sides, generations, true, false);
    }

    private OutputFormat output(@Nullable Exercise base) {
        String board = template("output", OutputFormat.PICTURE + "\n\n", Placeholders.IN_OUTPUT);
        if (board.split("\\{picture}", -1).length != 2) {
            throw new LifeException("expected {picture} once in the output, where the rows of a board stand");
        }
        String ending = template("ending", "", Placeholders.IN_OUTPUT.subList(1, Placeholders.IN_OUTPUT.size()));
        boolean isStated = toml.contains("output");
        if (toml.contains("ending") && !isStated) {
            throw new LifeException("expected output too, which gives the layout that this ending follows");
        }
        OutputFormat stated = OutputFormat.of(board, ending);
        OutputFormat format = isStated ? stated : base != null ? base.output() : stated.unmarked();
        boolean isLastOnly = choice("print", "all", List.of("all", "last")).equals("last");
        String between = string("between", "");
        if (between.contains("\n")) {
            throw new LifeException("expected between to hold no line break, as in between = \" \"");
        }
        return format.showing(between, isLastOnly, base != null && base.output().showsAges());
    }

    /** Throws unless the exercise gives a student's program its cells, its board's size and the generations to run. */
    private void checkProgramIsToldAll(Exercise exercise) {
        Ranges ranges = exercise.ranges();
        line = 1;
        moveTo("arguments");
        moveTo("input");
        if (!exercise.gives("picture", "pairs", "xy", "matrix")) {
            throw new LifeException("expected {picture}, {pairs}, {xy} or {matrix}, to give the program its cells");
        }
        boolean knowsRows = exercise.gives("rows", "height") || Ranges.isFixed(ranges.rows());
        boolean knowsColumns = exercise.gives("columns", "width") || Ranges.isFixed(ranges.columns());
        if (!exercise.gives("picture", "matrix")
                && !(ranges.isSquare() ? knowsRows || knowsColumns : knowsRows && knowsColumns)) {
            throw new LifeException("the program is not told the board's size: expected {rows} and {columns}, or"
                    + " lines such as rows = 20 and columns = 20 for a fixed size, or square = true with one of them");
        }
        moveTo("arguments");
        if (!exercise.gives("generations") && !Ranges.isFixed(ranges.generations())) {
            throw new LifeException("the program is not told how many generations to run: expected {generations} in"
                    + " input or arguments, or a line such as generations = 1 for a fixed number");
        }
    }

    private String template(String key, String usual, List<String> known) {
        String template = string(key, usual);
        for (String each : template.lines().toList()) {
            List<MatchResult> found = Placeholders.ANY.matcher(each).results().toList();
            for (MatchResult placeholder : found) {
                String name = placeholder.group(1);
                if (!known.contains(name) || !placeholder.group().equals("{" + name + "}")) {
                    moveToText(placeholder.group());
                    List<String> braced =
                            known.stream().map(word -> "{" + word + "}").toList();
                    throw new LifeException("unknown placeholder " + SafeText.line(placeholder.group()) + " in " + key
                            + "." + Suggestions.didYouMean("{" + name + "}", braced) + " Expected "
                            + Figures.series(braced, "or") + ".");
                }
                if (Placeholders.LISTS.contains(name) && found.size() > 1 && !key.equals("arguments")) {
                    moveToText(placeholder.group());
                    throw new LifeException("expected " + placeholder.group()
                            + " on a line with no other placeholder, since it stands for several lines");
                }
            }
            if (each.replaceAll(Placeholders.ANY.pattern(), "0").matches(".*(\\{[a-z]+(\\s|$)|(^|\\s)[a-z]+}).*")) {
                moveToText(each);
                throw new LifeException("expected a brace on each side of a placeholder, as in {rows}");
            }
        }
        return template;
    }

    private IntegerRange range(String key, IntegerRange usual, int least) {
        Object value = value(key);
        if (value == null) {
            return usual;
        }
        List<Object> ends = value instanceof TomlArray array ? array.toList() : List.of(value, value);
        if (ends.size() == 2
                && ends.get(0) instanceof Long low
                && ends.get(1) instanceof Long high
                && least <= low
                && low <= high
                && high <= 1_000_000_000) {
            return IntegerRange.of(low.intValue(), high.intValue());
        }
        throw new LifeException("expected a whole number from " + least + " up, as in " + key
                + " = 20, or the least and the most, as in " + key + " = [5, 20]");
    }

    private String choice(String key, String usual, List<String> choices) {
        String typed = string(key, usual).strip().toLowerCase(Locale.ROOT);
        if (toml.contains(key) && !choices.contains(typed)) {
            throw new LifeException("expected " + key + " to be "
                    + Figures.series(choices.stream().map(SafeText::quote).toList(), "or") + ", not "
                    + SafeText.quote(typed) + "." + Suggestions.didYouMean(typed, choices));
        }
        return typed;
    }

    private String string(String key, String usual) {
        Object value = Objects.requireNonNullElse(value(key), usual);
        if (!(value instanceof String string)) {
            throw new LifeException("expected " + key + " to be text in double quotes");
        }
        return string.replace("\r\n", "\n");
    }

    private @Nullable Object value(String key) {
        moveTo(key);
        return toml.get(List.of(key));
    }

    /** Makes any later error message name the line of the given key, if the file has that key. */
    private void moveTo(String key) {
        TomlPosition position = toml.inputPositionOf(List.of(key));
        line = position == null ? line : position.line();
    }

    /** Makes any later error message name the first line, from the current one on, that contains the given text. */
    private void moveToText(String sought) {
        List<String> lines = text.lines().toList();
        for (int index = line - 1; index < lines.size(); index++) {
            if (lines.get(index).contains(sought)) {
                line = index + 1;
                return;
            }
        }
    }
}
