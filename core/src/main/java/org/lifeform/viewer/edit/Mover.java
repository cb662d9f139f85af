package org.lifeform.viewer.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;

/**
 * Moves, turns and advances the selected cells. It keeps them apart from the rest of the board until something else
 * changes the cells. That way, cells that the selection passes over are neither taken along nor lost.
 */
public final class Mover {
    private record Placed(Clip clip, Area area) {}

    /**
     * The selected cells after the last move, kept apart from the others so that the next move can start from them.
     *
     * @param rest the board without the selected cells
     * @param timelineState values that show whether anything else has happened to the tab since
     */
    private record Carried(Placed placed, Pattern rest, List<Object> timelineState) {}

    private @Nullable Carried carried;

    /** Moves the selection. A drag sets {@code newEdit} only on its first call, so that one Undo reverts all of it. */
    public void move(Timeline timeline, long dx, long dy, boolean newEdit) {
        change(timeline, newEdit, old -> new Placed(old.clip, old.area.moved(dx, dy)));
    }

    /** Turns the selection about its middle. */
    public void turn(Timeline timeline, Turn turn) {
        change(timeline, true, old -> new Placed(turn.of(old.clip), turn.of(old.area)));
    }

    /** Runs the selected cells for one generation, as if they were alone. The selection grows to hold the result. */
    public void advance(Timeline timeline) {
        change(timeline, true, old -> {
            Pattern next = Clip.next(old.clip.pattern());
            Bounds own = old.clip.at(0, 0).bounds();
            Area wider = Area.of(next.occupiedBounds().map(own::union).orElse(own));
            return new Placed(Clip.of(next, wider), wider.moved(old.area.x(), old.area.y()));
        });
    }

    private void change(Timeline timeline, boolean newEdit, UnaryOperator<Placed> change) {
        Carried from = carried != null && carried.timelineState.equals(stateOf(timeline)) ? carried : pickUp(timeline);
        Placed to = change.apply(from.placed);
        Pattern changed = from.rest.plus(Edits.placed(timeline, to.clip, to.area.x(), to.area.y()));
        if (newEdit) {
            timeline.beginEdit();
        }
        timeline.replacePresent(changed);
        timeline.select(timeline.selection() == null ? null : to.area);
        carried = new Carried(to, from.rest, stateOf(timeline));
    }

    private static Carried pickUp(Timeline timeline) {
        Area area = Edits.target(timeline);
        Pattern all = timeline.snapshot();
        return new Carried(new Placed(Clip.of(all, area), area), all.cleared(area.bounds()), List.of());
    }

    private static List<Object> stateOf(Timeline timeline) {
        return List.of(timeline, timeline.revision(), timeline.generation(), Optional.ofNullable(timeline.selection()));
    }
}
