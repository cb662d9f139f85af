package org.lifeform.soup;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.lifeform.soup.internal.Find;

/** A running count of the objects that soups left. Tallies can be added up in any order, with the same result. */
public final class SoupTally implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int MOST_SAMPLES = 10;
    private static final int MOST_LIFESPANS = 10;

    static final Comparator<Lifespan> LONGEST_FIRST =
            Comparator.comparingLong(Lifespan::generations).reversed().thenComparingLong(Lifespan::soup);

    private final Map<String, Row> rows = new HashMap<>();
    private final SortedSet<Long> unsettled = new TreeSet<>();
    private final List<Lifespan> longest = new ArrayList<>();
    private long soups;

    /** One kind of object, with the lowest numbers of the soups that have it. */
    private static final class Row implements Serializable {
        private static final long serialVersionUID = 1;
        final String name;
        final List<Long> samples = new ArrayList<>();
        long count;

        Row(String name) {
            this.name = name;
        }

        void addSample(long soup) {
            if (samples.size() < MOST_SAMPLES || soup < samples.get(MOST_SAMPLES - 1)) {
                keep(samples, soup, Comparator.naturalOrder(), MOST_SAMPLES);
            }
        }
    }

    /** Starts a tally of no soups. */
    public SoupTally() {}

    /** Rebuilds a saved tally from its number of soups, its objects, its unsettled soups and its longest lifespans. */
    public SoupTally(long soups, List<SoupObject> objects, Collection<Long> unsettled, List<Lifespan> longest) {
        add(soups, objects, unsettled, longest);
    }

    private static <T> void keep(List<T> sorted, T value, Comparator<T> order, int most) {
        int place = -1 - Collections.binarySearch(sorted, value, order);
        if (place >= 0 && place < most) {
            if (sorted.size() == most) {
                sorted.remove(most - 1);
            }
            sorted.add(place, value);
        }
    }

    /** @hidden Counts a soup that settled. The lifespan may be an overestimate, but must never be too short. */
    public void addSettled(long soup, List<Find> finds, long lifespan) {
        addGrowing(soup, finds);
        keep(longest, new Lifespan(soup, lifespan), LONGEST_FIRST, MOST_LIFESPANS);
    }

    /** @hidden Counts a soup that grows steadily, and so has no lifespan. */
    public void addGrowing(long soup, List<Find> finds) {
        soups++;
        for (Find find : finds) {
            Row row = rows.computeIfAbsent(find.code(), unused -> new Row(find.name()));
            row.count += find.count();
            row.addSample(soup);
        }
    }

    /** @hidden Counts a soup that neither settled nor grew steadily, as one object with the given label. */
    public void addUnsettled(long soup, String label) {
        addGrowing(soup, List.of(new Find(label, "", 1)));
        unsettled.add(soup);
    }

    /** Adds a tally of other soups to this one, and returns this one. */
    public SoupTally add(SoupTally other) {
        add(other.soups, other.objects(), other.unsettled, other.longest);
        return this;
    }

    private void add(
            long moreSoups, List<SoupObject> objects, Collection<Long> moreUnsettled, List<Lifespan> lifespans) {
        soups += moreSoups;
        for (SoupObject object : objects) {
            Row row = rows.computeIfAbsent(
                    object.apgcode(), unused -> new Row(object.name().orElse("")));
            row.count += object.count();
            object.samples().forEach(row::addSample);
        }
        unsettled.addAll(moreUnsettled);
        lifespans.forEach(lifespan -> keep(longest, lifespan, LONGEST_FIRST, MOST_LIFESPANS));
    }

    /** Returns how many soups were counted. */
    public long soups() {
        return soups;
    }

    /** Tells whether an object with this code has been counted. */
    public boolean has(String code) {
        return rows.containsKey(code);
    }

    /** Returns a new list of the objects, commonest first. As in apgsearch, ties are in descending order of apgcode. */
    public List<SoupObject> objects() {
        List<SoupObject> objects = new ArrayList<>();
        rows.forEach((code, row) -> objects.add(new SoupObject(
                code, Optional.of(row.name).filter(name -> !name.isEmpty()), row.count, List.copyOf(row.samples))));
        objects.sort(Comparator.comparingLong(SoupObject::count)
                .thenComparing(SoupObject::apgcode)
                .reversed());
        return objects;
    }

    /** Returns the numbers of the soups that neither settled nor grew steadily. */
    public List<Long> unsettled() {
        return List.copyOf(unsettled);
    }

    /** Returns the ten longest lifespans, each of which may be an overestimate. */
    public List<Lifespan> longest() {
        return List.copyOf(longest);
    }
}
