package org.lifeform.soup.internal.quick;

import java.util.List;
import org.lifeform.soup.internal.Find;

/**
 * Cells that repeat on their own, and the objects that a census counts in them.
 *
 * @param phases one period, of which the first has its corner at (0, 0)
 */
record Cycle(List<Shape.Placed> phases, int dx, int dy, List<Find> objects) {
    /** Stands for cells that do not come back. */
    static final Cycle NONE = new Cycle(List.of(), 0, 0, List.of());

    int period() {
        return phases.size();
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    Shape.Placed at(int generation) {
        int laps = generation / period();
        return phases.get(generation % period()).moved(laps * dx, laps * dy);
    }
}
