package org.lifeform.picture.paint;

import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Colouring;

/** An immutable copy of the cells in view, together with their board and, if they are coloured by age, their ages. */
@SuppressWarnings("ArrayRecordComponent") // The ages are compared by identity, which is enough.
public record VisibleCells(Frame frame, Board board, byte @Nullable [] ages) {
    /** Reads the cells of a pattern that are in view, to be coloured by type. */
    public static VisibleCells of(Pattern pattern, Viewport viewport) {
        return new VisibleCells(pattern.read(viewport), pattern.board(), null);
    }

    /** Reads the cells of a universe that are in view. They are coloured by age if its recent past is given. */
    public static VisibleCells of(Universe universe, Viewport viewport, @Nullable RecentPast ages) {
        Frame frame = universe.read(viewport);
        return new VisibleCells(frame, universe.board(), ages == null ? null : ages.ages(frame));
    }

    public Colouring colouring() {
        return ages == null ? Colouring.TYPE : Colouring.AGE;
    }

    /** Returns the colour of one of the frame's pixels. */
    public int colour(int column, int row, Palette palette) {
        int density = frame.density(column, row);
        return ages == null || density == 0
                ? palette.shadeOfState(frame.state(column, row), density)
                : palette.shadeOfAge(ages[row * frame.viewport().width() + column] - 1, density);
    }
}
