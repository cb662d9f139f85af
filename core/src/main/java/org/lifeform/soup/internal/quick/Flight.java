package org.lifeform.soup.internal.quick;

import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Track;

/**
 * A spaceship that has been taken off the field, so that its cells are calculated instead of stepped.
 *
 * @param start its cells when it was taken off
 * @param since the generation at which it was taken off
 * @param track the gliding rectangle that holds it, whose right and bottom sides lie just outside its cells
 */
record Flight(Cycle cycle, Shape.Placed start, int since, Track track) {
    /**
     * A cell further than this from a spaceship's path can neither affect the spaceship nor be affected by it within
     * one step of six generations.
     */
    static final int CLEARANCE = Field.STRIDE + 1;

    /**
     * Two spaceships whose bounding boxes are more than this many cells apart have no neighbouring cell in common, and
     * so cannot affect each other.
     */
    private static final int TOUCH = 2;

    static Flight of(Cycle cycle, Shape.Placed start, int since) {
        Track track = Track.of(new Motion(cycle.period(), cycle.dx(), cycle.dy()), since, generation -> {
            Shape.Placed phase = cycle.phases().get((int) generation - since);
            return new Box(phase.x(), phase.y(), phase.right(), phase.bottom()).moved(start.x(), start.y());
        });
        return new Flight(cycle, start, since, track);
    }

    Shape.Placed at(int generation) {
        return cycle.at(generation - since).moved(start.x(), start.y());
    }

    /** Returns by how many cells the spaceship has escaped the field's bounding box, or a number below 0 if it has not. */
    double lead(Field field, int generation) {
        double dx = track.vx() * generation;
        double dy = track.vy() * generation;
        return Math.max(
                        lead(track.left() + dx - field.right, field.left - track.right() - dx, track.vx()),
                        lead(track.top() + dy - field.bottom, field.top - track.bottom() - dy, track.vy()))
                - CLEARANCE;
    }

    private static double lead(double forwards, double backwards, double speed) {
        return speed > 0 ? forwards : speed < 0 ? backwards : Math.max(forwards, backwards);
    }

    /** Tells whether nothing on the field can meet the spaceship during the next step. */
    boolean hasClearWay(Field field, int generation) {
        int later = generation + Field.STRIDE;
        double vx = track.vx();
        double vy = track.vy();
        return field.isEmpty(
                (int) (track.left() + vx * (vx < 0 ? later : generation)) - CLEARANCE,
                (int) (track.top() + vy * (vy < 0 ? later : generation)) - CLEARANCE,
                (int) (track.right() + vx * (vx < 0 ? generation : later)) + 1 + CLEARANCE,
                (int) (track.bottom() + vy * (vy < 0 ? generation : later)) + 1 + CLEARANCE);
    }

    /** Tells whether two spaceships come close enough to meet, at this generation or any later one. */
    boolean mayMeet(Flight other, int generation) {
        return !track.whenNear(other.track, TOUCH, new Track.Interval(generation, Double.POSITIVE_INFINITY))
                .isEmpty();
    }
}
