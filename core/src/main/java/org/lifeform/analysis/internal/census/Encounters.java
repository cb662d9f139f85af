package org.lifeform.analysis.internal.census;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.rule.Rule;

/**
 * Finds when bodies of different velocities disturb each other on the plane.
 *
 * <p>Each body stays inside a rectangle that glides at its velocity, so the times at which two can be close form one
 * interval, most often empty. Those few generations are then tried on the cells, since a near miss is no meeting.
 */
public final class Encounters {
    /** Past this many cells or generations a double could be out by a cell. */
    private static final double EXACT = 0x1p48;

    /** The most cells to try before giving up on a proof. */
    private static final long MOST_TRIALS = 50_000_000;

    /** A body's rectangle at time 0, and its velocity. */
    private record Track(Body body, double left, double top, double right, double bottom, double vx, double vy) {
        static Track of(Body body) {
            double vx = (double) body.motion().dx() / body.motion().period();
            double vy = (double) body.motion().dy() / body.motion().period();
            Box start = body.box(0);
            double left = (double) start.left();
            double top = (double) start.top();
            double right = left;
            double bottom = top;
            for (int time = 0; time < body.motion().period(); time++) {
                Box box = body.box(time);
                left = Math.min(left, box.left() - vx * time);
                top = Math.min(top, box.top() - vy * time);
                right = Math.max(right, box.right() - vx * time);
                bottom = Math.max(bottom, box.bottom() - vy * time);
            }
            return new Track(body, left, top, right, bottom, vx, vy);
        }
    }

    private final Rule rule;
    private final Stepper stepper;
    private final List<Track> tracks;
    private long trials;

    public Encounters(Ash ash, Rule rule, Stepper stepper) {
        this.rule = rule;
        this.stepper = stepper;
        this.tracks = ash.bodies().stream().map(Track::of).toList();
    }

    /** The first time from 0 on at which bodies meet, or cannot be proved not to. */
    public OptionalLong next() {
        boolean tooFar = tracks.stream().anyMatch(track -> Math.max(Math.abs(track.left), Math.abs(track.top)) > EXACT);
        return tooFar ? OptionalLong.of(0) : nearest(1, Double.POSITIVE_INFINITY);
    }

    /** How many generations back, up to {@code most}, the bodies go without one disturbing another. */
    public long calmBefore(long most) {
        OptionalLong back = nearest(-1, (double) most);
        return back.isPresent() ? Math.max(0, back.getAsLong() - 1) : most;
    }

    /** How far off the nearest meeting is, looking forwards (1) or backwards (-1). */
    private OptionalLong nearest(int direction, double horizon) {
        OptionalLong nearest = OptionalLong.empty();
        double[] span = new double[2];
        trials = 0;
        for (Track ship : tracks) {
            if (!ship.body.motion().moves()) {
                continue;
            }
            stepper.checkCancelled();
            for (Track other : tracks) {
                span[0] = 0;
                span[1] = nearest.isPresent() ? nearest.getAsLong() - 1 : horizon;
                double across = direction * (ship.vx - other.vx);
                double down = direction * (ship.vy - other.vy);
                if (narrow(span, other.left - ship.right, other.right - ship.left, across)
                        && narrow(span, other.top - ship.bottom, other.bottom - ship.top, down)
                        && !ship.body.motion().hasVelocityOf(other.body.motion())) {
                    OptionalLong meeting = firstMeeting(ship.body, direction, span[0], span[1]);
                    nearest = meeting.isPresent() ? meeting : nearest;
                }
            }
        }
        return nearest;
    }

    /** Keeps the times at which {@code speed * time} is in reach of low to high, and tells whether any are left. */
    private boolean narrow(double[] span, double low, double high, double speed) {
        double reach = 2 * rule.range() + 0.5;
        if (speed == 0) {
            return low - reach <= 0 && high + reach >= 0;
        }
        span[0] = Math.max(span[0], (speed > 0 ? low - reach : high + reach) / speed);
        span[1] = Math.min(span[1], (speed > 0 ? high + reach : low - reach) / speed);
        return span[0] <= span[1];
    }

    private OptionalLong firstMeeting(Body ship, int direction, double from, double to) {
        for (long distance = (long) Math.min(from, EXACT); distance <= to; distance++) {
            if (distance >= EXACT || trials > MOST_TRIALS || isDisturbed(ship, direction * distance)) {
                return OptionalLong.of(distance);
            }
        }
        return OptionalLong.empty();
    }

    /** Tells whether, near a ship, the step from this time differs from the bodies' own steps laid together. */
    private boolean isDisturbed(Body ship, long time) {
        stepper.checkCancelled();
        int range = rule.range();
        Box box = ship.box(time);
        List<Body> near = new ArrayList<>();
        for (Track track : tracks) {
            Box other = track.body.box(time);
            if (Math.max(other.left() - box.right(), box.left() - other.right()) <= 2L * range
                    && Math.max(other.top() - box.bottom(), box.top() - other.bottom()) <= 2L * range) {
                near.add(track.body);
            }
        }
        trials += tracks.size() / 16 + 1;
        // Bodies of one velocity never disturb each other, so only the cells near one of another velocity are tried.
        return near.stream()
                .filter(other -> !other.motion().hasVelocityOf(ship.motion()))
                .anyMatch(other -> isDisturbed(near, box, other.box(time), time));
    }

    private boolean isDisturbed(List<Body> near, Box one, Box other, long time) {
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

    /** The state that the bodies give a cell, or -1 if two of them claim it. */
    private static int stateAt(List<Body> bodies, long x, long y, long time) {
        int state = 0;
        for (Body body : bodies) {
            int own = body.stateAt(x, y, time);
            if (own != 0) {
                state = state == 0 ? own : -1;
            }
        }
        return state;
    }
}
