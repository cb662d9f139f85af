package org.lifeform.soup.internal.quick;

import java.util.List;
import org.lifeform.soup.internal.Find;

/**
 * The phases of a shape that repeats on its own, and the objects that a census counts in it.
 *
 * @param phases the generations of one period; the first has its top-left corner at (0, 0)
 */
record Cycle(List<Shape.Placed> phases, int dx, int dy, List<Find> objects) {
    /** Stands for a shape that does not repeat. */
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
