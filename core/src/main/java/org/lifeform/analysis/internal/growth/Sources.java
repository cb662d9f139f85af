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
 * Finds the source of steady growth. A generation is split into objects that repeat on their own, and the rest. If the
 * rest has the same shape some periods later, it is a gun, a puffer or a rake, and the objects gained are its output. If
 * instead one part has grown longer, the source is a wickstretcher.
 */
public final class Sources {
    /** Splitting up a generation of more cells than this is too slow. */
    static final int MOST_CELLS = 400_000;

    /**
     * Generations this many periods of the population apart are compared. The cells can take longer to repeat than the
     * population does, as when every other glider is a mirror image.
     */
    private static final int TRENDS_IN_SPAN = 12;

    /**
     * One way to split a generation: by an envelope of {@code window} generations, at gaps wider than {@code ranges} times
     * the rule's range. A dense stream of spaceships needs a short window, and a slow spaceship with sparks a long one.
     */
    private record Split(int window, int ranges) {}

    private static final List<Split> SPLITS = List.of(
            new Split(4, 2), new Split(0, 2), new Split(10, 2), new Split(32, 2), new Split(128, 2), new Split(0, 1));

    private final Pattern start;
    private final Stepper stepper;
    private final Census census;
    private final Map<Long, Pattern> later = new HashMap<>();

    private Sources(Pattern start, Stepper stepper) {
        this.start = start;
        this.stepper = stepper;
        this.census = new Census(start.rule(), stepper);
    }

    /** Returns the source in a generation from which the population grows steadily, or null if none is found. */
    public static @Nullable Source find(Pattern cells, int trendPeriod, Stepper stepper) {
        Sources sources = new Sources(cells, stepper);
        long span = (long) TRENDS_IN_SPAN * trendPeriod;
        if (sources.after(span).population().doubleValue() > MOST_CELLS) {
            return null;
        }
        for (Split split : SPLITS) {
            Source source = sources.emitter(split, span);
            if (source != null) {
                return source;
            }
        }
        return sources.wickstretcher(span);
    }

    private Pattern after(long generations) {
        return later.computeIfAbsent(generations, unused -> stepper.after(start, generations));
    }

    private @Nullable Ash apart(long generations, Split split) {
        return Ash.partial(
                after(generations), split.window, split.ranges * start.rule().range(), stepper);
    }

    private @Nullable Source emitter(Split split, long span) {
        Ash first = apart(0, split);
        Source whole = first == null || first.aperiodic().isEmpty() ? null : emitter(first, split, span);
        if (first == null || whole == null || whole.motion() == null) {
            return null;
        }
        Motion motion = whole.motion().shortest(period -> {
            Source part = emitter(first, split, period);
            if (part == null) {
                return null;
            }
            Map<Census.Sighting, Long> inSpan = new HashMap<>(part.output());
            inSpan.replaceAll((seen, count) -> count * (span / period));
            return inSpan.equals(whole.output()) ? part.motion() : null;
        });
        return emitter(first, split, motion.period());
    }

    private @Nullable Source emitter(Ash first, Split split, long period) {
        Ash last = apart(period, split);
        Motion motion = last == null
                ? null
                : Motion.between(
                        CellList.union(first.aperiodic()), CellList.union(last.aperiodic()), period, Board.PLANE);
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
        // The wick must account for nearly all the growth. The rest allows for other parts being in another phase.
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
        return Ash.largestPart(after(generations), SPLITS.get(0).window, stepper);
    }

    /** Finds the wick's moving tip: a corner of its bounding box that has moved just as the nearer half of the wick has. */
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
