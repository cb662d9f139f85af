package org.lifeform.rule.internal.notation;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;

/**
 * The two families that run a two-state rule and keep marks on its cells. Odd states are alive. State 2 was once alive,
 * 3 and 4 are marked, 5 has been alive from the start, and 6 is a wall that kills the live cells beside it.
 *
 * <p>In Golly, Super's states above 6 also pass to newborn cells and spread among dead ones. That depends on the
 * neighbours' states and not only on their being alive, so it is left out; which cells are alive is not affected.
 */
enum MarkedRules {
    HISTORY("History", 7),
    SUPER("Super", 26);

    private static final int WALL = 6;

    private final String suffix;
    private final int states;

    MarkedRules(String suffix, int states) {
        this.suffix = suffix;
        this.states = states;
    }

    String suffix() {
        return suffix;
    }

    Rule over(Rule base) {
        String name = (base.equals(Rule.LIFE) ? "Life" : base.name()) + suffix;
        if (base.stateCount() != 2 || base.range() != 1) {
            throw RuleParser.unsupported(name, "adds " + suffix + " to a rule with more states or a wider range");
        }
        List<Transition> transitions = new ArrayList<>();
        boolean[] alive = new boolean[states];
        for (int state = 0; state < states; state++) {
            alive[state] = state % 2 == 1;
            int born = whenAlive(state);
            int dead = whenDead(state);
            transitions.add(base.transition(state % 2)
                    .mapped(next -> next == 1 ? born : dead)
                    .withBesideWall(besideWall(state)));
        }
        return Rule.of(name, transitions, alive, WALL, List.of());
    }

    private static int whenAlive(int state) {
        if (state % 2 == 1 || state == WALL) {
            return state;
        }
        return state == 4 || state == 8 ? state - 1 : 1;
    }

    private static int whenDead(int state) {
        if (state % 2 == 0) {
            return state == 14 ? 0 : state;
        }
        return state == 5 ? 4 : state <= 11 ? state + 1 : 0;
    }

    private static int besideWall(int state) {
        if (state == 7 || state == 8 || state >= 13) {
            return 0;
        }
        return state % 2 == 1 ? whenDead(state) : Transition.NONE;
    }
}
