package org.lifeform.analysis.internal.census;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.CommonObjects;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;

/** Names and counts the objects in ash: the still lifes, oscillators and spaceships that a pattern leaves. */
public record Census(Rule rule, Stepper stepper) {

    /** Counts the objects, keeping spaceships that go in different directions apart. */
    public Map<Sighting, Long> tally(Ash ash) {
        Map<Orbit, Long> copies =
                ash.periodic().stream().collect(Collectors.groupingBy(PlacedOrbit::orbit, Collectors.counting()));
        Map<Sighting, Long> tally = new HashMap<>();
        ObjectCache cache = ObjectCache.of(rule);
        copies.forEach((orbit, count) -> objects(orbit, cache).forEach(seen -> tally.merge(seen, count, Long::sum)));
        return tally;
    }

    private List<Sighting> objects(Orbit orbit, ObjectCache cache) {
        List<Sighting> objects = cache.sightings(orbit);
        if (objects == null) {
            objects = Separation.objects(orbit, rule, stepper).stream()
                    .map(object -> new Sighting(
                            describe(object.phases(), object.motion(), object.board()),
                            object.motion().heading()))
                    .toList();
            cache.remember(orbit, objects);
        }
        return objects;
    }

    /** Lists counted objects with the commonest first. Equal counts are ordered by kind of object, and then by name. */
    public static List<CensusEntry> entries(Map<Sighting, Long> tally) {
        Map<String, CensusEntry> entries = new TreeMap<>();
        tally.forEach((seen, count) -> entries.merge(
                seen.object().name().or(seen.object()::apgcode).orElseGet(seen.object()::toString),
                seen.object().withCount(count),
                (earlier, next) -> earlier.withCount(earlier.count() + next.count())));
        return entries.values().stream()
                .sorted(Comparator.comparingLong(CensusEntry::count).reversed().thenComparing(CensusEntry::kind))
                .toList();
    }

    public static Identification.Kind kindOf(Motion motion) {
        if (motion.moves()) {
            return Identification.Kind.SPACESHIP;
        }
        return motion.period() > 1 ? Identification.Kind.OSCILLATOR : Identification.Kind.STILL_LIFE;
    }

    public CensusEntry describe(List<CellList> phases, Motion motion, Board board) {
        List<CellList> shapes =
                phases.stream().map(phase -> phase.live(rule).shape(board)).toList();
        boolean isB0 = rule.behaviour() instanceof Alternation;
        // An apgcode stands for an object on the endless plane, so an object that needs a board's edge gets none.
        boolean hasCode = (rule.stateCount() == 2 || isB0) && (!board.isBounded() || runsAs(shapes, rule));
        // A pattern made from an apgcode starts at generation 0, so under a B0 rule only even phases may be spelt.
        List<CellList> spelt = IntStream.range(0, shapes.size())
                .filter(phase -> !isB0 || phases.get(phase).stream().allMatch(cell -> cell.state() == 1))
                .mapToObj(shapes::get)
                .toList();
        String code = hasCode ? new Apgcode(rule).of(spelt, motion) : null;
        return new CensusEntry(
                name(shapes, motion, code),
                1,
                Optional.ofNullable(code),
                kindOf(motion),
                motion.period(),
                shapes.stream().mapToLong(CellList::size).min().orElseThrow(),
                Optional.of(motion).filter(Motion::moves).map(Motion::speed));
    }

    /**
     * Returns an object's common name from Life. Under another rule, the object gets that name only if its live cells
     * go through the same phases as they would in Life.
     */
    private Optional<String> name(List<CellList> shapes, Motion motion, @Nullable String ownCode) {
        boolean isLife = ownCode != null && rule.behavesAs(Rule.LIFE);
        return Optional.ofNullable(isLife ? ownCode : new Apgcode(Rule.LIFE).of(shapes, motion))
                .map(CommonObjects.NAMES::get)
                .filter(name -> isLife || runsAs(shapes, Rule.LIFE));
    }

    /** Tells whether the shapes are the phases of a periodic object on the plane under a rule. */
    private boolean runsAs(List<CellList> shapes, Rule other) {
        Orbit orbit = Orbit.find(shapes.get(0), other, Board.PLANE, shapes.size(), stepper);
        return orbit != null
                && orbit.phases().stream()
                        .map(phase -> phase.shape(Board.PLANE))
                        .toList()
                        .equals(shapes);
    }
}
