package org.lifeform.marking.handout;

import static org.lifeform.marking.report.Html.escape;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;

/** Says what a rule does, in sentences of HTML. */
final class RuleInWords {
    private RuleInWords() {}

    /** Returns the sentences that describe the rules. A cell type that several rules share is described once. */
    static List<String> of(List<Rule> rules) {
        boolean namesTypes = rules.size() > 1 || rules.get(0).types().size() > 1;
        return rules.stream()
                .flatMap(rule -> CountTable.of(rule)
                        .map(table -> sentences(rule, table, namesTypes))
                        .orElse(List.of("The rule is <code>" + escape(rule.name())
                                + "</code>. It looks at more than the number of a cell's live neighbours."))
                        .stream())
                .distinct()
                .toList();
    }

    private static List<String> sentences(Rule rule, CountTable table, boolean namesTypes) {
        List<String> sentences = new ArrayList<>();
        for (int type = 0; type < Math.max(1, rule.types().size()); type++) {
            int dead = rule.state(type, false);
            List<String> own = List.of(
                    neighbours(table.neighbourhood(dead)),
                    fate("A live cell", rule, table, rule.state(type, true)),
                    fate("A dead cell", rule, table, dead));
            sentences.addAll(
                    namesTypes ? List.of("<b>" + escape(rule.typeName(dead)) + ".</b> " + String.join(" ", own)) : own);
        }
        for (int state = 2; rule.types().isEmpty() && state < rule.stateCount(); state++) {
            sentences.add(fate(
                    "A cell in state " + state + (rule.isAlive(state) ? "" : ", which does not count as alive,"),
                    rule,
                    table,
                    state));
        }
        if (rule.types().size() > 1) {
            sentences.add("A live cell of any type counts as a neighbour, and a cell keeps its type when it dies.");
        }
        return sentences;
    }

    private static String neighbours(Neighbourhood neighbourhood) {
        int side = 2 * neighbourhood.range() + 1;
        String cells = "A cell's neighbours are the " + neighbourhood.size() + " cells ";
        if (neighbourhood.shape() == Neighbourhood.Shape.SQUARE) {
            return cells
                    + (side == 3
                            ? "around it, including the diagonal ones."
                            : "around it in a square of " + side + " by " + side + ".");
        }
        StringBuilder picture = new StringBuilder();
        for (int dy = -neighbourhood.range(); dy <= neighbourhood.range(); dy++) {
            for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
                picture.append(dx == 0 && dy == 0 ? "o " : neighbourhood.contains(dx, dy) ? "n " : ". ");
            }
            picture.append('\n');
        }
        return String.format(Locale.ROOT, "%smarked n, where the cell itself is o:<pre>%s</pre>", cells, picture);
    }

    /** Describes what becomes of a cell in one state. The outcome for no live neighbours comes last, as "otherwise". */
    private static String fate(String subject, Rule rule, CountTable table, int state) {
        int[] next = table.next(state);
        Map<Integer, List<Integer>> countsByOutcome = new TreeMap<>();
        for (int count = 0; count < next.length; count++) {
            countsByOutcome
                    .computeIfAbsent(next[count], unused -> new ArrayList<>())
                    .add(count);
        }
        countsByOutcome.remove(next[0]);
        List<String> clauses = new ArrayList<>();
        countsByOutcome.forEach((outcome, counts) -> clauses.add(outcome(rule, state, outcome) + " if it has <b>"
                + series(counts) + "</b> live " + (counts.equals(List.of(1)) ? "neighbour" : "neighbours")));
        String rest = outcome(rule, state, next[0]);
        return subject + " "
                + (clauses.isEmpty() ? "always " + rest : String.join(", and ", clauses) + ". Otherwise it " + rest)
                + ".";
    }

    private static String outcome(Rule rule, int state, int next) {
        if (next == state) {
            return rule.isAlive(state) ? "stays alive" : "stays dead";
        }
        if (rule.types().isEmpty() ? next > 1 : rule.typeNumber(next) != rule.typeNumber(state)) {
            return rule.types().isEmpty()
                    ? "goes to state " + next
                    : "becomes a live " + escape(rule.typeName(next)) + " cell";
        }
        return rule.isAlive(next) ? "comes alive" : "dies";
    }

    /** Lists neighbour counts, as in "2 or 3". More than three consecutive counts become a range, as in "34 to 58". */
    private static String series(List<Integer> counts) {
        List<String> parts = new ArrayList<>();
        int first = 0;
        while (first < counts.size()) {
            int last = first;
            while (last + 1 < counts.size() && counts.get(last + 1) == counts.get(last) + 1) {
                last++;
            }
            boolean isLong = last - first > 2;
            parts.add(counts.get(first) + (isLong ? " to " + counts.get(last) : ""));
            first = isLong ? last + 1 : first + 1;
        }
        return (counts.size() == 1 ? "exactly " : "") + Figures.series(parts, "or");
    }
}
