package org.lifeform.analysis.internal.growth;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.analysis.internal.census.ObjectLabel;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;

/**
 * Tells a breeder from other patterns that grow with the square of the time. Seen from a source, all that it has made
 * repeats, so one side of the pattern does; and a breeder, unlike a spacefiller, gains restless parts.
 */
public final class Breeders {
    /** The largest generation that is worth starting from. */
    public static final int MOST_CELLS = Sources.MOST_CELLS / 8;

    private static final int LONGEST_PERIOD = 1024;
    private static final int PERIODS_COUNTED = 8;

    /** Long enough to join a gun or a rake with its own sparks. */
    private static final int WINDOW = 32;

    /** A strip along one side of a pattern's box, at its place and moved to the origin. */
    private record Side(long x, long y, Pattern cells) {}

    private Breeders() {}

    /** {@code identify} finds the source of growth in a part that is run on its own. */
    public static @Nullable Source find(Pattern cells, Stepper stepper, Function<Pattern, @Nullable Source> identify) {
        Motion motion = slowestSide(cells, stepper);
        if (motion == null) {
            return null;
        }
        long span =
                motion.period() * PERIODS_COUNTED * Math.max(1, LONGEST_PERIOD / 2 / PERIODS_COUNTED / motion.period());
        List<CellList> before = restless(cells, stepper);
        int gained = restless(stepper.after(cells, span), stepper).size() - before.size();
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
            return new Source(GrowthKind.BREEDER, null, Map.of(), null);
        }
        ObjectLabel label = new ObjectLabel(
                Identification.Kind.GROWING,
                offspring.motion().period(),
                0,
                null,
                offspring.kind().toString(),
                "");
        return new Source(
                GrowthKind.BREEDER, motion, Map.of(new Census.Sighting(label, ""), gained / periods), offspring);
    }

    private static List<CellList> restless(Pattern cells, Stepper stepper) {
        Ash ash = cells.population().doubleValue() > Sources.MOST_CELLS
                ? null
                : Ash.sifted(cells, WINDOW, 2 * cells.rule().range(), stepper);
        return ash == null ? List.of() : ash.restless();
    }

    /** Of the sides that repeat, the one with the longest period: the others are the leading ends of its output. */
    private static @Nullable Motion slowestSide(Pattern cells, Stepper stepper) {
        Bounds box = cells.bounds().orElseThrow();
        long across = box.width().longValue() / 4 + 1;
        long down = box.height().longValue() / 4 + 1;
        if (Math.max(across, down) > Limits.BOARD_SIDE / 4096) {
            return null;
        }
        List<Side> first = sides(cells, across, down);
        Set<Integer> open = new HashSet<>(List.of(0, 1, 2, 3));
        Motion slowest = null;
        try (Universe universe = stepper.start(cells)) {
            for (int time = 1; time <= LONGEST_PERIOD && universe.population().signum() > 0; time++) {
                stepper.advance(universe, 1);
                List<Side> now = sides(universe.snapshot(), across, down);
                for (int side : List.copyOf(open)) {
                    Side from = first.get(side);
                    Side to = now.get(side);
                    if (from.cells.population().equals(to.cells.population())) {
                        Motion within =
                                Motion.between(CellList.of(from.cells), CellList.of(to.cells), time, Board.PLANE);
                        if (within != null) {
                            open.remove(side);
                            slowest = new Motion(time, within.dx() + to.x - from.x, within.dy() + to.y - from.y);
                        }
                    }
                }
            }
        }
        return slowest;
    }

    private static List<Side> sides(Pattern cells, long across, long down) {
        Bounds box = cells.bounds().orElse(Bounds.of(0, 0, 1, 1));
        long x = box.x().longValue();
        long y = box.y().longValue();
        long width = box.width().longValue();
        long height = box.height().longValue();
        return List.of(
                side(cells, x, y, across, height),
                side(cells, x + width - across, y, across, height),
                side(cells, x, y, width, down),
                side(cells, x, y + height - down, width, down));
    }

    private static Side side(Pattern cells, long x, long y, long width, long height) {
        PlacedCells moved =
                cells.moved(BigInteger.valueOf(-x), BigInteger.valueOf(-y)).cells();
        return new Side(x, y, cells.withCells(moved.croppedTo((int) width, (int) height)));
    }
}
