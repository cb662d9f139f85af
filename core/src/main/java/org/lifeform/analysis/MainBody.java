package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Extent;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.Rule;

/** The part of a pattern that is worth framing: all but the small spaceships that have left it behind. */
public final class MainBody {
    /** Cells in squares of 2^4 a side that touch are one clump. */
    private static final int SQUARE_BITS = 4;

    private static final int MOST_CELLS = 1 << 20;
    private static final int MOST_CELLS_OF_SHIP = 64;
    private static final int WIDEST_RANGE = 5;

    /** A multiple of the periods of common spaceships. */
    private static final int TRIAL_GENERATIONS = 12;

    private record Dot(long x, long y, int state) {}

    private MainBody() {}

    /** Dead cells count too where they have a colour: a territory, or a dying trail. */
    public static Optional<Bounds> of(Pattern pattern) {
        PlacedCells placed = pattern.cells();
        Optional<Bounds> all = placed.bounds(StateSet.OCCUPIED);
        if (all.isEmpty()
                || !pattern.board().isPlane()
                || pattern.rule().range() > WIDEST_RANGE
                || placed.cells().count(StateSet.OCCUPIED).doubleValue() > MOST_CELLS
                || all.get().width().max(all.get().height()).bitLength() > 58) {
            return all;
        }
        if (placed.cells() instanceof Quadtree tree && !tree.isWithinReach()) {
            return all;
        }
        List<Bounds> kept = new ArrayList<>();
        Map<Bounds, Point> ships = new HashMap<>();
        for (List<Dot> clump : clumps(placed.cells())) {
            Extent extent = new Extent();
            clump.forEach(dot -> extent.add(dot.x, dot.y, 1));
            Bounds box = extent.bounds().orElseThrow();
            Point course = clump.size() > MOST_CELLS_OF_SHIP ? null : course(clump, box, pattern.rule());
            if (course == null) {
                kept.add(box);
            } else {
                ships.put(box, course);
            }
        }
        return kept.stream()
                .reduce(Bounds::union)
                .map(rest -> ships.entrySet().stream()
                        .filter(ship -> !isLeaving(ship.getKey(), ship.getValue(), rest))
                        .map(Map.Entry::getKey)
                        .reduce(rest, Bounds::union))
                .map(box -> new Bounds(box.x().add(placed.x()), box.y().add(placed.y()), box.width(), box.height()))
                .or(() -> all);
    }

    private static List<List<Dot>> clumps(Cells cells) {
        Map<Point, List<Dot>> squares =
                new TreeMap<>(Comparator.comparingLong(Point::y).thenComparingLong(Point::x));
        cells.forEachBlock(Block.byCell((x, y, state) -> squares.computeIfAbsent(
                        new Point(x >> SQUARE_BITS, y >> SQUARE_BITS), square -> new ArrayList<>())
                .add(new Dot(x, y, state))));
        List<List<Dot>> clumps = new ArrayList<>();
        while (!squares.isEmpty()) {
            List<Dot> clump = new ArrayList<>();
            Deque<Point> open =
                    new ArrayDeque<>(List.of(squares.keySet().iterator().next()));
            while (!open.isEmpty()) {
                Point square = open.pop();
                List<Dot> dots = squares.remove(square);
                if (dots != null) {
                    clump.addAll(dots);
                    IntStream.range(0, 9)
                            .forEach(
                                    near -> open.push(new Point(square.x() + near % 3 - 1, square.y() + near / 3 - 1)));
                }
            }
            clumps.add(clump);
        }
        return clumps;
    }

    /** How far a clump goes on its own, if it keeps its size and goes anywhere. */
    private static @Nullable Point course(List<Dot> clump, Bounds box, Rule rule) {
        Pattern.Builder alone = Pattern.builder(rule);
        clump.forEach(dot -> alone.set(dot.x, dot.y, dot.state));
        try (Universe universe = Universe.of(alone.build())) {
            BigInteger population = universe.population();
            universe.advance(TRIAL_GENERATIONS);
            return universe.snapshot()
                    .cells()
                    .bounds(StateSet.OCCUPIED)
                    .filter(later -> !later.equals(box)
                            && later.width().equals(box.width())
                            && later.height().equals(box.height())
                            && universe.population().equals(population))
                    .map(later -> new Point(
                            later.x().subtract(box.x()).longValue(),
                            later.y().subtract(box.y()).longValue()))
                    .orElse(null);
        }
    }

    private static boolean isLeaving(Bounds ship, Point course, Bounds rest) {
        double across = ship.x().subtract(rest.x()).doubleValue() - rest.width().doubleValue() / 2;
        double down = ship.y().subtract(rest.y()).doubleValue() - rest.height().doubleValue() / 2;
        return across * course.x() + down * course.y() > 0;
    }
}
