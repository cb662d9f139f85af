package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.picture.paint.Palette;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/**
 * One row of the legend that explains the colours of cells.
 *
 * @param hasDeadState true if {@code state - 1} is the dead cell of the same cell type
 */
public record LegendEntry(String name, int state, boolean hasDeadState) {
    /** The legend's names for the states from 2 on, under a History or a Super rule. */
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
        for (int state = 1; state < rule.stateCount(); state++) {
            keys.add(
                    new LegendEntry(SafeText.line(rule.stateName(state).orElse(usualName(rule, state))), state, false));
        }
        return keys;
    }

    private static String usualName(Rule rule, int state) {
        if (rule.stateCount() > 2 && rule.isAlive(2)) {
            return "State " + state;
        }
        if (state == 1) {
            return "Alive";
        }
        if (rule.wall() > 0 && state - 2 < MARKS.size()) {
            return MARKS.get(state - 2);
        }
        return (Palette.decays(rule) ? "Dying" : rule.isAlive(state) ? "Alive" : "Dead") + ", state " + state;
    }
}
