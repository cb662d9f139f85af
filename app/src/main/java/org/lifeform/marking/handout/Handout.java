package org.lifeform.marking.handout;

import static org.lifeform.marking.report.Html.escape;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.commons.lang3.IntegerRange;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.OutputFormat;
import org.lifeform.marking.exercise.Placeholders;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.exercise.Ranges;
import org.lifeform.marking.report.Html;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Writes the printable page that tells students what a test set asks for. It shows none of the set's own cases. */
public final class Handout {
    private static final String HEAD = Html.HEAD + """
        <style>
        @page { margin: 12mm }
        body { font: 9pt/1.3 system-ui, sans-serif; color: #000; background: #fff; max-width: 182mm; margin: 0 auto }
        @media screen { body { padding: 2em 1em; zoom: 1.2 } }
        h1 { font-size: 17pt; margin: 0 }
        h2 { font-size: 11.5pt; margin: .8em 0 .25em; border-bottom: 1px solid #999; break-after: avoid }
        p, ul { margin: .25em 0 }
        ul { padding-left: 1.3em }
        pre, code { font: 8pt/1.15 ui-monospace, "DejaVu Sans Mono", monospace; white-space: pre }
        pre { margin: .2em 0; padding: .3em .5em; border: 1px solid #bbb; white-space: pre-wrap; overflow-wrap: anywhere }
        code { background: #eee; padding: 0 .2em }
        figure { margin: .4em 0; break-inside: avoid }
        .beside { display: flex; flex-wrap: wrap; gap: 0 1.5em; align-items: start }
        .halves > * { flex: 1 1 20em; min-width: 0 }
        .strip { display: flex; flex-wrap: wrap; gap: 0 .8em }
        svg text { font: 8px system-ui, sans-serif; text-anchor: middle }
        </style>
        """;

    private static final int MOST_EXAMPLE_LINES = 40;
    private static final int STRIP_STEPS = 4;
    private static final int[][] BLINKER = {{1, 2}, {2, 2}, {3, 2}};
    private static final int[][] GLIDER_IN_CORNER = {{4, 3}, {5, 4}, {3, 5}, {4, 5}, {5, 5}};

    private final List<Problem> problems;
    private final Exercise exercise;
    private final List<Rule> rules;

    private Handout(TestSet set) {
        this.problems = set.cases().stream().map(Case::problem).toList();
        this.rules = problems.stream().map(Problem::rule).distinct().toList();
        Exercise stated = problems.get(0).exercise;
        this.exercise = stated.isOwn() ? stated : stated.covering(rules, rangesCovered());
    }

    public static String html(TestSet set, String title) {
        Handout handout = new Handout(set);
        Problem example = handout.exampleRun();
        Placeholders values = new Placeholders(example, "example.txt");
        String given = labelled("Example arguments", values.command(handout.exercise.arguments()))
                + labelled(handout.exercise.usesStandardInput() ? "Example input" : "example.txt", values.input());
        return HEAD + "<title>" + escape(title) + "</title>\n<h1>" + escape(title) + "</h1>\n"
                + "<h2>The rule</h2>\n" + handout.rule()
                + "<div class=\"beside halves\">\n<section><h2>Input</h2>\n" + handout.input()
                + "<div class=\"beside\">\n" + given + "</div></section>\n"
                + "<section><h2>Output</h2>\n" + handout.output()
                + labelled("The output for that example", example.rightText) + "</section>\n</div>\n"
                + "<h2>Worked examples</h2>\n" + handout.strips() + "</html>\n";
    }

    /** Finds the range of sizes and generations in the cases. Sets for built-in assignments do not record it. */
    private Ranges rangesCovered() {
        return new Ranges(
                span(Problem::width),
                span(Problem::height),
                span(problem -> problem.generations),
                false,
                problems.stream().anyMatch(each -> !each.listed.population().equals(each.start.population())));
    }

    private IntegerRange span(ToIntFunction<Problem> measure) {
        IntSummaryStatistics all = problems.stream().mapToInt(measure).summaryStatistics();
        return IntegerRange.of(all.getMin(), all.getMax());
    }

