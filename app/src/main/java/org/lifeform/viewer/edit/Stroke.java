package org.lifeform.viewer.edit;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.internal.Block;
import org.lifeform.viewer.history.Timeline;

/** A drag of the pencil, the eraser or the ruler, which is undone as one. */
public final class Stroke {
    private final boolean straight;
    private int state;
    private @Nullable Area from;
    private @Nullable Stamp line;

    /** A straight stroke is one line from its first cell to its latest. A free one that starts on its own state erases. */
    public Stroke(int state, boolean straight) {
        this.state = state;
        this.straight = straight;
    }

    /** Draws on to a cell, leaving no gaps when the pointer has moved fast. */
    public void extend(Timeline timeline, long x, long y) {
        Area start = from != null ? from : new Area(x, y, 1, 1);
        long steps = Math.max(Math.abs(x - start.x()), Math.abs(y - start.y()));
        Clip.checkSize((double) steps);
        if (from == null) {
            timeline.beginEdit();
            state = !straight && timeline.universe().get(x, y) == state ? 0 : state;
        }
        Consumer<Block.CellVisitor> cells = visitor -> {
            for (long step = 0; step <= steps; step++) {
                double share = steps == 0 ? 0 : (double) step / steps;
                long column = start.x() + Math.round((x - start.x()) * share);
                long row = start.y() + Math.round((y - start.y()) * share);
                if (timeline.universe().board().contains(column, row)) {
                    visitor.visit(column, row, state);
                }
            }
        };
        if (line != null) {
            line.takeOff();
        }
        if (straight) {
            line = new Stamp(timeline, cells, PasteMode.OR);
        } else {
            cells.accept(timeline::set);
        }
        from = straight ? start : new Area(x, y, 1, 1);
    }
}
