package org.lifeform.analysis.internal.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.rule.Rule;

/**
 * Caches the phases and names of small objects, for the rule that was last analysed. A few objects, such as blocks and
 * gliders, turn up in almost every pattern, and running and naming them again would be most of the work of analysing a
 * small pattern. Any thread may use this class.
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

    /** Returns the cached phases of an object on the plane, given its first phase, or null if they are not cached. */
    synchronized @Nullable Orbit orbit(CellList shape) {
        return orbits.get(shape);
    }

    /** Returns the separate objects that a periodic group of cells consists of, or null if they are not cached. */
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
