package org.lifeform.rule.internal.notation;

import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.Behaviour;

/**
 * Handles rules in which a cell with no live neighbours is born (B0), as Golly does. All of empty space would be born
 * at once, so only the cells that differ from that background are stored and shown.
 */
final class BirthOnZero {
    /** Makes a two-state rule with live and dead swapped in its input, in its output, or in both. */
    interface Inversion {
        Behaviour of(boolean invertsBefore, boolean invertsAfter);
    }

    private BirthOnZero() {}

    /** Makes a B0 rule. If cells with all neighbours alive die, empty space flashes, and two rules take turns. */
    static Rule rule(String typed, int states, String name, boolean backgroundSurvives, Inversion inversion) {
        if (states > 2) {
            throw RuleParser.unsupported(typed, "gives birth on 0 neighbours (B0) and has more than two states");
        }
        Behaviour behaviour = backgroundSurvives
                ? inversion.of(true, true)
                : new Alternation(inversion.of(false, true), inversion.of(true, false));
        return Rule.of(name, behaviour, 2, state -> true, Annotations.NONE);
    }
}
