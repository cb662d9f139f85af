package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.CellList.Cell;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Simplification;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Orbit;
import org.lifeform.analysis.internal.search.WorkBudget;
import org.lifeform.engine.EngineOptions;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;

/** Finds the part of a pattern that a picture should show: all but the small spaceships that are flying away from it. */
public final class MainBody {
    /** To group cells quickly, the plane is cut into squares of side 2^4. Occupied squares that touch form a group. */
    private static final int SQUARE_BITS = 4;

    private static final int MOST_CELLS = 1 << 20;
    private static final int MOST_CELLS_OF_SHIP = 64;
    private static final int LONGEST_PERIOD_OF_SHIP = 12;
    private static final int WIDEST_RANGE = 5;

    private MainBody() {}

    /** Returns the bounding box of a pattern without its escaping spaceships. Dead cells in states above 0 count. */
    public static Optional<Bounds> of(Pattern pattern) {
        Optional<Bounds> all = pattern.occupiedBounds();
        if (all.isEmpty()
                || !pattern.board().isPlane()
                || pattern.rule().range() > WIDEST_RANGE
                || pattern.occupiedCount().doubleValue() > MOST_CELLS
                || WorkBudget.isTooLarge(pattern)) {
            return all;
        }

        Stepper stepper = new Stepper(EngineOptions.defaults(), () -> false);
        List<Box> staying = new ArrayList<>();
        Map<Box, Motion> ships = new HashMap<>();
        Map<CellList, Optional<Motion>> travelOfShapes = new HashMap<>();
        for (CellList cluster :
                clusters(CellList.of(Simplification.withinReach(pattern).normalised()))) {
            Optional<Motion> travel = cluster.size() > MOST_CELLS_OF_SHIP
                    ? Optional.empty()
                    : travelOfShapes.computeIfAbsent(
                            cluster.shape(Board.PLANE),
                            shape -> Optional.ofNullable(Orbit.find(
                                            cluster, pattern.rule(), Board.PLANE, LONGEST_PERIOD_OF_SHIP, stepper))
                                    .map(Orbit::motion)
                                    .filter(Motion::moves));
            if (travel.isPresent()) {
                ships.put(cluster.box(), travel.get());
            } else {
                staying.add(cluster.box());
            }
        }
        if (staying.isEmpty()) {
            return all;
        }
        Box rest = staying.stream().reduce(Box::union).orElseThrow();
        Box body = ships.entrySet().stream()
                .filter(ship -> !isLeaving(ship.getKey(), ship.getValue(), rest))
                .map(Map.Entry::getKey)
                .reduce(rest, Box::union);
        return Optional.of(new Bounds(
                all.get().x().add(BigInteger.valueOf(body.left())),
                all.get().y().add(BigInteger.valueOf(body.top())),
                BigInteger.valueOf(body.width()),
                BigInteger.valueOf(body.height())));
    }

    private static List<CellList> clusters(CellList cells) {
        Map<Cell, List<Cell>> bySquare = cells.stream()
                .collect(Collectors.groupingBy(cell -> new Cell(cell.x() >> SQUARE_BITS, cell.y() >> SQUARE_BITS, 1)));
        return new CellList(bySquare.keySet())
                .split(1, () -> {}).stream()
                        .map(squares -> new CellList(squares.stream()
                                .flatMap(square -> bySquare.getOrDefault(square, List.of()).stream())
                                .toList()))
                        .toList();
    }

    private static boolean isLeaving(Box ship, Motion motion, Box rest) {
        double across = ship.left() - rest.left() - rest.width() / 2.0;
        double down = ship.top() - rest.top() - rest.height() / 2.0;
        return across * motion.dx() + down * motion.dy() > 0;
    }
}
