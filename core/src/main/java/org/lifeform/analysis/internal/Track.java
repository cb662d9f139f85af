package org.lifeform.analysis.internal;

import java.util.function.LongFunction;

/**
 * A rectangle that glides at a steady velocity, and holds every phase of a periodic object as it goes. Its sides are
 * given for time 0, and its velocity in cells a generation.
 */
public record Track(double left, double top, double right, double bottom, double vx, double vy) {
    /** A span of time, in generations, that includes both its ends. */
    public record Interval(double from, double to) {
        public boolean isEmpty() {
            return from > to;
        }

        /** Returns the part of this interval in which {@code speed * time} is between {@code low} and {@code high}. */
        private Interval narrowed(double low, double high, double speed) {
            if (speed == 0) {
                return low <= 0 && high >= 0 ? this : new Interval(1, 0);
            }
            return new Interval(
                    Math.max(from, (speed > 0 ? low : high) / speed), Math.min(to, (speed > 0 ? high : low) / speed));
        }
    }

    /** Returns the track of an object, given its bounding box in each generation of the period that begins at {@code start}. */
    public static Track of(Motion motion, long start, LongFunction<Box> boxAt) {
        double vx = (double) motion.dx() / motion.period();
        double vy = (double) motion.dy() / motion.period();
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (long time = start; time < start + motion.period(); time++) {
            Box box = boxAt.apply(time);
            left = Math.min(left, box.left() - vx * time);
            top = Math.min(top, box.top() - vy * time);
            right = Math.max(right, box.right() - vx * time);
            bottom = Math.max(bottom, box.bottom() - vy * time);
        }
        return new Track(left, top, right, bottom, vx, vy);
    }

    /** Returns the part of an interval during which the two rectangles are at most {@code distance} apart. */
    public Interval whenNear(Track other, double distance, Interval times) {
        return times.narrowed(other.left - right - distance, other.right - left + distance, vx - other.vx)
                .narrowed(other.top - bottom - distance, other.bottom - top + distance, vy - other.vy);
    }
}
