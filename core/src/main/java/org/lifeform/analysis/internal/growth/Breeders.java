package org.lifeform.analysis.internal.growth;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Sighting;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;

/**
 * Tells a breeder from other patterns that grow with the square of the time. A breeder passes two tests. One side of
 * the pattern, where the breeder itself is, repeats. And unlike a spacefiller, it keeps gaining parts that are not
 * periodic on their own, which are the guns or puffers that it makes.
 */
public final class Breeders {
    /** A breeder is sought in a generation of at most this many cells, which leaves it room to grow in the test. */
    static final int MOST_CELLS = Sources.MOST_CELLS / 8;

    private static final int LONGEST_PERIOD = 1024;
    private static final int PERIODS_COUNTED = 8;

    /** To split a pattern into parts, this many generations are overlaid, so that a gun is one with its sparks. */
    private static final int WINDOW = 32;

    private Breeders() {}

    /**
     * Returns the breeder in a pattern, or null if it has none. The function {@code identify} is called on one of the
     * objects that the breeder has made, to find out whether that is a gun, a puffer or a rake.
     */
    public static @Nullable Source find(Pattern cells, Stepper stepper, Function<Pattern, @Nullable Source> identify) {
        Motion motion = slowestSide(cells, stepper);
        if (motion == null) {
            return null;
        }
        long span =
                motion.period() * PERIODS_COUNTED * Math.max(1, LONGEST_PERIOD / 2 / PERIODS_COUNTED / motion.period());
        List<CellList> before = aperiodicParts(cells, stepper);
        int gained = aperiodicParts(stepper.after(cells, span), stepper).size() - before.size();
        if (gained <= 0 || before.isEmpty()) {
            return null;
        }
        CellList typical = before.stream()
                .sorted(Comparator.comparingInt(CellList::size))
                .toList()
                .get(before.size() / 2);
        long periods = span / motion.period();
        Source offspring = gained % periods == 0 ? identify.apply(typical.toPattern(cells.rule(), Board.PLANE)) : null;
        if (offspring == null || offspring.motion() == null) {
            return new Source(GrowthKind.BREEDER, null, 0, Map.of(), null, true);
        }
        CensusEntry made = new CensusEntry(
                Optional.of(offspring.kind().toString()),
                1,
                Optional.empty(),
                Identification.Kind.GROWING,
                offspring.motion().period(),
                0,
                Optional.empty());
        return new Source(
                GrowthKind.BREEDER,
                motion,
                motion.period(),
                Map.of(new Sighting(made, ""), gained / periods),
                offspring,
                true);
    }

    private static List<CellList> aperiodicParts(Pattern cells, Stepper stepper) {
        Ash ash = cells.population().doubleValue() > Sources.MOST_CELLS
                ? null
                : Ash.partial(cells, WINDOW, 2 * cells.rule().range(), stepper);
        return ash == null ? List.of() : ash.aperiodic();
    }

    /**
     * Watches the four sides of a pattern, and returns the period and displacement of the side that takes longest to
     * repeat. That side should be the breeder itself, since its output repeats sooner.
     */
    private static @Nullable Motion slowestSide(Pattern cells, Stepper stepper) {
        Bounds box = cells.bounds().orElseThrow();
        long across = box.width().longValue() / 4 + 1;
        long down = box.height().longValue() / 4 + 1;
        if (Math.max(across, down) > Limits.BOARD_SIDE / 4096) {
            return null;
        }
        List<Pattern> first = sides(cells, across, down);
        Set<Integer> open = new HashSet<>(List.of(0, 1, 2, 3));
        Motion slowest = null;
        try (Universe universe = stepper.start(cells)) {
            for (int time = 1; time <= LONGEST_PERIOD && universe.population().signum() > 0; time++) {
                stepper.advance(universe, 1);
                List<Pattern> now = sides(universe.snapshot(), across, down);
                for (int side : List.copyOf(open)) {
                    Pattern from = first.get(side);
                    Pattern to = now.get(side);
                    Motion motion = from.population().equals(to.population())
                            ? Motion.between(CellList.of(from), CellList.of(to), time, Board.PLANE)
                            : null;
                    if (motion != null) {
                        open.remove(side);
                        slowest = motion;
                    }
                }
            }
        }
        return slowest;
    }

    /** Returns the cells along each of the four sides of a pattern's bounding box. */
    private static List<Pattern> sides(Pattern cells, long across, long down) {
        Bounds box = cells.bounds().orElse(Bounds.of(0, 0, 1, 1));
        long x = box.x().longValue();
        long y = box.y().longValue();
        long width = box.width().longValue();
        long height = box.height().longValue();
        return List.of(
                cells.cropped(Bounds.of(x, y, across, height)),
                cells.cropped(Bounds.of(x + width - across, y, across, height)),
                cells.cropped(Bounds.of(x, y, width, down)),
                cells.cropped(Bounds.of(x, y + height - down, width, down)));
    }
}
