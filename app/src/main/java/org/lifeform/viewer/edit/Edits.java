package org.lifeform.viewer.edit;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Timeline;

/** The changes that a user can make to the cells, each undone as one. They run on the {@link Simulation}'s thread. */
public final class Edits {
    private Edits() {}

    /** The selection, or with none, everything. */
    public static Area target(Timeline timeline) {
        Area selection = timeline.selection();
        return selection != null ? selection : everything(timeline);
    }

    /** The whole board, or on the plane the cells that there are. */
    private static Area everything(Timeline timeline) {
        Board board = timeline.universe().board();
        return board.isBounded() ? new Area(0, 0, board.width(), board.height()) : occupied(timeline.snapshot());
    }

    static Area occupied(Pattern pattern) {
        return Area.of(pattern.cells()
                .bounds(StateSet.OCCUPIED)
                .orElseThrow(() -> new LifeException("there are no cells there")));
    }

    public static void selectAll(Timeline timeline) {
        Area all = everything(timeline);
        timeline.beginEdit();
        timeline.select(all);
    }

    /** Shrinks the selection to the cells in it. */
    public static void shrink(Timeline timeline) {
        Area area = target(timeline);
        Area cells = occupied(copy(timeline, area).pattern());
        timeline.beginEdit();
        timeline.select(new Area(area.x() + cells.x(), area.y() + cells.y(), cells.width(), cells.height()));
    }

    /** The selected cells alone on the plane, or with no selection the whole generation. */
    public static Pattern selected(Timeline timeline) {
        Area selection = timeline.selection();
        return selection == null
                ? timeline.snapshot()
                : copy(timeline, selection).pattern();
    }

    public static Clip copy(Timeline timeline, Area area) {
        return Clip.of(timeline.snapshot(), area);
    }

    /** Empties an area, and returns what was in it. */
    public static Clip cut(Timeline timeline, Area area) {
        Clip clip = copy(timeline, area);
        timeline.beginEdit();
        erase(timeline, clip, area);
        return clip;
    }

    static void erase(Timeline timeline, Clip clip, Area area) {
        clip.forEachCell((x, y, state) -> timeline.set(area.x() + x, area.y() + y, 0));
    }

    /** Keeps only what is in an area. */
    public static void clearOutside(Timeline timeline, Area area) {
        Pattern kept = copy(timeline, area).pattern().moved(BigInteger.valueOf(area.x()), BigInteger.valueOf(area.y()));
        timeline.replacePresent(kept.withBoard(timeline.universe().board()));
    }

    public static void paste(Timeline timeline, Clip clip, long left, long top, PasteMode mode) {
        Pattern before = timeline.snapshot();
        if (before.occupiedCount().signum() == 0 && !hasNotes(before) && hasNotes(clip.pattern())) {
            timeline.relabel(pattern -> withNotesOf(clip.pattern(), pattern));
        } else if (mode == PasteMode.COPY) {
            cut(timeline, new Area(left, top, clip.width(), clip.height()));
        } else {
            timeline.beginEdit();
        }
        Stamp.of(timeline, clip, left, top, mode);
    }

    private static boolean hasNotes(Pattern pattern) {
        return !pattern.name().isEmpty()
                || !pattern.author().isEmpty()
                || !pattern.comments().isEmpty();
    }

    /** Gives {@code cells} the name, the author and the comments of {@code model}. */
    static Pattern withNotesOf(Pattern model, Pattern cells) {
        return cells.withName(model.name()).withAuthor(model.author()).withComments(model.comments());
    }

    /** Replaces an area with a random soup. */
    public static void fill(Timeline timeline, Area area, double density, long seed) {
        Rule rule = timeline.universe().rule();
        Board board = timeline.universe().board();
        if (area.equals(new Area(0, 0, board.width(), board.height()))) {
            timeline.replaceStart(Pattern.random(rule, board, density, seed));
            return;
        }
        Clip.checkSize((double) area.width() * area.height());
        Pattern soup = Pattern.random(rule, Board.withDeadEdges(area.width(), area.height()), density, seed);
        paste(timeline, new Clip(soup, area.width(), area.height()), area.x(), area.y(), PasteMode.COPY);
    }

    /** A pattern on another board, with the old board's middle, or that of the live cells, at the new one's. */
    public static Pattern onBoard(Pattern pattern, Board board) {
        Board old = pattern.board();
        Bounds held = old.isBounded()
                ? Bounds.of(0, 0, old.width(), old.height())
                : pattern.bounds().orElse(Bounds.of(0, 0, 0, 0));
        Pattern loose = pattern.withBoard(Board.PLANE);
        BigInteger dx = centring(held.x(), held.width(), board.width());
        BigInteger dy = centring(held.y(), held.height(), board.height());
        return !board.isPlane() ? loose.moved(dx, dy).withBoard(board) : loose;
    }

    private static BigInteger centring(BigInteger start, BigInteger cells, int side) {
        return BigInteger.valueOf(side).subtract(cells).shiftRight(1).subtract(start);
    }
}
