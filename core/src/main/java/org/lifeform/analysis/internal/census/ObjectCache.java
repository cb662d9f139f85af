package org.lifeform.analysis.internal.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.rule.Rule;

/**
 * Remembers the small objects of the rule that was last analysed. The same few, such as blocks and gliders, turn up in
 * almost every pattern, and running and naming them again would be most of the work on a small one. Any thread may use it.
 */
final class ObjectCache {
    /** An object is remembered if its cells in one phase, times its period, are at most this many. */
    private static final int LARGEST_OBJECT = 256;

    private static final int MOST_OBJECTS = 4096;
    private static ObjectCache latest = new ObjectCache(Rule.LIFE);

    private final Rule rule;
    private final Map<CellList, Orbit> orbits = new HashMap<>();
    private final Map<Orbit, List<Sighting>> sightings = new HashMap<>();

    private ObjectCache(Rule rule) {
        this.rule = rule;
    }

    static synchronized ObjectCache of(Rule rule) {
        if (!latest.rule.behavesAs(rule) || latest.size() > MOST_OBJECTS) {
            latest = new ObjectCache(rule);
        }
        return latest;
    }

    private synchronized int size() {
        return orbits.size() + sightings.size();
    }

    /** Returns the orbit of a shape on the plane, or null if it is not remembered. */
    synchronized @Nullable Orbit orbit(CellList shape) {
        return orbits.get(shape);
    }

    /** Returns the objects that a census counts in an orbit, or null if they are not remembered. */
    synchronized @Nullable List<Sighting> sightings(Orbit orbit) {
        return sightings.get(orbit);
    }

    synchronized void remember(Orbit orbit, List<Sighting> objects) {
        CellList first = orbit.phases().get(0);
        if (orbit.board().isPlane() && first.size() * orbit.motion().period() <= LARGEST_OBJECT) {
            orbits.put(first, orbit);
            sightings.put(orbit, objects);
        }
    }
}
