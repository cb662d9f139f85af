package org.lifeform.pattern.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.pattern.Point;

/**
 * Finds and replaces a small pattern within a large one. For each cell of the small pattern, the whole large pattern is
 * shifted by that cell's offset, and the shifted copies are intersected. This works on a quadtree of any size.
 */
public final class Matching {
    private Matching() {}

    /**
     * Returns a live cell at each offset (dx, dy) where a copy of {@code sought} lies with no other cell touching it.
     */
    public static PlacedCells find(PlacedCells cells, PlacedCells sought) {
        PlacedCells shape = sought.asBlocks(Limits.FIND_CELLS, "a pattern to find");
        Map<Point, Integer> wanted = statesOf(shape);
        Map<Integer, PlacedCells> byState = new HashMap<>();
        Set<Point> border = new HashSet<>();
        PlacedCells places = null;
        for (Map.Entry<Point, Integer> cell : wanted.entrySet()) {
            Point at = cell.getKey();
            PlacedCells alike = byState.computeIfAbsent(
                    cell.getValue(), state -> cells.with(cells.cells().select(StateSet.only(state))));
            PlacedCells possible = alike.moved(-at.x(), -at.y());
            places = places == null ? possible : Algebra.combined(places, possible, Overlay.INTERSECTION);
            for (int i = 0; i < 9; i++) {
                border.add(new Point(at.x() + i % 3 - 1, at.y() + i / 3 - 1));
            }
        }
        if (places == null) {
            throw new LifeException("a pattern to find needs at least one cell");
        }
        border.removeAll(wanted.keySet());
        for (Point cell : border) {
            places = Algebra.combined(places, cells.moved(-cell.x(), -cell.y()), Overlay.MINUS);
        }
        return places.moved(shape.x().negate(), shape.y().negate());
    }

    /** Replaces each isolated copy of {@code sought} with {@code replacement}, at the same offset. */
    public static PlacedCells replace(PlacedCells cells, PlacedCells sought, PlacedCells replacement) {
        PlacedCells places = find(cells, sought);
        return stamped(stamped(cells, places, sought, Overlay.MINUS), places, replacement, Overlay.PLUS);
    }

    /** Adds or removes, as {@code overlay} says, a copy of {@code stamp} at each live cell of {@code places}. */
    private static PlacedCells stamped(PlacedCells cells, PlacedCells places, PlacedCells stamp, Overlay overlay) {
        PlacedCells shape = stamp.asBlocks(Limits.FIND_CELLS, "a replacement");
        PlacedCells copies = places.with(new SparseCells.Builder(1).build());
        for (Map.Entry<Point, Integer> cell : statesOf(shape).entrySet()) {
            Point at = cell.getKey();
            PlacedCells layer = places.with(places.cells().select(StateSet.OCCUPIED, cell.getValue()));
            copies = Algebra.combined(copies, layer.moved(at.x(), at.y()), Overlay.PLUS);
        }
        return Algebra.combined(cells, copies.moved(shape.x(), shape.y()), overlay);
    }

    private static Map<Point, Integer> statesOf(PlacedCells shape) {
        Map<Point, Integer> states = new LinkedHashMap<>();
        shape.cells().forEachBlock(Block.byCell((x, y, state) -> states.put(new Point(x, y), state)));
        return states;
    }
}
