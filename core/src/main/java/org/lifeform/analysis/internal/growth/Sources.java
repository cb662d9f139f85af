package org.lifeform.analysis.internal.growth;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;

/**
 * Finds the source of steady growth. A generation is sifted into objects that repeat on their own and a restless
 * remainder. If the remainder comes back some periods later, it is the source, and the objects gained are its output.
 * If it has only grown longer, in one piece, it is a wick.
 */
public final class Sources {
    /** Past this many cells, sifting is too slow. */
    static final int MOST_CELLS = 400_000;

    /** A population can repeat sooner than the cells do, as when every other glider is a mirror image. */
    private static final int TRENDS_IN_SPAN = 12;

    /** How closely to look: dense streams need a short window, and the sparks of a slow spaceship a long one. */
    private record Sieve(int window, int ranges) {}

    private static final List<Sieve> SIEVES = List.of(
            new Sieve(4, 2), new Sieve(0, 2), new Sieve(10, 2), new Sieve(32, 2), new Sieve(128, 2), new Sieve(0, 1));

    private final Pattern start;
    private final Stepper stepper;
    private final Census census;
    private final Map<Long, Pattern> later = new HashMap<>();

    private Sources(Pattern start, Stepper stepper) {
        this.start = start;
        this.stepper = stepper;
        this.census = new Census(start.rule(), stepper);
    }

    /** The source in a generation from which on the population follows a trend. */
    public static @Nullable Source find(Pattern cells, int trendPeriod, Stepper stepper) {
        Sources sources = new Sources(cells, stepper);
        long span = (long) TRENDS_IN_SPAN * trendPeriod;
        if (sources.after(span).population().doubleValue() > MOST_CELLS) {
            return null;
        }
        for (Sieve sieve : SIEVES) {
            Source source = sources.emitter(sieve, span);
            if (source != null) {
                return source;
            }
        }
        return sources.wickstretcher(span);
    }

    private Pattern after(long generations) {
        return later.computeIfAbsent(generations, unused -> stepper.after(start, generations));
    }

    private @Nullable Ash sift(long generations, Sieve sieve) {
        return Ash.sifted(
                after(generations), sieve.window, sieve.ranges * start.rule().range(), stepper);
    }

    private @Nullable Source emitter(Sieve sieve, long span) {
        Ash first = sift(0, sieve);
        Source whole = first == null || first.restless().isEmpty() ? null : emitter(first, sieve, span);
        if (first == null || whole == null || whole.motion() == null) {
            return null;
        }
        Motion motion = whole.motion().shortest(period -> {
            Source part = emitter(first, sieve, period);
            if (part == null) {
                return null;
            }
            Map<Census.Sighting, Long> inSpan = new HashMap<>(part.output());
            inSpan.replaceAll((seen, count) -> count * (span / period));
            return inSpan.equals(whole.output()) ? part.motion() : null;
        });
        return emitter(first, sieve, motion.period());
    }

    private @Nullable Source emitter(Ash first, Sieve sieve, long period) {
        Ash last = sift(period, sieve);
        Motion motion = last == null
                ? null
                : Motion.between(
                        CellList.union(first.restless()), CellList.union(last.restless()), period, Board.PLANE);
        if (last == null || motion == null) {
            return null;
        }
        Map<Census.Sighting, Long> output = census.tally(last);
        census.tally(first).forEach((seen, count) -> output.merge(seen, -count, Long::sum));
        output.values().removeIf(count -> count == 0);
        boolean onlyShips =
                output.keySet().stream().noneMatch(seen -> seen.heading().isEmpty());
        if (output.isEmpty() || Collections.min(output.values()) < 0 || !(onlyShips || motion.moves())) {
            return null;
        }
        return new Source(
                !motion.moves() ? GrowthKind.GUN : onlyShips ? GrowthKind.RAKE : GrowthKind.PUFFER,
                motion,
                output,
                null);
    }

    private @Nullable Source wickstretcher(long span) {
        CellList wick = largestPart(0);
        CellList longer = largestPart(span);
        // Other parts may be at other phases, but cannot hold much of the growth.
        long gained = after(span).population().subtract(start.population()).longValue();
        Motion motion =
                longer.live(start.rule()).size() - wick.live(start.rule()).size() < 0.9 * gained
                        ? null
                        : tipMotion(wick, longer, span);
        return motion == null
                ? null
                : new Source(
                        GrowthKind.WICKSTRETCHER,
                        motion.shortest(period -> tipMotion(wick, largestPart(period), period)),
                        Map.of(),
                        null);
    }

    private CellList largestPart(long generations) {
        return Ash.largestPart(after(generations), SIEVES.get(0).window, stepper);
    }

    /** The motion of a corner of the box, if the half of the wick towards that corner has moved so too. */
    private static @Nullable Motion tipMotion(CellList wick, CellList longer, long period) {
        Box from = wick.box();
        Box to = longer.box();
        for (long dx : new long[] {to.right() - from.right(), to.left() - from.left()}) {
            for (long dy : new long[] {to.bottom() - from.bottom(), to.top() - from.top()}) {
                Predicate<CellList.Cell> isAhead = cell -> (2 * cell.x() - from.left() - from.right()) * dx
                                + (2 * cell.y() - from.top() - from.bottom()) * dy
                        > 0;
                List<CellList.Cell> half = wick.stream().filter(isAhead).toList();
                if (!half.isEmpty()
                        && half.equals(longer.moved(-dx, -dy, Board.PLANE).stream()
                                .filter(isAhead)
                                .toList())) {
                    return new Motion(period, dx, dy);
                }
            }
        }
        return null;
    }
}
