package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.Track;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Orientation;
import org.lifeform.text.Figures;

/**
 * Lists the different ways in which one periodic object can approach another so that they collide.
 *
 * <p>After a common period of the two objects, both have their first shape again and have come closer by a fixed
 * distance. Every approach therefore passes exactly once through a far-off zone that is as wide as that distance. This
 * class puts the second object at each place in the zone, and asks {@link Encounters} whether the two collide.
 */
public final class Approaches {

    /**
     * If a rule's symmetries are not known, two collisions that are mirror images count as the same collision only if
     * they are still mirror images after this many generations.
     */
    private static final int TRIAL_GENERATIONS = 256;

    private final Rule rule;
    private final Stepper stepper;
    private final PlacedOrbit first;
    private final List<Orientation> symmetries;
    private final List<Orientation> orientations;

    /** The cells at the moment of meeting of each collision found so far, in every orientation. */
    private final Set<List<CellList>> seen = new HashSet<>();

    private final List<CellList> found = new ArrayList<>();

    private Approaches(Pattern first, Stepper stepper) {
        this.rule = first.rule();
        this.stepper = stepper;
        this.first = new PlacedOrbit(orbit(first, "first"), 0, 0);
        this.symmetries = Orientation.symmetriesOf(rule);
        this.orientations = symmetries.isEmpty() ? Orientation.ALL : symmetries;
    }

    /**
     * Returns one placement of the second object for each collision, shortly before it hits the first object. The first
     * object stays in the position and phase in which it was given.
     */
    public static List<CellList> find(Pattern first, Pattern second, Stepper stepper) {
        if (!Ash.canForm(first.rule(), Board.PLANE)) {
            throw new LifeException(
                    "collisions cannot be listed under " + first.rule()
                            + ": that needs square or hexagonal cells, a range of at most 16, and empty space that stays empty");
        }
        Approaches approaches = new Approaches(first, stepper);
        Orbit other = approaches.orbit(second, "second");
        if (!approaches.first.motion().moves() && !other.motion().moves()) {
            throw new LifeException("neither object is a spaceship under " + first.rule() + ", so they never meet");
        }
        approaches.tryAll(approaches.variants(other));
        return approaches.found;
    }

    private Orbit orbit(Pattern object, String which) {
        Orbit orbit = object.occupiedCount().doubleValue() > Limits.COLLISION_CELLS
                        || object.occupiedCount().signum() == 0
                ? null
                : Orbit.find(CellList.of(object), rule, Board.PLANE, Limits.COLLISION_PERIOD, stepper);
        if (orbit == null) {
            throw new LifeException("the " + which
                    + " pattern is not a still life, an oscillator or a spaceship within the limits of "
                    + Figures.of(Limits.COLLISION_CELLS) + " cells and period " + Figures.of(Limits.COLLISION_PERIOD));
        }
        return orbit;
    }

    /** Returns the second object in each different orientation, starting from each phase that makes a different collision. */
    private List<Orbit> variants(Orbit second) {
        long period = second.motion().period();
        long phases = Motion.gcd(first.motion().period(), period);
        // Under a B0 rule the background flashes, so only even phases of the second object are tried.
        int step = rule.behaviour() instanceof Alternation ? 2 : 1;
        Set<CellList> shapes = new HashSet<>();
        List<Orbit> variants = new ArrayList<>();
        for (Orientation orientation : orientations) {
            List<CellList> turned = second.phases().stream()
                    .map(phase -> phase.in(orientation).shape(Board.PLANE))
                    .toList();
            for (int phase = 0; phase < phases && !shapes.contains(turned.get(0)); phase += step) {
                Orbit variant = Orbit.find(turned.get(phase), rule, Board.PLANE, period, stepper);
                if (variant != null && !variant.motion().hasVelocityOf(first.motion())) {
                    variants.add(variant);
                }
            }
            shapes.addAll(turned);
        }
        return variants;
    }

