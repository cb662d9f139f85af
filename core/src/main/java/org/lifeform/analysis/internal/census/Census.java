package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;

/** Labels objects, and counts those in ash. */
public final class Census {
    private final Rule rule;
    private final Stepper stepper;
    private final Apgcode ownCodes;
    private final Apgcode lifeCodes = new Apgcode(Rule.LIFE);
    private final Map<List<CellList>, ObjectLabel> labels = new HashMap<>();

    public Census(Rule rule, Stepper stepper) {
        this.rule = rule;
        this.stepper = stepper;
        this.ownCodes = new Apgcode(rule);
    }

    /** A kind of object and the way that it goes, such as "south-east", or "" if it stays. */
    public record Sighting(ObjectLabel label, String heading) {}

    public List<CensusEntry> count(Ash ash) {
        return entries(sightings(ash));
    }

    public Map<Sighting, Long> tally(Ash ash) {
        return sightings(ash).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum, LinkedHashMap::new));
    }

    /** The objects of each orbit, and how many copies of that there are. Several orbits may hold the same object. */
    private List<Map.Entry<Sighting, Long>> sightings(Ash ash) {
        Map<Orbit, Long> copies = ash.bodies().stream()
                .collect(Collectors.groupingBy(Body::orbit, LinkedHashMap::new, Collectors.counting()));
        List<Map.Entry<Sighting, Long>> sightings = new ArrayList<>();
        copies.forEach((orbit, count) -> {
            for (Orbit object : Separation.objects(orbit, rule, stepper)) {
                ObjectLabel label = label(object.phases(), object.motion(), object.board());
                sightings.add(Map.entry(new Sighting(label, object.motion().heading()), count));
            }
        });
        return sightings;
    }

    /** The commonest first; among equals still lifes, then oscillators, then spaceships, each by name. */
    public static List<CensusEntry> entries(Collection<Map.Entry<Sighting, Long>> sightings) {
        Map<String, CensusEntry> entries = new TreeMap<>();
        for (Map.Entry<Sighting, Long> seen : sightings) {
            ObjectLabel label = seen.getKey().label;
            entries.merge(
                    label.key(),
                    CensusEntry.of(label, seen.getValue()),
                    (earlier, next) -> CensusEntry.of(label, earlier.count() + next.count()));
        }
        return entries.values().stream()
                .sorted(Comparator.comparingLong(CensusEntry::count).reversed().thenComparing(CensusEntry::kind))
                .toList();
    }

    public ObjectLabel label(List<CellList> phases, Motion motion, Board board) {
        List<CellList> shapes =
                phases.stream().map(phase -> phase.live(rule).shape(board)).toList();
        long population = shapes.stream().mapToLong(CellList::size).min().orElseThrow();
        boolean shareable = !board.isBounded() && rule.stateCount() == 2;
        Function<List<CellList>, ObjectLabel> make = unused -> {
            // An object that leans on an edge is not what its code would open as.
            boolean takesTurns = rule.behaviour() instanceof Alternation;
            boolean hasCode = (rule.stateCount() == 2 || takesTurns) && (!board.isBounded() || runsAs(shapes, rule));
            // A code opens at generation 0, so under a B0 rule it spells an even phase.
            List<CellList> spelt = IntStream.range(0, shapes.size())
                    .filter(phase -> !takesTurns || phases.get(phase).stream().allMatch(cell -> cell.state() == 1))
                    .mapToObj(shapes::get)
                    .toList();
            String code = hasCode ? ownCodes.of(spelt, motion) : null;
            return new ObjectLabel(
                    motion.kind(),
                    motion.period(),
                    population,
                    code,
                    name(shapes, motion, code),
                    motion.moves() ? motion.speed() : "");
        };
        return shareable ? labels.computeIfAbsent(shapes, make) : make.apply(shapes);
    }

    /** Under another rule, an object has its name from Life if its live cells go through the very same phases. */
    private @Nullable String name(List<CellList> shapes, Motion motion, @Nullable String ownCode) {
        boolean isLife = ownCode != null && rule.behavesAs(Rule.LIFE);
        String code = isLife ? ownCode : lifeCodes.of(shapes, motion);
        String name = code == null ? null : Names.of(code);
        return name != null && (isLife || runsAs(shapes, Rule.LIFE)) ? name : null;
    }

    /** Tells whether the shapes follow one another on the plane under a rule. */
    private boolean runsAs(List<CellList> shapes, Rule other) {
        Orbit orbit = Orbit.find(shapes.get(0), other, Board.PLANE, shapes.size(), stepper);
        return orbit != null
                && orbit.phases().stream()
                        .map(phase -> phase.shape(Board.PLANE))
                        .toList()
                        .equals(shapes);
    }
}
