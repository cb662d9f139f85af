package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.paint.View;
import org.lifeform.viewer.history.Area;

/**
 * The number of live neighbours of each cell in view.
 *
 * @param problem a sentence that says why there are no counts, or "" if there are
 */
public record NeighbourCounts(List<Count> cells, String problem) {
    /** A cell must be at least this many pixels wide for a number in it to be read. */
    private static final int SMALLEST_CELL = 10;

    /** Looking at more neighbours than this for each frame would make the window slow to respond. */
    private static final long MOST_NEIGHBOURS = 2_000_000;

    /** One cell, its state, and how many of its neighbours are alive. */
    public record Count(long x, long y, int state, int liveNeighbours) {}

    public static NeighbourCounts of(Universe universe, View view) {
        Viewport seen = view.viewport();
        Area corner = Area.nearest(seen.x(), seen.y());
        long side = 2L * universe.rule().range() + 1;
        if (universe.rule().range() > CellExplanation.WIDEST_OUTLINED || !corner.isWithinReach()) {
            return new NeighbourCounts(List.of(), "Neighbours cannot be counted for so wide a rule, or so far out.");
        }
        if (view.scale().cellSize() < SMALLEST_CELL || side * side * seen.width() * seen.height() > MOST_NEIGHBOURS) {
            return new NeighbourCounts(List.of(), "Zoom in to see the neighbour counts.");
        }
        Area inView = new Area(corner.x(), corner.y(), seen.width(), seen.height());
        Frame frame = universe.read(seen);
        ToIntFunction<Point> stateAt = at -> inView.contains(new Area(at.x(), at.y(), 1, 1))
                ? frame.state((int) (at.x() - inView.x()), (int) (at.y() - inView.y()))
                : universe.get(at.x(), at.y());
        List<Count> cells = new ArrayList<>();
        for (long y = inView.y(); y < inView.y() + inView.height(); y++) {
            for (long x = inView.x(); x < inView.x() + inView.width(); x++) {
                if (universe.board().contains(x, y)) {
                    List<CellExplanation.Neighbour> neighbours = CellExplanation.neighbours(universe, x, y, stateAt);
                    neighbours.removeIf(neighbour -> !neighbour.alive());
                    cells.add(new Count(x, y, stateAt.applyAsInt(new Point(x, y)), neighbours.size()));
                }
            }
        }
        return new NeighbourCounts(List.copyOf(cells), "");
    }
}
