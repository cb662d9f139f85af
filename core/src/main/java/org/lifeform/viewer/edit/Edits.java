package org.lifeform.viewer.edit;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;

/** The changes that a user can make to the cells. Each is one step for Undo. */
public final class Edits {
    private Edits() {}

    /** Returns the area that a command acts on: the selection, or everything if nothing is selected. */
    public static Area target(Timeline timeline) {
        Area selection = timeline.selection();
        return selection != null ? selection : everything(timeline);
    }

    /** Returns the whole board, or on the plane the bounding box of the cells. */
    private static Area everything(Timeline timeline) {
        Board board = timeline.universe().board();
        return board.isBounded() ? new Area(0, 0, board.width(), board.height()) : occupied(timeline.snapshot());
    }

    static Area occupied(Pattern pattern) {
        return Area.of(pattern.occupiedBounds().orElseThrow(() -> new LifeException("there are no cells there")));
    }

    public static void selectAll(Timeline timeline) {
        Area all = everything(timeline);
        timeline.beginEdit();
        timeline.select(all);
    }

    /** Shrinks the selection to the bounding box of the occupied cells in it. */
    public static void shrink(Timeline timeline) {
        Area cells = occupied(timeline.snapshot().cropped(target(timeline).bounds()));
        timeline.beginEdit();
        timeline.select(cells);
    }

    /** Returns the selected cells alone on the plane, or the whole pattern if nothing is selected. */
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
        timeline.replacePresent(timeline.snapshot().cleared(area.bounds()));
        return clip;
    }

    public static void clearOutside(Timeline timeline, Area area) {
        timeline.beginEdit();
        timeline.replacePresent(timeline.snapshot().cropped(area.bounds()));
    }

    /** Pastes copied cells. A tab that is still empty also takes on their name, author and comments. */
    public static void paste(Timeline timeline, Clip clip, long left, long top, PasteMode mode) {
        Pattern before = timeline.snapshot();
        Pattern cells = placed(timeline, clip, left, top);
        Pattern after = switch (mode) {
            case OR -> before.plus(cells);
            case XOR -> before.xor(cells);
            case COPY -> before.cleared(clip.at(left, top).bounds()).plus(cells);
        };
        if (hasNotes(clip.pattern())
                && !hasNotes(before)
                && before.occupiedCount().signum() == 0) {
            timeline.relabel(pattern -> pattern.withNotesOf(clip.pattern()));
        } else {
            timeline.beginEdit();
        }
        timeline.replacePresent(after);
    }

    /**
     * Replaces the selected cells, or all cells if there is no selection. With a selection, the new cells are placed
     * relative to its top-left corner, and become the selection.
     */
    public static void replaceSelected(Timeline timeline, Pattern cells) {
        Area old = timeline.selection();
        Clip clip = new Clip(cells.withBoard(Board.PLANE), 0, 0);
        Pattern arrived = old == null ? placed(timeline, clip, 0, 0) : placed(timeline, clip, old.x(), old.y());
        Area covered =
                old == null ? null : arrived.occupiedBounds().map(Area::of).orElse(old);
        Pattern after = old == null
                ? arrived
                : timeline.snapshot().cleared(old.bounds()).plus(arrived);
        if (!cells.rule().behavesAs(after.rule())) {
            timeline.tell("These cells are meant for "
                    + SafeText.line(cells.rule() + ", but will follow " + after.rule()) + " here.");
        }
        timeline.beginEdit();
        timeline.replacePresent(after);
        timeline.select(covered);
    }

    private static boolean hasNotes(Pattern pattern) {
        return !pattern.name().isEmpty()
                || !pattern.author().isEmpty()
                || !pattern.comments().isEmpty();
    }

    /** Returns copied cells as they would lie when pasted at (left, top), and tells the user if any fall off. */
    static Pattern placed(Timeline timeline, Clip clip, long left, long top) {
        Area.coordinate(BigInteger.valueOf(Math.max(Math.abs(left), Math.abs(top))));
        Board board = timeline.universe().board();
        Pattern moved = clip.pattern().withRule(timeline.universe().rule()).moved(left, top);
        Pattern arrived = moved.wrappedOnto(board);
        BigInteger lost = moved.occupiedCount().subtract(arrived.occupiedCount());
        if (lost.signum() > 0 && board.edges() == Edges.DEAD) {
            timeline.tell("Cells that fell beyond the edge: " + Figures.of(lost) + ". Undo takes it back.");
        }
        return arrived;
    }

    static void checkSize(double cells) {
        if (cells > Limits.EDIT_CELLS) {
            throw new LifeException(
                    "that is past the limit of " + Figures.of(Limits.EDIT_CELLS) + " cells in one edit");
        }
    }

    /** Replaces an area with a random soup. */
    public static void fill(Timeline timeline, Area area, double density, long seed) {
        Rule rule = timeline.universe().rule();
        Board board = timeline.universe().board();
        if (area.equals(new Area(0, 0, board.width(), board.height()))) {
            timeline.replaceStart(Pattern.random(rule, board, density, seed));
            return;
        }
        checkSize((double) area.width() * area.height());
        Pattern soup = Pattern.random(rule, Board.withDeadEdges(area.width(), area.height()), density, seed);
        Clip clip = new Clip(soup.withBoard(Board.PLANE), area.width(), area.height());
        paste(timeline, clip, area.x(), area.y(), PasteMode.COPY);
    }

    /**
     * Puts a pattern on another board. The middle of the old board, or on the plane the middle of the live cells, goes
     * to the middle of the new one.
     */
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
