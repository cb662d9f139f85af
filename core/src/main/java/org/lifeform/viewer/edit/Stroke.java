package org.lifeform.viewer.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.viewer.history.Timeline;

/** One drag of the Draw, Erase or Line tool. It is undone as a whole. */
public final class Stroke {
    private final boolean straight;
    private int state;
    private @Nullable Point from;

    /** The former states of the cells under a straight line, which are restored when the line's end is moved. */
    private final Map<Point, Integer> covered = new HashMap<>();

    /**
     * Starts a stroke that sets cells to a state. A straight stroke is one line from its first cell to its latest. A
     * freehand stroke follows the pointer, and erases instead if its first cell already has that state.
     */
    public Stroke(int state, boolean straight) {
        this.state = state;
        this.straight = straight;
    }

    /** Extends the stroke to a cell by a straight line, so that a fast pointer leaves no gaps. */
    public void extend(Timeline timeline, long x, long y) {
        Point start = from != null ? from : new Point(x, y);
        List<Point> line = line(start, x, y, timeline.universe().board());
        if (from == null) {
            timeline.beginEdit();
            state = !straight && timeline.universe().get(x, y) == state ? 0 : state;
        }
        if (straight) {
            covered.forEach((cell, old) -> timeline.set(cell.x(), cell.y(), old));
            covered.clear();
            // All cells are read before any is written, since an engine is slow to read between writes.
            line.forEach(cell -> covered.put(cell, timeline.universe().get(cell.x(), cell.y())));
        }
        line.forEach(cell -> timeline.set(cell.x(), cell.y(), state));
        from = straight ? start : new Point(x, y);
    }

    private static List<Point> line(Point start, long x, long y, Board board) {
        long steps = Math.max(Math.abs(x - start.x()), Math.abs(y - start.y()));
        Edits.checkSize((double) steps);
        return LongStream.rangeClosed(0, steps)
                .mapToDouble(step -> (double) step / Math.max(1, steps))
                .mapToObj(share -> new Point(
                        start.x() + Math.round((x - start.x()) * share),
                        start.y() + Math.round((y - start.y()) * share)))
                .filter(cell -> board.contains(cell.x(), cell.y()))
                .toList();
    }
}
