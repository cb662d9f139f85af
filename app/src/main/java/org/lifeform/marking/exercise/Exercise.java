package org.lifeform.marking.exercise;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.game.Symbols;
import org.lifeform.game.TextStyle;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/**
 * What students are asked to write: the rule, what the program is given, and what it must print.
 *
 * @param name the name of the built-in assignment, or {@link #OWN} for an exercise from a teacher's file
 * @param rules the rules that a new test set covers; there are several only when it covers several cell types
 * @param symbols the characters for live and dead cells, or null for those of each cell type
 * @param input the program's input, with placeholders such as {@code {rows}} and {@code {picture}}
 * @param arguments the program's arguments, with the same placeholders
 */
public record Exercise(
        String name,
        List<Rule> rules,
        Edges edges,
        @Nullable String symbols,
        String input,
        String arguments,
        OutputFormat output,
        Ranges ranges) {
    /** The name given to any exercise that is read from a teacher's file, as opposed to a built-in one. */
    public static final String OWN = "exercise";

    public boolean isOwn() {
        return name.equals(OWN);
    }

    /** Returns a copy of this exercise with other rules, and other ranges of sizes and generations. */
    public Exercise covering(List<Rule> otherRules, Ranges otherRanges) {
        return new Exercise(name, otherRules, edges, symbols, input, arguments, output, otherRanges);
    }

    /** Returns a copy of this exercise with the options {@code --symbols} and {@code --boards-only} applied. */
    public Exercise with(@Nullable String otherSymbols, boolean boardsOnly) {
        return new Exercise(
                name,
                rules,
                edges,
                otherSymbols == null ? symbols : otherSymbols,
                input,
                arguments,
                boardsOnly ? output.unmarked() : output,
                ranges);
    }

    /** Tells whether the input or the arguments use any of the named placeholders, such as "rows" for {rows}. */
    public boolean gives(String... placeholders) {
        return List.of(placeholders).stream().anyMatch(each -> (input + arguments).contains("{" + each + "}"));
    }

    public boolean usesStandardInput() {
        return !arguments.contains("{file}");
    }

    /** Returns the character that shows each state of a rule, as a code point. */
    public int[] symbolsOf(Rule rule) {
        if (symbols != null && rule.types().isEmpty() && rule.stateCount() > 2) {
            int[] typed = symbols.codePoints().toArray();
            if (typed.length != rule.stateCount()
                    || IntStream.of(typed).distinct().count() < typed.length) {
                throw new LifeException("expected " + rule.stateCount() + " different symbols for " + rule
                        + ": live, dead, and then one for each further state");
            }
            return IntStream.range(0, typed.length)
                    .map(state -> typed[state < 2 ? 1 - state : state])
                    .toArray();
        }
        Symbols usual = Symbols.of(rule, TextStyle.TYPES);
        Symbols chosen = symbols == null ? usual : usual.with(symbols, CellType.builtIn());
        return IntStream.range(0, rule.stateCount()).map(chosen::codePoint).toArray();
    }

    /** Returns the board that is nearest to the given size, among the sizes that the exercise allows. */
    public Board nearestBoard(int width, int height) {
        int columns = ranges.columns().fit(width);
        return Board.of(columns, ranges.isSquare() ? columns : ranges.rows().fit(height), edges);
    }

    /** Throws if the exercise's largest board and longest run would give an output too large to check. */
    public void checkSize() {
        Problem.checkSize(
                largestBoard(), BigInteger.valueOf(ranges.generations().fit(Ranges.MANY_GENERATIONS)));
    }

    public Board largestBoard() {
        return nearestBoard(Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /** Makes a problem from some starting cells. The number of generations is clamped to the exercise's range. */
    public Problem nearestProblem(Pattern cells, Board board, int generations) {
        return new Problem(
                this,
                cells.withBoard(board),
                cells,
                BigInteger.valueOf(ranges.generations().fit(generations)));
    }
}
