package org.lifeform.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;
import org.lifeform.rule.internal.Transitions;
import org.lifeform.rule.internal.WeightedSum;
import org.lifeform.rule.internal.table.RuleTable;
import org.lifeform.text.SafeText;

/** Says in a sentence what the rule does to one cell. */
public final class Fate {
    private static final List<String> COMPASS = List.of("NW", "N", "NE", "W", "", "E", "SW", "S", "SE");

    private Fate() {}

    /**
     * Explains a cell's next step, as in "Dead Morphing cell with 3 live neighbours: becomes a live Amoeba cell."
     *
     * @param stateAtOffset the state of the cell dx to the right of it and dy below it
     */
    public static String explain(Rule rule, IntBinaryOperator stateAtOffset) {
        int state = stateAtOffset.applyAsInt(0, 0);
        int next = rule.next(stateAtOffset);
        boolean hasTransitions = rule.behaviour() instanceof Transitions;
        if (!hasTransitions && rule.stateCount() > 2) {
            return "Cell in " + state(rule, state) + otherCause(rule, stateAtOffset) + ": "
                    + (next == state ? "stays so." : "goes to " + state(rule, next) + ".");
        }
        String cause = hasTransitions ? cause(rule, state, stateAtOffset) : otherCause(rule, stateAtOffset);
        return (rule.isAlive(state) ? "Live " : "Dead ") + cell(rule, state) + cause + ": " + outcome(rule, state, next)
                + ".";
    }

    private static String state(Rule rule, int state) {
        return "state " + state
                + rule.stateName(state)
                        .map(name -> " (" + SafeText.line(name) + ")")
                        .orElse("");
    }

    /** Names the line of a rule table, or the weighted sum, that decides the cell's next state. */
    private static String otherCause(Rule rule, IntBinaryOperator stateAt) {
        RuleTable table = rule.annotations().table();
        if (table != null) {
            return table.explain(stateAt)
                    .map(line -> ", by the table's " + SafeText.line(line))
                    .orElse(", which no line of the table matches");
        }
        return rule.behaviour() instanceof WeightedSum sums ? " whose neighbours add up to " + sums.sum(stateAt) : "";
    }

    private static String cell(Rule rule, int state) {
        if (!rule.types().isEmpty()) {
            return rule.typeName(state) + " cell";
        }
        return state > 1 ? "cell in state " + state : "cell";
    }

    private static String cause(Rule rule, int state, IntBinaryOperator stateAt) {
        Transition transition = rule.transition(state);
        List<String> sides = new ArrayList<>();
        int live = 0;
        for (int dy = -rule.range(); dy <= rule.range(); dy++) {
            for (int dx = -rule.range(); dx <= rule.range(); dx++) {
                int neighbour = transition.neighbourhood().contains(dx, dy) ? stateAt.applyAsInt(dx, dy) : 0;
                if (neighbour == rule.wall() && transition.besideWall() != Transition.NONE) {
                    return " beside a wall";
                }
                if (rule.isAlive(neighbour)) {
                    live++;
                    if (!transition.isByCount()) {
                        sides.add(COMPASS.get(3 * (dy + 1) + dx + 1));
                    }
                }
            }
        }
        if (rule.types().isEmpty() && state > 1 && ignoresNeighbours(transition)) {
            return ", whatever its neighbours";
        }
        return " with " + live + (live == 1 ? " live neighbour" : " live neighbours")
                + (sides.isEmpty() ? "" : " (" + String.join(", ", sides) + ")");
    }

    private static boolean ignoresNeighbours(Transition transition) {
        return IntStream.range(0, transition.inputs()).allMatch(input -> transition.next(input) == transition.next(0));
    }

    private static String outcome(Rule rule, int state, int next) {
        if (next == state) {
            return rule.isAlive(state) ? "stays alive" : "stays dead";
        }
        boolean sameKind =
                rule.types().isEmpty() ? state < 2 && next < 2 : rule.typeNumber(state) == rule.typeNumber(next);
        if (sameKind) {
            return rule.isAlive(next) ? "is born" : "dies";
        }
        if (rule.types().isEmpty() && !rule.isAlive(next)) {
            return (rule.isAlive(state) ? "dies, and goes" : "goes") + " to state " + next;
        }
        return (rule.isAlive(next) ? "becomes a live " : "becomes a dead ") + cell(rule, next);
    }
}
