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
            String kind = state == rule.wall() ? "Wall" : rule.isAlive(state) ? "Alive" : "Dead";
            keys.add(new LegendEntry(kind + ", state " + state, state, false));
        }
        return keys;
    }
}
