package org.lifeform.soup.internal;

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
import org.lifeform.soup.Lifespan;
import org.lifeform.soup.SoupObject;

/** What some soups left. Tallies can be added up in any order, with the same result. */
public final class Tally implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int MOST_SAMPLES = 10;
    private static final int MOST_LIFESPANS = 10;

    public static final Comparator<Lifespan> LONGEST_FIRST =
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

    public Tally() {}

    public Tally(long soups, List<SoupObject> objects, Collection<Long> unsettled, List<Lifespan> longest) {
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

    /** The lifespan may be a little late, or much so if a spaceship passes close by something afterwards. */
    public void addSettled(long soup, List<Find> finds, long lifespan) {
        addGrowing(soup, finds);
        keep(longest, new Lifespan(soup, lifespan), LONGEST_FIRST, MOST_LIFESPANS);
    }

    public void addGrowing(long soup, List<Find> finds) {
        soups++;
        for (Find find : finds) {
            Row row = row(find.code(), find.name());
            row.count += find.count();
            row.addSample(soup);
        }
    }

    public void addUnsettled(long soup, String label) {
        addGrowing(soup, List.of(new Find(label, "", 1)));
        unsettled.add(soup);
    }

    private Row row(String code, String name) {
        Row row = rows.get(code);
        if (row == null) {
            row = new Row(name);
            rows.put(code, row);
        }
        return row;
    }

    /** Adds a tally of other soups. */
    public Tally add(Tally other) {
        add(other.soups, other.objects(), other.unsettled, other.longest);
        return this;
    }

    private void add(
            long moreSoups, List<SoupObject> objects, Collection<Long> moreUnsettled, List<Lifespan> lifespans) {
        soups += moreSoups;
        for (SoupObject object : objects) {
            Row row = row(object.apgcode(), object.name().orElse(""));
            row.count += object.count();
            object.samples().forEach(row::addSample);
        }
        unsettled.addAll(moreUnsettled);
        lifespans.forEach(lifespan -> keep(longest, lifespan, LONGEST_FIRST, MOST_LIFESPANS));
    }

    public long soups() {
        return soups;
    }

    public boolean has(String code) {
        return rows.containsKey(code);
    }

    /** In the order of a haul: the commonest first, and equals in descending order of their codes. */
    public List<SoupObject> objects() {
        List<SoupObject> objects = new ArrayList<>();
        rows.forEach((code, row) -> objects.add(new SoupObject(
                code, Optional.of(row.name).filter(name -> !name.isEmpty()), row.count, List.copyOf(row.samples))));
        objects.sort(Comparator.comparingLong(SoupObject::count)
                .thenComparing(SoupObject::apgcode)
                .reversed());
        return objects;
    }

    public List<Long> unsettled() {
        return List.copyOf(unsettled);
    }

    public List<Lifespan> longest() {
        return List.copyOf(longest);
    }
}
