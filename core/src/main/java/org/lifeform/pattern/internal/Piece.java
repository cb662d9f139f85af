package org.lifeform.pattern.internal;

import org.lifeform.pattern.Point;

/**
 * A rectangle of a board's cells, and a place where they are seen from the board. Beyond a joined edge that place differs
 * from their own, and they may appear mirrored or turned.
 *
 * @param corner the cell that is seen at the top left of {@code place}
 * @param right the move on the board that is seen as one cell to the right
 * @param down the move on the board that is seen as one cell down
 */
public record Piece(Region place, Point corner, Point right, Point down) {
    public static final Point RIGHT = new Point(1, 0);
    public static final Point DOWN = new Point(0, 1);

    /** Returns the cells on the board. */
    public Region cells() {
        long columns = place.right() - place.left() - 1;
        long rows = place.bottom() - place.top() - 1;
        long x = corner.x() + columns * right.x() + rows * down.x();
        long y = corner.y() + columns * right.y() + rows * down.y();
        return new Region(x, y, x + 1, y + 1).union(new Region(corner.x(), corner.y(), corner.x() + 1, corner.y() + 1));
    }

    /** Returns the column in which a cell of the board is seen. */
    public long column(long x, long y) {
        return place.left() + (x - corner.x()) * right.x() + (y - corner.y()) * right.y();
    }

    /** Returns the row in which a cell of the board is seen. */
    public long row(long x, long y) {
        return place.top() + (x - corner.x()) * down.x() + (y - corner.y()) * down.y();
    }
}
