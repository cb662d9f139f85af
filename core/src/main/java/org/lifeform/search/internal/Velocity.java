package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.rule.Rule;

/** A period, and how far a pattern moves to the right and down in it. An oscillator moves by (0, 0). */
public record Velocity(int period, int dx, int dy) {
    /** Lists the periods up to {@code longest}, each with the moves straight down or diagonal that spaceships usually have. */
    public static List<Velocity> small(Rule rule, int longest) {
        List<Velocity> all = new ArrayList<>();
        for (int period = rule.alternates() ? 2 : 1; period <= longest; period += rule.alternates() ? 2 : 1) {
            if (period > 1) {
                all.add(new Velocity(period, 0, 0));
            }
            for (int distance = 1; distance <= Math.min(period, 2) * rule.range(); distance++) {
                all.add(new Velocity(period, 0, distance));
                all.add(new Velocity(period, distance, distance));
            }
        }
        return all;
    }

    /** Names the symmetries worth trying. A symmetric pattern has fewer unknown cells, and so is found sooner. */
    public List<String> likelySymmetries() {
        return List.of(dy == 0 ? "D4_+" : dx == 0 ? "left-right" : "D2_x", "C1");
    }
}
