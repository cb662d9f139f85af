package org.lifeform.analysis.internal.census;

import java.util.List;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.pattern.Board;

/** An orbit in its place: at time 0 its first phase lies moved by (x, y). It has cells at any time, earlier ones too. */
record Body(Orbit orbit, long x, long y) {
    Motion motion() {
        return orbit.motion();
    }

    void addTo(List<CellList.Cell> cells, long time, Board board) {
        phase(time).addTo(cells, offsetX(time), offsetY(time), board);
    }

    /** The rectangle round its cells on the plane. */
    Box box(long time) {
        Box box = phase(time).box();
        long dx = offsetX(time);
        long dy = offsetY(time);
        return new Box(box.left() + dx, box.top() + dy, box.right() + dx, box.bottom() + dy);
    }

    /** The state that it gives a cell of the plane. */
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
