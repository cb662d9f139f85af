package org.lifeform.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import org.lifeform.kernel.sums.SumKernel;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Behaviour;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.rule.internal.WeightedSum;

/**
 * Chooses the {@link Plan} by which each rule is stepped, and caches the latest plans so that a rule is not compiled
 * twice.
 */
final class Plans {
    private static final int KEPT = 16;

    /**
     * A rule table is compiled to a circuit only if the nodes in its decision diagram, times the bits in a state, are
     * at most this many. A larger circuit is slower than looking each cell up in the diagram.
     */
    private static final int MOST_NODES_IN_CIRCUIT = 120;

    private static final Deque<Made> RECENT = new ArrayDeque<>();

    private record Made(Rule rule, Plan plan) {}

    private Plans() {}

    static synchronized Plan of(Rule rule) {
        for (Made made : RECENT) {
            if (made.rule.behavesAs(rule)) {
                return made.plan;
            }
        }
        if (RECENT.size() == KEPT) {
            RECENT.removeLast();
        }
        RECENT.addFirst(new Made(rule, choose(rule)));
        return RECENT.getFirst().plan;
    }

    private static Plan choose(Rule rule) {
        Behaviour behaviour = rule.behaviour();
        if (behaviour instanceof Diagram diagram
                && diagram.entries().length / diagram.states() * rule.planes() > MOST_NODES_IN_CIRCUIT) {
            return new Plan.TableWalk(new TableWalker(diagram));
        }
        if (behaviour instanceof WeightedSum sum) {
            return new Plan.RunningSums(SumKernel.of(sum));
        }
        if (behaviour instanceof Alternation turns
                && turns.first() instanceof WeightedSum first
                && turns.second() instanceof WeightedSum second) {
            return new Plan.RunningSums(SumKernel.inTurn(first, second));
        }
        return new Plan.Compiled(rule);
    }
}
