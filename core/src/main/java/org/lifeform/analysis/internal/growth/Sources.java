package org.lifeform.analysis.internal.growth;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.analysis.internal.census.Sighting;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;

/**
 * Finds the source of a pattern's steady growth, such as a gun or a puffer, by comparing two generations some periods
 * apart.
 *
 * <p>Seen from the source, both the source and the stream that it has emitted look the same after each period. So when
 * the later generation is moved back by the distance that the source has gone, nearly all its clusters of cells match
 * those of the earlier generation. The unmatched clusters are periodic objects at the far end of the stream. The later
 * generation has more of them, and the difference is the source's output.
 */
public final class Sources {
    /** No gun or puffer is sought in a generation of more cells than this, since splitting it up is too slow. */
    static final int MOST_CELLS = 400_000;

    /**
     * The period of a gun or puffer may be up to this many times that of its population. It is twice as long, for
     * example, if every other glider is a mirror image.
     */
    private static final int MOST_TRENDS_IN_PERIOD = 12;

    /** If a population's period is longer than this, only up to twice that period is tried for the gun or puffer. */
    private static final int LONG_TREND = 1500;

    private static final int MOST_GUESSES = 3;
    private static final int LONGEST_PERIOD_OF_OUTPUT = 256;

    private final Pattern start;
    private final int reach;
    private final Stepper stepper;
    private final Census census;
    private final Map<Long, Set<CellList>> clustersByTime = new HashMap<>();

    private Sources(Pattern start, int reach, Stepper stepper) {
        this.start = start;
        this.reach = reach;
        this.stepper = stepper;
        this.census = new Census(start.rule(), stepper);
    }

    /** Returns the gun, puffer, rake or wickstretcher in a steadily growing pattern, or null if none is found. */
    public static @Nullable Source find(Pattern cells, int trendPeriod, Stepper stepper) {
        long longest = (long) trendPeriod * (trendPeriod > LONG_TREND ? 2 : MOST_TRENDS_IN_PERIOD);
        int range = cells.rule().range();
        // Cells are clustered at two distances, since a dense stream of spaceships separates only at the shorter.
        List<Sources> tries = List.of(new Sources(cells, 2 * range, stepper), new Sources(cells, range, stepper));
        Source source = null;
        for (long span : new long[] {trendPeriod, longest}) {
            for (Sources sources : tries) {
                source = source != null ? source : sources.emitter(span);
            }
        }
        source = source != null ? source : tries.get(0).wickstretcher(longest);
        return source != null ? source : tries.get(0).oneOfSeveral(longest);
    }

    private Set<CellList> clusters(long time) {
        return clustersByTime.computeIfAbsent(time, unused -> {
            Pattern cells = stepper.after(start, time);
            return cells.population().doubleValue() > MOST_CELLS
                    ? Set.of()
                    : new LinkedHashSet<>(CellList.of(cells).split(reach, stepper::checkCancelled));
        });
    }

