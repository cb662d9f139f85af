package org.lifeform.kernel.lookup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lifeform.rule.internal.table.Diagram;

/** Finds a small set of states such that a cell can change only if it, or a neighbour, is in one of them. */
final class RestlessStates {
    /** Nodes that the search may visit, after which the remaining states count as restless. */
    private static final int PATIENCE = 200_000;

    private final Diagram diagram;
    private final List<Integer> calm = new ArrayList<>();
    private final Set<Long> proved = new HashSet<>();
    private int visited;

    private RestlessStates(Diagram diagram) {
        this.diagram = diagram;
    }

    /** Tells, for each state, whether it is in the set. Low states are tried first, being the usual background. */
    static boolean[] of(Diagram diagram) {
        RestlessStates search = new RestlessStates(diagram);
        boolean[] restless = new boolean[diagram.states()];
        for (int state = 0; state < restless.length; state++) {
            search.calm.add(0, state);
            search.proved.clear();
            restless[state] = restless[0] || !search.keeps(diagram.root(), 0, -1);
            if (restless[state]) {
                search.calm.remove(0);
            }
        }
        return restless;
    }

    /** Tells whether calm cells always leave the middle one as it is; its state is -1 until it has been asked for. */
    private boolean keeps(int node, int cell, int middle) {
        if (node < 0) {
            return middle < 0 ? calm.equals(List.of(~node)) : middle == ~node;
        }
        if (!proved.add((long) node << 9 | middle + 1)) {
            return true;
        }
        for (int state : calm) {
            if (++visited > PATIENCE
                    || !keeps(
                            diagram.entries()[node + state],
                            cell + 1,
                            cell == diagram.order().centre() ? state : middle)) {
                return false;
            }
        }
        return true;
    }
}
