package org.lifeform.viewer.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.viewer.history.Timeline;

/**
 * Moves, turns and advances the selection. Until something else changes the cells, it carries those that it first picked
 * up, so that the neighbours over which they pass are neither taken along nor lost.
 */
public final class Mover {
    private record Placed(Clip clip, Area area) {}

    /** The cells in hand, and how the timeline was left. */
    private record Carried(Placed placed, Stamp stamp, List<Object> left) {}

    private @Nullable Carried carried;

    /** Moves it; a drag does so many times, and is undone as one if only its first move is a new edit. */
    public void move(Timeline timeline, long dx, long dy, boolean newEdit) {
        change(
                timeline,
                newEdit,
                old -> new Placed(
                        old.clip, new Area(old.area.x() + dx, old.area.y() + dy, old.area.width(), old.area.height())));
    }

    /** Turns it about its middle. */
    public void turn(Timeline timeline, Turn turn) {
        change(timeline, true, old -> new Placed(old.clip.turned(turn), old.area.turned(turn)));
    }

    /** Runs it alone for a generation. The selection widens to hold the cells. */
    public void advance(Timeline timeline) {
        change(timeline, true, old -> {
            Pattern next = old.clip.next();
            Bounds own = Bounds.of(0, 0, old.area.width(), old.area.height());
            Area wider = Area.of(
                    next.cells().bounds(StateSet.OCCUPIED).map(own::union).orElse(own));
            return new Placed(
                    Clip.of(next, wider),
                    new Area(old.area.x() + wider.x(), old.area.y() + wider.y(), wider.width(), wider.height()));
        });
    }

    private void change(Timeline timeline, boolean newEdit, UnaryOperator<Placed> change) {
        Carried held = carried != null && carried.left.equals(stateOf(timeline)) ? carried : null;
        Area area = held != null ? held.placed.area : Edits.target(timeline);
        Placed from = held != null ? held.placed : new Placed(Edits.copy(timeline, area), area);
        Placed to = change.apply(from);
        if (newEdit) {
            timeline.beginEdit();
        }
        if (held != null) {
            held.stamp.takeOff();
        } else {
            Edits.erase(timeline, from.clip, area);
        }
        Stamp stamp = Stamp.of(timeline, to.clip, to.area.x(), to.area.y(), PasteMode.OR);
        timeline.select(timeline.selection() == null ? null : to.area);
        carried = new Carried(to, stamp, stateOf(timeline));
    }

    private static List<Object> stateOf(Timeline timeline) {
        return List.of(timeline, timeline.edition(), timeline.generation(), Optional.ofNullable(timeline.selection()));
    }
}
