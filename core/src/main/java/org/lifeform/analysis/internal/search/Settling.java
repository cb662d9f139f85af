package org.lifeform.analysis.internal.search;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identification.Kind;
import org.lifeform.analysis.internal.Blocks;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Findings;
import org.lifeform.analysis.internal.IdentificationWording;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.analysis.internal.census.Encounters;
import org.lifeform.analysis.internal.census.Measuring;
import org.lifeform.pattern.Pattern;

/** Proves on the cells that a pattern has settled, and searches back for the generation at which it did. */
final class Settling {
    private static final int FIRST_WINDOW = 4;

    /** The blocks that taking a pattern apart may read. */
    private static final long MOST_BLOCKS_READ = 1 << 22;

    private final Pattern start;
    private final Checkpoints checkpoints;
    private final Stepper stepper;

    /** A time at which bodies are known to meet, or at least to come too close to tell. */
    private long meeting = -1;

    Settling(Pattern start, Checkpoints checkpoints, Stepper stepper) {
        this.start = start;
        this.checkpoints = checkpoints;
        this.stepper = stepper;
    }

    /** The answer for a pattern with no live cell at {@code time}, under a rule that leaves empty space empty. */
    Identification death(long time) {
        long first =
                checkpoints.first(0, time, (unused, cells) -> cells.population().signum() == 0);
        Findings facts = new Findings(Kind.DIES_OUT, generation(first), BigInteger.ZERO);
        return Identification.of(facts, IdentificationWording.settled(facts, first == 0));
    }

    /** The answer if the generations at two times, whose fingerprints match, really are the same cells. */
    @Nullable
    Identification repeat(long earlier, long later) {
        Pattern cells = checkpoints.at(later);
        Motion repeat = motion(checkpoints.at(earlier), cells, later - earlier);
        if (repeat == null) {
            return null;
        }
        Motion motion = repeat.shortest(period -> motion(cells, stepper.after(cells, period), period));
        BiPredicate<Long, Pattern> comesBack =
                (time, before) -> Blocks.same(before, checkpoints.at(time + motion.period()), motion.dx(), motion.dy());
        long first = checkpoints.first(0, earlier, comesBack);
        Ash ash = canTakeApart(new Scan(cells), motion.period()) ? Ash.of(cells, motion.period(), stepper) : null;
        // Round a wrapped board a ship comes home at last, but it is a ship all the same.
        Motion together = ash == null ? null : ash.motion();
        return answer(first, together != null && together.moves() && !motion.moves() ? together : motion, ash);
    }

    private static @Nullable Motion motion(Pattern before, Pattern after, long generations) {
        Scan first = new Scan(before);
        Scan second = new Scan(after);
        long dx = second.left - first.left;
        long dy = second.top - first.top;
        return first.fingerprint == second.fingerprint && Blocks.same(before, after, dx, dy)
                ? new Motion(generations, dx, dy)
                : null;
    }

    private boolean canTakeApart(Scan scan, long window) {
        return Ash.canForm(start.rule(), start.board())
                && scan.occupied <= Limits.CENSUS_CELLS
                && scan.blocks <= MOST_BLOCKS_READ / window;
    }

    /** The answer if, at {@code time}, there are only objects of period up to {@code longest} that never meet. */
    @Nullable
    Identification dispersal(long time, long likelyPeriod, long longest) {
        if (time <= meeting) {
            return null;
        }
        Pattern cells = checkpoints.at(time);
        Scan scan = new Scan(cells);
        for (long window = Math.max(FIRST_WINDOW, likelyPeriod);
                window <= longest && canTakeApart(scan, window);
                window *= 4) {
            Ash ash = Ash.of(cells, window, stepper);
            if (ash != null) {
                return dispersal(time, ash);
            }
        }
        return null;
    }

    private @Nullable Identification dispersal(long time, Ash ash) {
        long calm = time;
        if (!ash.isOneFleet()) {
            if (start.board().isBounded()) {
                return null;
            }
            Encounters encounters = new Encounters(ash, start.rule(), stepper);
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
        return answer(first, ash.motion(), ash);
    }

    private Identification answer(long first, @Nullable Motion motion, @Nullable Ash ash) {
        Census census = new Census(start.rule(), stepper);
        List<CensusEntry> entries = ash == null ? null : census.count(ash);
        boolean single =
                entries != null && entries.size() == 1 && entries.get(0).count() == 1;
        Kind kind = motion != null && (first == 0 || single) ? motion.kind() : Kind.ASH;
        BigInteger population = checkpoints.at(first).population();
        Findings facts = new Findings(kind, generation(first), population);
        facts.motion = motion;
        facts.census = entries;
        if (kind != Kind.ASH
                && motion != null
                && ash != null
                && ash.at(0).size() <= Limits.CENSUS_CELLS / motion.period()) {
            List<CellList> phases =
                    LongStream.range(0, motion.period()).mapToObj(ash::at).toList();
            facts.label = census.label(phases, motion, start.board());
            facts.measures = kind == Kind.STILL_LIFE
                    ? null
                    : Measuring.of(phases, ash.at(motion.period()), motion, start.rule(), start.board());
        }
        return Identification.of(facts, IdentificationWording.settled(facts, first == 0));
    }

    /** A sentence on why quiet objects were not called settled, if that is known at {@code time}. */
    String remarkOnMeeting(long time) {
        return meeting > time
                ? " Only periodic objects are left, but a spaceship reaches another near generation "
                        + generation(meeting) + "."
                : "";
    }

    private BigInteger generation(long time) {
        return start.generation().add(BigInteger.valueOf(time));
    }
}
