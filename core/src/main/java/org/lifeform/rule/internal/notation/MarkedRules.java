package org.lifeform.rule.internal.notation;

import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.Transition;
import org.lifeform.rule.internal.Transitions;
import org.lifeform.rule.internal.table.MarkDiagrams;

/** History, Super and Investigator: suffixes that add states to a two-state rule, for marking cells. */
enum MarkedRules {
    HISTORY,
    SUPER,
    INVESTIGATOR;

    String suffix() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }

    Rule over(Rule base) {
        String name = (base.equals(Rule.LIFE) ? "Life" : base.name()) + suffix();
        if (base.stateCount() != 2 || base.range() != 1 || !(base.behaviour() instanceof Transitions)) {
            throw RuleParser.unsupported(
                    name,
                    "adds " + suffix()
                            + " to a rule with more states, a wider range, weights or a flashing background");
        }
        IntPredicate odd = state -> state % 2 == 1;
        Annotations marks = Annotations.marks(MarkDiagrams.WALL, base);
        return switch (this) {
            case HISTORY -> Rule.of(name, history(base, odd), MarkDiagrams.WALL + 1, odd, marks);
            case SUPER -> Rule.of(name, MarkDiagrams.superOver(base), odd, marks);
            case INVESTIGATOR -> Rule.of(name, MarkDiagrams.investigatorOver(base), state -> true, Annotations.NONE);
        };
    }

    /** Builds a History rule as one transition for each state, which compiles to far less code than a rule table. */
    private static Transitions history(Rule base, IntPredicate odd) {
        List<Transition> transitions = IntStream.rangeClosed(0, MarkDiagrams.WALL)
                .mapToObj(state -> base.transition(state % 2)
                        .mapped(next -> MarkDiagrams.marked(state, false, next == 1))
                        .withBesideWall(odd.test(state) ? MarkDiagrams.marked(state, true, true) : Transition.NONE))
                .toList();
        return Transitions.of(transitions, odd, MarkDiagrams.WALL);
    }
}
