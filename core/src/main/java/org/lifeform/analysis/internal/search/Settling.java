package org.lifeform.analysis.internal.search;

import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Encounters;
import org.lifeform.pattern.Pattern;

/** Proves, by comparing cells, that a pattern has settled, and searches back for the generation at which it did. */
final class Settling {
    private static final int FIRST_WINDOW = 4;

    /** Splitting a pattern into objects may cost at most this many blocks of 64 by 64 cells times generations. */
    private static final long MOST_BLOCKS_READ = 1 << 22;

    private final Pattern start;
    private final Checkpoints checkpoints;
    private final Stepper stepper;

    /** The time at which two objects were last found to meet, or to come too close to rule that out. */
    private long meeting = -1;

    Settling(Pattern start, Checkpoints checkpoints, Stepper stepper) {
        this.start = start;
        this.checkpoints = checkpoints;
        this.stepper = stepper;
    }

    /** Finds when a pattern died, given that it has no live cell at {@code time} and that empty space stays empty. */
    Settled death(long time) {
        long first =
                checkpoints.first(0, time, (unused, cells) -> cells.population().signum() == 0);
        return since(first, null, null);
    }

    /** Compares two generations whose hashes match. Returns how the pattern settled, or null if they differ. */
    @Nullable
    Settled repeat(long earlier, long later) {
        Pattern cells = checkpoints.at(later);
        Motion repeat = motion(checkpoints.at(earlier), cells, later - earlier);
        if (repeat == null) {
            return null;
        }
        Motion motion = repeat.shortest(period -> motion(cells, stepper.after(cells, period), period));
        BiPredicate<Long, Pattern> comesBack =
                (time, before) -> isMoved(before, checkpoints.at(time + motion.period()), motion.dx(), motion.dy());
        long first = checkpoints.first(0, earlier, comesBack);
        Ash ash = canSplit(new Scan(cells), motion.period()) ? Ash.of(cells, motion.period(), stepper) : null;
        // On a wrapped board a spaceship returns to where it began, but it is still reported as a spaceship.
        Motion together = ash == null ? null : ash.motion();
        return since(first, together != null && together.moves() && !motion.moves() ? together : motion, ash);
    }

    private static @Nullable Motion motion(Pattern before, Pattern after, long generations) {
        Scan first = new Scan(before);
        Scan second = new Scan(after);
        long dx = second.left - first.left;
        long dy = second.top - first.top;
        return isMoved(before, after, dx, dy) ? new Motion(generations, dx, dy) : null;
    }

    private static boolean isMoved(Pattern before, Pattern after, long dx, long dy) {
        return after.equals(dx == 0 && dy == 0 ? before : before.moved(dx, dy));
    }

    private boolean canSplit(Scan scan, long window) {
        return Ash.canForm(start.rule(), start.board())
                && scan.occupied <= Limits.CENSUS_CELLS
                && scan.blocks <= MOST_BLOCKS_READ / window;
    }

    /**
     * Tries to split the pattern at {@code time} into objects that never meet and have periods up to {@code longest}.
     * Returns how the pattern settled if that succeeds, and otherwise null.
     */
    @Nullable
    Settled separateObjects(long time, long likelyPeriod, long longest) {
        if (time <= meeting) {
            return null;
        }
        Pattern cells = checkpoints.at(time);
        Scan scan = new Scan(cells);
        for (long window = Math.max(FIRST_WINDOW, likelyPeriod);
                window <= longest && canSplit(scan, window);
                window *= 4) {
            Ash ash = Ash.of(cells, window, stepper);
            if (ash != null) {
                return separateObjects(time, ash);
            }
        }
        return null;
    }

    private @Nullable Settled separateObjects(long time, Ash ash) {
        long calm = time;
        if (!ash.hasOneVelocity()) {
            if (start.board().isBounded()) {
                return null;
            }
            Encounters encounters = new Encounters(ash.periodic(), start.rule(), stepper);
            OptionalLong next = encounters.next();
            if (next.isPresent()) {
                meeting = time + next.getAsLong();
                return null;
            }
            calm = encounters.calmBefore(time);
        }
        BigInteger most = BigInteger.valueOf(Limits.CENSUS_CELLS);
        long first = checkpoints.first(
                time - calm,
                time,
                (then, cells) -> cells.population().compareTo(most) <= 0
                        && CellList.of(cells).equals(ash.at(then - time)));
        return since(first, ash.motion(), ash);
    }

    private Settled since(long first, @Nullable Motion motion, @Nullable Ash ash) {
        return new Settled(checkpoints.at(first), first == 0, motion, ash);
    }

    /** Returns the time at which two periodic objects are known to meet, if that is later than {@code time}. */
    OptionalLong meetingAfter(long time) {
        return meeting > time ? OptionalLong.of(meeting) : OptionalLong.empty();
    }
}