    /**
     * Guesses how far a gun or puffer moves in {@code span} generations, best guess first. A shape that has no more
     * copies at the end than at the start is not being emitted, so its displacement counts as a vote.
     */
    private List<Motion> guesses(long span) {
        Map<CellList, List<CellList>> later = byShape(span);
        Map<Motion, Integer> votes = new LinkedHashMap<>();
        byShape(0).forEach((shape, copies) -> {
            List<CellList> laterCopies = later.getOrDefault(shape, List.of());
            if (laterCopies.size() == copies.size()) {
                Box from = copies.get(0).box();
                Box to = laterCopies.get(0).box();
                votes.merge(
                        new Motion(span, to.left() - from.left(), to.top() - from.top()), shape.size(), Integer::sum);
            }
        });
        return votes.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_GUESSES)
                .map(Map.Entry::getKey)
                .toList();
    }

    private Map<CellList, List<CellList>> byShape(long time) {
        return clusters(time).stream()
                .collect(Collectors.groupingBy(
                        cluster -> cluster.shape(Board.PLANE), LinkedHashMap::new, Collectors.toList()));
    }

    /** Returns the gun, puffer or rake that explains all the growth over a span of generations, with its least period. */
    private @Nullable Source emitter(long span) {
        for (Motion guess : guesses(span)) {
            Map<Sighting, Long> inSpan = output(guess, false);
            boolean onlyShips =
                    inSpan.keySet().stream().noneMatch(seen -> seen.heading().isEmpty());
            if (!inSpan.isEmpty() && (onlyShips || guess.moves())) {
                Motion exact = guess.shortest(period -> shorter(guess, period, inSpan, false));
                // By custom, still lifes that come and go in a gun, such as boat-bits, do not count towards its period.
                Motion motion = exact.moves() ? exact : exact.shortest(period -> shorter(guess, period, inSpan, true));
                Map<Sighting, Long> output = new HashMap<>(inSpan);
                output.replaceAll((seen, count) -> count / (span / motion.period()));
                GrowthKind kind = !motion.moves() ? GrowthKind.GUN : onlyShips ? GrowthKind.RAKE : GrowthKind.PUFFER;
                return new Source(kind, motion, exact.period(), output, null, true);
            }
        }
        return null;
    }

    /**
     * Tests whether a gun or puffer also repeats with a shorter period that divides the known one. Returns its motion
     * in that period if it emits a matching share of its output in that time, and otherwise null.
     */
    private @Nullable Motion shorter(
            Motion whole, long period, Map<Sighting, Long> wholeOutput, boolean skipsStillLifes) {
        long times = whole.period() / period;
        if (whole.dx() % times != 0
                || whole.dy() % times != 0
                || wholeOutput.values().stream().anyMatch(count -> count % times != 0)) {
            return null;
        }
        Motion part = new Motion(period, whole.dx() / times, whole.dy() / times);
        Map<Sighting, Long> output = new HashMap<>(output(part, skipsStillLifes));
        output.replaceAll((seen, count) -> count * times);
        return output.equals(wholeOutput) ? part : null;
    }

    /**
     * Returns what a gun or puffer with this period and displacement emits in one period. The result is empty if the
     * pattern holds no such gun or puffer.
     */
    private Map<Sighting, Long> output(Motion motion, boolean skipsStillLifes) {
        long period = motion.period();
        Map<Sighting, Long> before = leftOver(0, period, motion, skipsStillLifes);
        Map<Sighting, Long> after = before == null ? null : leftOver(period, 0, motion, skipsStillLifes);
        // If the trial period is too short, the emitted streams do not line up, so ever more objects are unmatched.
        if (before == null || after == null || !before.equals(leftOver(period, 2 * period, motion, skipsStillLifes))) {
            return Map.of();
        }
        before.forEach((seen, count) -> after.merge(seen, -count, Long::sum));
        after.values().removeIf(count -> count == 0);
        return after.values().stream().allMatch(count -> count > 0) ? after : Map.of();
    }

    /**
     * Counts the objects at {@code time} that have no counterpart at {@code otherTime}, once the movement of the gun or
     * puffer is allowed for. Returns null if those cells are not periodic objects.
     */
    private @Nullable Map<Sighting, Long> leftOver(long time, long otherTime, Motion motion, boolean skipsStillLifes) {
        int sign = Long.signum(otherTime - time);
        Pattern unmatched = select(
                time,
                cluster -> !clusters(otherTime)
                        .contains(cluster.moved(sign * motion.dx(), sign * motion.dy(), Board.PLANE)));
        for (int window = 4; window <= LONGEST_PERIOD_OF_OUTPUT; window *= 4) {
            Ash ash = Ash.of(unmatched, window, stepper);
            if (ash != null) {
                Map<Sighting, Long> tally = census.tally(ash);
                tally.keySet()
                        .removeIf(seen -> skipsStillLifes && seen.object().kind() == Identification.Kind.STILL_LIFE);
                return tally;
            }
        }
        return null;
    }

    private Pattern select(long time, Predicate<CellList> wanted) {
        return CellList.union(clusters(time).stream().filter(wanted).toList()).toPattern(start.rule(), Board.PLANE);
    }

    /** Looks for one gun or puffer among several, by running only the clusters of cells that repeat together. */
    private @Nullable Source oneOfSeveral(long span) {
        for (Motion guess : guesses(span)) {
            Pattern alone =
                    select(0, cluster -> clusters(span).contains(cluster.moved(guess.dx(), guess.dy(), Board.PLANE)));
            Source source = new Sources(alone, reach, stepper).emitter(span);
            if (source != null) {
                return new Source(source.kind(), source.motion(), source.exactPeriod(), source.output(), null, false);
            }
        }
        return null;
    }

    private @Nullable Source wickstretcher(long span) {
        CellList wick = largestCluster(0);
        CellList longer = largestCluster(span);
        // The lengthening wick must explain 90% of the growth. The margin allows for other objects changing phase.
        boolean isMainGrowth = longer.size() - wick.size() >= 0.9 * (cellCount(span) - cellCount(0));
        Motion motion = isMainGrowth ? tipMotion(wick, longer, span) : null;
        if (motion == null) {
            return null;
        }
        Motion shortest = motion.shortest(period -> tipMotion(wick, largestCluster(period), period));
        return new Source(GrowthKind.WICKSTRETCHER, shortest, shortest.period(), Map.of(), null, true);
    }

    private long cellCount(long time) {
        return clusters(time).stream().mapToLong(CellList::size).sum();
    }

    private CellList largestCluster(long time) {
        return clusters(time).stream()
                .max(Comparator.comparingInt(CellList::size))
                .orElse(new CellList(List.of()));
    }

    /**
     * Returns how the tip of a wickstretcher has moved between two generations, or null if no tip is found. The tip is
     * a corner of the bounding box such that the half of the cells nearest to it have all moved just as it has.
     */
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