    private String rule() {
        String edges = exercise.edges() == Edges.WRAP
                ? "<b>The edges wrap:</b> the top row is next to the bottom row, and the left column is next to the right column."
                : "<b>Beyond the edges every cell is dead</b> and stays so. Cells on the edge live like any other.";
        return "<p>A board is a grid of cells, each alive or dead. Row 0 is at the top, and column 0 at the left. The starting"
                + " board is generation 0. To make the next generation, all cells change at once. " + edges + "</p>\n"
                + list(RuleInWords.of(rules));
    }

    private String input() {
        List<String> facts = new ArrayList<>();
        for (String name : Placeholders.namesIn(exercise.arguments() + exercise.input())) {
            String meaning = meaning(name);
            if (!meaning.isEmpty()) {
                facts.add("<i>" + name + "</i> is " + meaning + ".");
            }
        }
        Ranges ranges = exercise.ranges();
        facts.add("Expect " + ranges.describe() + "." + (ranges.isSquare() ? " Every board is square." : ""));
        if (ranges.listsOutside()) {
            facts.add("Ignore a listed cell that lies outside the board.");
        }
        String arguments =
                exercise.arguments().isEmpty() ? "" : "<p>The arguments are:</p>\n" + form(exercise.arguments());
        String source = exercise.usesStandardInput() ? "Standard input holds:" : "The file holds:";
        return arguments
                + (exercise.input().isEmpty() ? "" : "<p>" + source + "</p>\n" + form(exercise.input()))
                + list(facts);
    }

    private String meaning(String placeholder) {
        return switch (placeholder) {
            case "picture" -> "the board, a row to a line" + between() + ", with " + symbols(rules.get(0));
            case "pairs" -> "the live cells, one to a line, each as its row and then its column";
            case "xy" -> "the live cells, one to a line, each as its column (x) and then its row (y)";
            case "matrix" -> "the board as a JSON array of rows, with 1 for a live cell and 0 for a dead one";
            case "count" -> "the number of live cells";
            case "generations" -> "the number of steps to take";
            case "file" -> "the name of the input file";
            case "type" -> "the type that every cell starts as";
            default -> "";
        };
    }

    private String output() {
        OutputFormat format = exercise.output();
        List<String> facts = new ArrayList<>();
        for (Rule rule : rules) {
            facts.add((rules.size() > 1 ? escape(rule.typeName(0)) + ": use " : "Use ") + symbols(rule) + ".");
        }
        if (format.showsAges()) {
            facts.add(
                    "Show a live cell younger than 10 as its age. The age is 0 at the start and at birth, and goes up by 1 with each step.");
        }
        String which = format.isLastOnly()
                ? "Print <b>only the last generation</b>"
                : "Print <b>every generation</b>, from 0 to the last";
        if (!format.isMarked()) {
            facts.add("Only the cells are marked.");
            return "<p>" + which + ", a row to a line" + between()
                    + (format.isLastOnly() ? "" : ", with a blank line between boards") + ".</p>\n" + list(facts);
        }
        List<String> layout = new ArrayList<>(format.lines().above());
        layout.add(format.lines().left() + "{row of cells}" + format.lines().right());
        layout.addAll(format.lines().below());
        int gap = format.lines().gap().size();
        if (!format.isLastOnly()) {
            facts.add("Leave " + (gap == 0 ? "no" : gap) + (gap > 1 ? " blank lines" : " blank line")
                    + " between two boards.");
        }
        if (String.join("", layout).contains("{dashes}")) {
            facts.add("<i>dashes</i> is a line of <code>-</code> as wide as a row.");
        }
        facts.add("The layout is marked, so print it exactly as in the example"
                + (format.lines().ending().isEmpty() ? "." : ", including what follows the last board."));
        return "<p>" + which + ", in this form" + between() + ":</p>\n" + form(String.join("\n", layout)) + list(facts);
    }

    private String between() {
        String between = exercise.output().between();
        return between.isEmpty() ? "" : ", with " + symbol(between) + " between cells";
    }

