package org.lifeform.viewer.edit;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.text.Figures;
import org.lifeform.viewer.history.Timeline;

/** Cells put on the board, which can be taken off again to uncover what was there. */
final class Stamp {
    private final Timeline timeline;
    private final Consumer<Block.CellVisitor> shape;
    private final Map<Point, Integer> covered = new HashMap<>();
    private long beyondEdge;

    /** {@code shape} visits the cells, the same each time; beyond a joined edge they come round. */
    Stamp(Timeline timeline, Consumer<Block.CellVisitor> shape, PasteMode mode) {
        this.timeline = timeline;
        this.shape = shape;
        // Reading comes first, since an engine is slow to read between writes.
        forEachOnBoard((at, state) -> {
            int under = timeline.universe().get(at.x(), at.y());
            if (under != 0) {
                covered.put(at, under);
            }
        });
        long lost = beyondEdge;
        forEachOnBoard((at, state) -> timeline.set(
                at.x(), at.y(), mode == PasteMode.XOR && covered.getOrDefault(at, 0) == state ? 0 : state));
        if (lost > 0) {
            timeline.tell("Cells that fell beyond the edge: " + Figures.of(lost) + ". Undo takes it back.");
        }
    }

    /** Puts down a clip's cells, or under another rule its live ones. */
    static Stamp of(Timeline timeline, Clip clip, long left, long top, PasteMode mode) {
        Area.coordinate(BigInteger.valueOf(Math.max(Math.abs(left), Math.abs(top))));
        Clip suited = new Clip(clip.pattern().withRule(timeline.universe().rule()), clip.width(), clip.height());
        return new Stamp(
                timeline,
                visitor -> suited.forEachCell((x, y, state) -> visitor.visit(left + x, top + y, state)),
                mode);
    }

    void takeOff() {
        forEachOnBoard((at, state) -> timeline.set(at.x(), at.y(), covered.getOrDefault(at, 0)));
    }

    private void forEachOnBoard(ObjIntConsumer<Point> visitor) {
        Board board = timeline.universe().board();
        shape.accept((x, y, state) -> {
            Point at = board.locate(x, y);
            if (at == null) {
                beyondEdge++;
            } else {
                visitor.accept(at, state);
            }
        });
    }
}
