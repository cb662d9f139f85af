package org.lifeform.pattern.internal;

import org.lifeform.pattern.Point;

/**
 * A rectangle of positions, which may lie beyond a joined edge, together with the cells on the board that those
 * positions stand for. The cells may be mirrored or turned relative to the positions.
 *
 * @param corner the cell on the board that the top-left position of {@code place} stands for
 * @param right the direction on the board that matches going right in {@code place}
 * @param down the direction on the board that matches going down in {@code place}
 */
public record Piece(Region place, Point corner, Point right, Point down) {
    public static final Point RIGHT = new Point(1, 0);
    public static final Point DOWN = new Point(0, 1);

    /** Returns the rectangle of the board's own cells that this piece stands for. */
    public Region cells() {
        long columns = place.right() - place.left() - 1;
        long rows = place.bottom() - place.top() - 1;
        long x = corner.x() + columns * right.x() + rows * down.x();
        long y = corner.y() + columns * right.y() + rows * down.y();
        return new Region(x, y, x + 1, y + 1).union(new Region(corner.x(), corner.y(), corner.x() + 1, corner.y() + 1));
    }

    /** Returns the column, perhaps beyond an edge, at which the board's cell (x, y) appears in this piece. */
    public long column(long x, long y) {
        return place.left() + (x - corner.x()) * right.x() + (y - corner.y()) * right.y();
    }

    /** Returns the row, perhaps beyond an edge, at which the board's cell (x, y) appears in this piece. */
    public long row(long x, long y) {
        return place.top() + (x - corner.x()) * down.x() + (y - corner.y()) * down.y();
    }
}
