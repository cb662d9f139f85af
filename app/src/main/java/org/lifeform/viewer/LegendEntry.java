package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.picture.internal.pixels.Palette;
import org.lifeform.rule.Rule;

/**
 * One entry of a legend.
 *
 * @param hasDeadState whether the state before this one is a dead cell of the same type
 */
public record LegendEntry(String name, int state, boolean hasDeadState) {
    /** What the states from 2 on mean under a History or a Super rule. */
    private static final List<String> MARKS =
            List.of("Once alive", "Marked, alive", "Marked, dead", "Alive from the start", "Wall");

    public static List<LegendEntry> all(Rule rule) {
        List<LegendEntry> keys = new ArrayList<>();
        if (!rule.types().isEmpty()) {
            for (int type = 0; type < rule.types().size(); type++) {
                keys.add(new LegendEntry(rule.types().get(type).name(), rule.state(type, true), true));
            }
            return keys;
        }
        keys.add(new LegendEntry("Alive", 1, false));
        if (Palette.decays(rule)) {
            keys.add(new LegendEntry("Dying", 2, false));
            return keys;
        }
        for (int state = 2; state < rule.stateCount(); state++) {
            boolean isMark = rule.wall() > 0 && state - 2 < MARKS.size();
            String name = isMark ? MARKS.get(state - 2) : (rule.isAlive(state) ? "Alive" : "Dead") + ", state " + state;
            keys.add(new LegendEntry(name, state, false));
        }
        return keys;
    }
}
