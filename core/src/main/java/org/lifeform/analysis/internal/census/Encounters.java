package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.Track;
import org.lifeform.rule.Rule;

/**
 * Finds when periodic objects of different velocities meet on the plane. To meet is to change what the other does.
 *
 * <p>Each object stays inside a steadily moving rectangle, its {@link Track}. The times at which two such rectangles
 * are close form one interval, which is usually empty. The generations in that interval are tested cell by cell,
 * because two objects can pass close by without meeting.
 */
public final class Encounters {
    /** Beyond this distance or time, a double could be off by a whole cell, so objects are assumed to meet. */
    private static final double EXACT = 0x1p48;

    /** After testing this many cells, the check for a collision gives up and assumes that the objects collide. */
    private static final long MOST_TRIALS = 50_000_000;

    private final Rule rule;
    private final Stepper stepper;
    private final List<PlacedOrbit> objects;
    private final List<Track> tracks;
    private long trials;

    public Encounters(List<PlacedOrbit> objects, Rule rule, Stepper stepper) {
        this.rule = rule;
        this.stepper = stepper;
        this.objects = objects;
        this.tracks = objects.stream()
                .map(object -> Track.of(object.motion(), 0, object::box))
                .toList();
    }

    /** Returns the first time from 0 on at which two objects meet, or at which it cannot be proved that they do not. */
    public OptionalLong next() {
        boolean tooFar =
                tracks.stream().anyMatch(track -> Math.max(Math.abs(track.left()), Math.abs(track.top())) > EXACT);
        return tooFar ? OptionalLong.of(0) : nearest(1, Double.POSITIVE_INFINITY);
    }

    /** Returns for how many generations, up to {@code most}, the objects can be run backwards before two of them meet. */
    public long calmBefore(long most) {
        OptionalLong back = nearest(-1, (double) most);
        return back.isPresent() ? Math.max(0, back.getAsLong() - 1) : most;
    }

    /** Returns how many generations away the nearest meeting is, looking forwards (1) or backwards (-1) in time. */
    private OptionalLong nearest(int direction, double horizon) {
        OptionalLong nearest = OptionalLong.empty();
        trials = 0;
        for (int ship = 0; ship < objects.size(); ship++) {
            Motion motion = objects.get(ship).motion();
            if (!motion.moves()) {
                continue;
            }
            stepper.checkCancelled();
            for (int other = 0; other < objects.size(); other++) {
                double ahead = nearest.isPresent() ? nearest.getAsLong() - 1 : horizon;
                Track.Interval searched = direction > 0 ? new Track.Interval(0, ahead) : new Track.Interval(-ahead, 0);
                Track.Interval near = tracks.get(ship).whenNear(tracks.get(other), 2 * rule.range() + 0.5, searched);
                if (!near.isEmpty() && !motion.hasVelocityOf(objects.get(other).motion())) {
                    OptionalLong meeting = firstMeeting(objects.get(ship), direction, near);
                    nearest = meeting.isPresent() ? meeting : nearest;
                }
            }
        }
        return nearest;
    }

    private OptionalLong firstMeeting(PlacedOrbit ship, int direction, Track.Interval times) {
        double from = direction > 0 ? times.from() : -times.to();
        double to = direction > 0 ? times.to() : -times.from();
        for (long distance = (long) Math.min(from, EXACT); distance <= to; distance++) {
            if (distance >= EXACT || trials > MOST_TRIALS || isDisturbed(ship, direction * distance)) {
                return OptionalLong.of(distance);
            }
        }
        return OptionalLong.empty();
    }

    /** Tells whether any cell near a spaceship steps differently from how it would if each object were alone. */
    private boolean isDisturbed(PlacedOrbit ship, long time) {
        stepper.checkCancelled();
        Box box = ship.box(time);
        List<PlacedOrbit> near = new ArrayList<>(objects);
        near.removeIf(other -> other.box(time).distanceTo(box) > 2L * rule.range());
        trials += objects.size() / 16 + 1;
        // Objects with the same velocity never disturb each other, so only those of another velocity are tested.
        for (PlacedOrbit other : near) {
            if (!other.motion().hasVelocityOf(ship.motion()) && isDisturbed(near, box, other.box(time), time)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether any cell within the rule's range of both boxes steps differently than with each object alone. */
    private boolean isDisturbed(List<PlacedOrbit> near, Box one, Box other, long time) {
        int range = rule.range();
        long right = Math.min(one.right(), other.right()) + range;
        long bottom = Math.min(one.bottom(), other.bottom()) + range;
        for (long y = Math.max(one.top(), other.top()) - range; y <= bottom; y++) {
            for (long x = Math.max(one.left(), other.left()) - range; x <= right; x++) {
                long column = x;
                long row = y;
                trials += (long) range * range;
                if (trials > MOST_TRIALS
                        || stateAt(near, x, y, time) < 0
                        || stateAt(near, x, y, time + 1)
                                != rule.next((dx, dy) -> Math.max(0, stateAt(near, column + dx, row + dy, time)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the state that the objects give a cell, or -1 if two of them overlap there.  */
    private static int stateAt(List<PlacedOrbit> near, long x, long y, long time) {
        int state = 0;
        for (PlacedOrbit object : near) {
            int own = object.stateAt(x, y, time);
            if (own != 0) {
                state = state == 0 ? own : -1;
            }
        }
        return state;
    }
}
