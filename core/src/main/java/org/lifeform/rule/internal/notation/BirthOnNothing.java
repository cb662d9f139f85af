package org.lifeform.rule.internal.notation;

import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.Behaviour;

/**
 * B0 as Golly has it. The empty background is born all at once, so the cells that are kept and shown are those that
 * differ from it, and nothing flashes.
 */
final class BirthOnNothing {
    /** A two-state rule, with live and dead swapped in the cells that it reads, in those that it gives, or in both. */
    interface Inversion {
        Behaviour of(boolean invertsBefore, boolean invertsAfter);
    }

    private BirthOnNothing() {}

    /** A background that survives is alive for good; otherwise it is alive in the odd generations. */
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
