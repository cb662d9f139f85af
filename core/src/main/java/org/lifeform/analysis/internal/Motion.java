package org.lifeform.analysis.internal;

import java.math.BigInteger;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;

/** How something repeats: after {@code period} generations it is back, {@code dx} to the right and {@code dy} down. */
public record Motion(long period, long dx, long dy) {
    /** Stands for a combined period of several objects that is too long to report. */
    public static final long VAST = Long.MAX_VALUE;

    /** Returns the motion that takes {@code before} to {@code after} in some generations, or null if their shapes differ. */
    public static @Nullable Motion between(CellList before, CellList after, long generations, Board board) {
        if (before.size() != after.size()) {
            return null;
        }
        if (before.equals(after)) {
            return new Motion(generations, 0, 0);
        }
        if (board.isBounded() && board.edges() == Edges.DEAD) {
            return null;
        }
        long dx = shortWay(after.start(true, board) - before.start(true, board), board.width());
        long dy = shortWay(after.start(false, board) - before.start(false, board), board.height());
        return before.moved(dx, dy, board).equals(after) ? new Motion(generations, dx, dy) : null;
    }

    /** On a board that wraps after {@code around} cells, returns the distance in whichever direction is shorter. */
    private static long shortWay(long distance, int around) {
        return around == 0 ? distance : Math.floorMod(distance + around / 2, around) - around / 2;
    }

    public boolean moves() {
        return dx != 0 || dy != 0;
    }

    public boolean hasVelocityOf(Motion other) {
        return dx * other.period == other.dx * period && dy * other.period == other.dy * period;
    }

    /**
     * Returns the period and displacement with which two objects of the same velocity repeat together. For objects that
     * stay in place, a combined period above 2^40 is given as {@link #VAST}.
     */
    public Motion with(Motion other) {
        long times = other.period / gcd(period, other.period);
        if (times > (1L << 40) / period) {
            // A spaceship keeps its own period and displacement, since VAST has no velocity. That period is already too
            // long for the caller to accept.
            return moves() ? this : new Motion(VAST, 0, 0);
        }
        return new Motion(period * times, dx * times, dy * times);
    }

    public static long gcd(long a, long b) {
        return BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue();
    }

    /** Returns the direction of travel, such as "south-east", or "" for an object that stays in place. */
    public String heading() {
        String vertical = dy < 0 ? "north" : dy > 0 ? "south" : "";
        String horizontal = dx < 0 ? "west" : dx > 0 ? "east" : "";
        return vertical + (dx != 0 && dy != 0 ? "-" : "") + horizontal;
    }

    /** Returns the speed in the usual notation, where c is a cell a generation: c/4, 2c/5 or (2,1)c/6. */
    public String speed() {
        long far = Math.max(Math.abs(dx), Math.abs(dy));
        long near = Math.min(Math.abs(dx), Math.abs(dy));
        if (near != 0 && near != far) {
            return "(" + far + "," + near + ")c/" + period;
        }
        long common = gcd(far, period);
        return (far == common ? "c" : far / common + "c") + (period == common ? "" : "/" + period / common);
    }

    /**
     * Finds an object's shortest period, by dividing this period by one prime factor at a time. The function {@code
     * repeatIn} must return the object's motion over a trial period, or null if it does not repeat in that time.
     */
    public Motion shortest(LongFunction<@Nullable Motion> repeatIn) {
        Motion shortest = this;
        long rest = period;
        for (long factor = 2; rest > 1; factor = factor * factor > rest ? rest : factor + 1) {
            for (boolean trying = true; rest % factor == 0; rest /= factor) {
                Motion shorter = trying ? repeatIn.apply(shortest.period / factor) : null;
                trying = shorter != null;
                shortest = shorter == null ? shortest : shorter;
            }
        }
        return shortest;
    }
}
