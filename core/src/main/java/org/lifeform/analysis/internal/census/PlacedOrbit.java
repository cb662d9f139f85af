package org.lifeform.analysis.internal.census;

import java.util.List;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.pattern.Board;

/**
 * A periodic object at a position: at time 0 it has its orbit's first phase, moved by (x, y). Its cells at any other time,
 * even a negative one, are calculated without stepping.
 */
public record PlacedOrbit(Orbit orbit, long x, long y) {
    public Motion motion() {
        return orbit.motion();
    }

    void addTo(List<CellList.Cell> cells, long time, Board board) {
        phase(time).addTo(cells, offsetX(time), offsetY(time), board);
    }

    /** Returns the object's bounding box on the plane at the given time. */
    public Box box(long time) {
        return phase(time).box().moved(offsetX(time), offsetY(time));
    }

    /** Returns the state that a cell of the plane has at a time, if this object is alone there. */
    int stateAt(long column, long row, long time) {
        CellList phase = phase(time);
        int index = phase.indexOf(column - offsetX(time), row - offsetY(time), Board.PLANE);
        return index < 0 ? 0 : phase.get(index).state();
    }

    private CellList phase(long time) {
        return orbit.phases().get((int) Math.floorMod(time, motion().period()));
    }

    private long offsetX(long time) {
        return x + Math.floorDiv(time, motion().period()) * motion().dx();
    }

    private long offsetY(long time) {
        return y + Math.floorDiv(time, motion().period()) * motion().dy();
    }
}