    private void tryAll(List<Orbit> variants) {
        List<Zone> zones = variants.stream().map(this::zone).toList();
        if (zones.stream()
                        .mapToDouble(zone -> (double) zone.along * (4 * zone.clear + 1))
                        .sum()
                > Limits.COLLISION_PLACES) {
            throw new LifeException("these objects can be placed in more ways than the limit of "
                    + Figures.of(Limits.COLLISION_PLACES));
        }
        for (Zone zone : zones) {
            for (long lane = -2 * zone.clear; lane <= 2 * zone.clear; lane++) {
                for (long distance = zone.clear; distance < zone.clear + zone.along; distance++) {
                    tryPlace(zone.place(distance, lane));
                }
            }
        }
    }

    /**
     * The zone of starting places that are tried for one orientation and phase of the second object.
     *
     * @param dx how far right the first object moves, relative to the second, in a period common to both
     * @param dy how far down the first object moves, in the same sense
     * @param along the larger of those two distances, which is the width of the zone
     * @param clear a distance at which the two objects cannot yet affect each other
     */
    private record Zone(Orbit second, long dx, long dy, long along, long clear) {
        PlacedOrbit place(long distance, long lane) {
            boolean isAcross = Math.abs(dx) == along;
            return new PlacedOrbit(
                    second,
                    distance * dx / along + (isAcross ? 0 : lane),
                    distance * dy / along + (isAcross ? lane : 0));
        }
    }

    private Zone zone(Orbit second) {
        Motion one = first.motion();
        Motion other = second.motion();
        long common = one.period() / Motion.gcd(one.period(), other.period()) * other.period();
        long dx = common / one.period() * one.dx() - common / other.period() * other.dx();
        long dy = common / one.period() * one.dy() - common / other.period() * other.dy();
        long clear = radius(first) + radius(new PlacedOrbit(second, 0, 0)) + 2L * rule.range() + 2;
        return new Zone(second, dx, dy, Math.max(Math.abs(dx), Math.abs(dy)), clear);
    }

    /** Returns the greatest distance from the origin of a rectangle that holds every phase of an object. */
    private static long radius(PlacedOrbit object) {
        Track track = Track.of(object.motion(), 0, object::box);
        return (long)
                Math.ceil(Math.max(Math.max(-track.left(), track.right()), Math.max(-track.top(), track.bottom())));
    }

    private void tryPlace(PlacedOrbit second) {
        OptionalLong meeting = new Encounters(List.of(first, second), rule, stepper).next();
        if (meeting.isEmpty() || !isNew(cellsAt(meeting.getAsLong(), first, second))) {
            return;
        }
        // The collision is wound back until the objects lie apart. It goes back by whole periods of the first object,
        // so that this object is in the phase in which it was given.
        Motion motion = first.motion();
        long periods = meeting.getAsLong() / motion.period();
        while (first.box(periods * motion.period()).distanceTo(second.box(periods * motion.period()))
                <= 2L * rule.range()) {
            periods--;
        }
        found.add(cellsAt(periods * motion.period(), second)
                .moved(-periods * motion.dx(), -periods * motion.dy(), Board.PLANE));
    }

    private static CellList cellsAt(long time, PlacedOrbit... objects) {
        List<CellList.Cell> cells = new ArrayList<>();
        for (PlacedOrbit object : objects) {
            object.addTo(cells, time, Board.PLANE);
        }
        return new CellList(cells);
    }

    private boolean isNew(CellList meeting) {
        List<CellList> generations = symmetries.isEmpty()
                ? List.of(meeting, CellList.of(stepper.after(meeting.toPattern(rule, Board.PLANE), TRIAL_GENERATIONS)))
                : List.of(meeting);
        Function<Orientation, List<CellList>> image = orientation -> generations.stream()
                .map(cells -> cells.in(orientation).shape(Board.PLANE))
                .toList();
        return !seen.contains(image.apply(orientations.get(0)))
                && seen.addAll(orientations.stream().map(image).toList());
    }
}
