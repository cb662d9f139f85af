package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.render.internal.pixels.Palette;
import org.lifeform.rule.Rule;

/**
 * One entry of a legend.
 *
 * @param hasDeadState whether the state before this one is a dead cell of the same type
 */
public record Key(String name, int state, boolean hasDeadState) {
    public static List<Key> all(Rule rule) {
        List<Key> keys = new ArrayList<>();
        if (!rule.types().isEmpty()) {
            for (int state = 1; state < rule.stateCount(); state += 2) {
                keys.add(new Key(rule.typeName(state), state, true));
            }
            return keys;
        }
        keys.add(new Key("Alive", 1, false));
        if (Palette.decays(rule)) {
            keys.add(new Key("Dying", 2, false));
            return keys;
        }
        for (int state = 2; state < rule.stateCount(); state++) {
            String kind = state == rule.wall() ? "Wall" : rule.isAlive(state) ? "Alive" : "Dead";
            keys.add(new Key(kind + ", state " + state, state, false));
        }
        return keys;
    }
}