    private String symbols(Rule rule) {
        int[] symbols = exercise.symbolsOf(rule);
        StringBuilder text = new StringBuilder(symbol(Character.toString(symbols[1])) + " for a live cell and "
                + symbol(Character.toString(symbols[0])) + " for a dead one");
        for (int state = 2; state < symbols.length; state++) {
            String name = rule.types().isEmpty()
                    ? "state " + state
                    : (rule.isAlive(state) ? "live " : "dead ") + escape(rule.typeName(state));
            text.append(state == 2 ? "; " : ", ").append(symbol(Character.toString(symbols[state])) + " for " + name);
        }
        return text.toString();
    }

    private static String symbol(String text) {
        return text.equals(" ") ? "a space" : text.equals("\t") ? "a tab" : "<code>" + escape(text) + "</code>";
    }

    /** Returns a template as HTML, with its placeholders in italics. */
    private static String form(String template) {
        return "<pre>" + escape(template.stripTrailing()).replaceAll("\\{([a-z ]+)}", "<i>$1</i>") + "</pre>\n";
    }

    private static String list(List<String> items) {
        return items.stream().map(item -> "<li>" + item + "\n").collect(Collectors.joining("", "<ul>\n", "</ul>\n"));
    }

    private Problem exampleRun() {
        Board board = exercise.nearestBoard(5, 4);
        Pattern cells = rules.get(0).equals(Rule.LIFE) ? cells(BLINKER) : livelySoup(rules.get(0), board);
        return exercise.nearestProblem(cells.withBoard(board), board, 1);
    }

    private static String labelled(String label, String text) {
        String shown = text.lines().limit(MOST_EXAMPLE_LINES).collect(Collectors.joining("\n"));
        String rest = text.lines().count() > MOST_EXAMPLE_LINES ? "\n<i>and so on</i>" : "";
        // Browsers ignore a line break directly after <pre>. An extra one is added so that the text keeps its own.
        return text.isEmpty()
                ? ""
                : "<figure><figcaption>" + label + "</figcaption><pre>\n" + escape(shown) + rest + "</pre></figure>\n";
    }

    private String strips() {
        StringBuilder html = new StringBuilder();
        for (Rule rule : rules) {
            int side = 4 + 2 * Math.min(rule.range(), 4);
            Board board = Board.of(side, side, exercise.edges());
            if (rule.equals(Rule.LIFE)) {
                Board small = Board.of(5, 5, exercise.edges());
                html.append(Strip.withCounts(
                        "A row of three turns on its end, and back.", example(cells(BLINKER), small, 2)));
                html.append(Strip.of(
                        board.wraps()
                                ? "A glider leaves by the corner, and comes in on the far side."
                                : "A glider runs into the corner.",
                        example(cells(GLIDER_IN_CORNER), board, STRIP_STEPS)));
            } else {
                Problem example = example(livelySoup(rule, board), board, STRIP_STEPS);
                html.append(
                        Strip.withCounts("A step under " + rule.typeName(0) + ".", example(example.start, board, 1)));
                html.append(Strip.of("The same cells, for longer.", example));
            }
        }
        return html.toString();
    }

    private Problem example(Pattern cells, Board board, int generations) {
        return new Problem(exercise, cells.withBoard(board), cells, BigInteger.valueOf(generations));
    }

    private static Pattern cells(int[][] places) {
        Pattern.Builder cells = Pattern.builder(Rule.LIFE);
        for (int[] place : places) {
            cells.set(place[0], place[1], 1);
        }
        return cells.build();
    }

    /** Returns a random board that is still changing after four steps, or any random board if none is found. */
    private Pattern livelySoup(Rule rule, Board board) {
        List<Pattern> soups = LongStream.range(0, 40)
                .mapToObj(seed -> Pattern.random(rule, board, 0.35, seed))
                .toList();
        return soups.stream()
                .filter(soup -> example(soup, board, STRIP_STEPS).isLively())
                .findFirst()
                .orElse(soups.get(0));
    }
}
