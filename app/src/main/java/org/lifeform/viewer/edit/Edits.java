package org.lifeform.viewer.edit;

import java.math.BigInteger;
import java.util.Optional;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Point;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Timeline;

/** The changes that a user can make to the cells, each undone as one. They run on the {@link Simulation}'s thread. */
public final class Edits {
    private Edits() {}

    /** A drag of the pencil or the eraser. */
    public static final class Stroke {
        private final boolean toggles;
        private int state;
        private boolean started;
        private long lastX;
        private long lastY;

        /** A stroke that toggles erases instead, if it starts on a cell in its own state. */
        public Stroke(int state, boolean toggles) {
            this.state = state;
            this.toggles = toggles;
        }

        /** Draws a line from the last cell to this one, leaving no gaps when the pointer has moved fast. */
        public void extend(Timeline timeline, long x, long y) {
            if (!started) {
                timeline.beginEdit();
                state = toggles && timeline.universe().get(x, y) == state ? 0 : state;
                started = true;
                lastX = x;
                lastY = y;
            }
            long steps = Math.max(Math.abs(x - lastX), Math.abs(y - lastY));
            Clip.checkSize((double) steps);
            for (long step = 0; step <= steps; step++) {
                double share = steps == 0 ? 0 : (double) step / steps;
                timeline.set(lastX + Math.round((x - lastX) * share), lastY + Math.round((y - lastY) * share), state);
            }
            lastX = x;
            lastY = y;
        }
    }

    /** The whole board, or on the plane the cells that there are. */
    public static Optional<Area> everything(Timeline timeline) {
        Board board = timeline.universe().board();
        return board.isBounded()
                ? Optional.of(new Area(0, 0, board.width(), board.height()))
                : timeline.snapshot().cells().bounds(StateSet.OCCUPIED).map(Area::of);
    }

    public static Clip copy(Timeline timeline, Area area) {
        return Clip.of(timeline.snapshot(), area);
    }

    /** Empties an area, and returns what was in it. */
    public static Clip cut(Timeline timeline, Area area) {
        Clip clip = copy(timeline, area);
        timeline.beginEdit();
        clip.forEachCell((x, y, state) -> timeline.set(area.x() + x, area.y() + y, 0));
        return clip;
    }

    /** Adds a clip's cells, or under another rule its live ones, and returns how many fell beyond the edge. */
    public static long paste(Timeline timeline, Clip clip, long left, long top) {
        Area.coordinate(BigInteger.valueOf(Math.max(Math.abs(left), Math.abs(top))));
        timeline.beginEdit();
        return stamp(timeline, clip, left, top);
    }

    private static long stamp(Timeline timeline, Clip clip, long left, long top) {
        Board board = timeline.universe().board();
        Clip suited = new Clip(clip.pattern().withRule(timeline.universe().rule()), clip.width(), clip.height());
        long[] lost = {0};
        suited.forEachCell((x, y, state) -> {
            Point at = board.locate(left + x, top + y);
            lost[0] += at != null && timeline.set(at.x(), at.y(), state) ? 0 : 1;
        });
        return lost[0];
    }

    /** Turns an area about its middle, and returns how many cells fell beyond the edge. */
    public static long turn(Timeline timeline, Area area, Turn turn) {
        Area turned = area.turned(turn);
        return stamp(timeline, cut(timeline, area).turned(turn), turned.x(), turned.y());
    }

    /** Replaces an area with a random soup. */
    public static void fill(Timeline timeline, Area area, double density, long seed) {
        Rule rule = timeline.universe().rule();
        Board board = timeline.universe().board();
        if (area.equals(new Area(0, 0, board.width(), board.height()))) {
            timeline.open(Pattern.random(rule, board, density, seed));
            return;
        }
        Clip.checkSize((double) area.width() * area.height());
        Pattern soup = Pattern.random(rule, Board.withDeadEdges(area.width(), area.height()), density, seed);
        cut(timeline, area);
        stamp(timeline, new Clip(soup, area.width(), area.height()), area.x(), area.y());
    }

    /** Moves to another board, with the old board's middle, or that of the live cells, at the new one's. */
    public static void changeBoard(Timeline timeline, Board board) {
        timeline.change(pattern -> {
            Board old = pattern.board();
            Bounds held = old.isBounded()
                    ? Bounds.of(0, 0, old.width(), old.height())
                    : pattern.bounds().orElse(Bounds.of(0, 0, 0, 0));
            Pattern loose = pattern.withBoard(Board.PLANE);
            BigInteger dx = centring(held.x(), held.width(), board.width());
            BigInteger dy = centring(held.y(), held.height(), board.height());
            return board.isBounded() ? loose.moved(dx, dy).withBoard(board) : loose;
        });
    }

    private static BigInteger centring(BigInteger start, BigInteger cells, int side) {
        return BigInteger.valueOf(side).subtract(cells).shiftRight(1).subtract(start);
    }
}
