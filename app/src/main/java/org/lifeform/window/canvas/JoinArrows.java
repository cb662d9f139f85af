package org.lifeform.window.canvas;

import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.math.BigInteger;
import java.util.Objects;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.picture.paint.PixelBox;
import org.lifeform.picture.paint.View;

/**
 * Draws arrows on a board's edges to show how they are joined. Two edges with the same kind of arrow are joined so that
 * their arrows point the same way.
 */
record JoinArrows(Graphics2D graphics, View view, Board board, float unit) {
    void paint() {
        long x = (board.width() - 1L) / 2;
        long y = (board.height() - 1L) / 2;
        paintPair(new Point(x, 0), new Point(x, -1), 1, 0, 1);
        paintPair(new Point(board.width() - 1L, y), new Point(board.width(), y), 0, 1, 2);
    }

    /**
     * Draws an arrow along a board's edge at the cell {@code inside}, and a matching arrow on the edge that is joined
     * to it.
     */
    private void paintPair(Point inside, Point beyond, int dx, int dy, int heads) {
        Point from = Objects.requireNonNull(board.locate(beyond.x(), beyond.y()));
        Point to = Objects.requireNonNull(board.locate(beyond.x() + dx, beyond.y() + dy));
        paintArrow(inside, dx, dy, heads);
        paintArrow(from, shortWay(to.x() - from.x()), shortWay(to.y() - from.y()), heads);
    }

    private static int shortWay(long distance) {
        return Math.abs(distance) > 1 ? -Long.signum(distance) : (int) distance;
    }

    private void paintArrow(Point cell, int dx, int dy, int heads) {
        PixelBox inside = view.of(board);
        float half = view.scale().cellSize() / 2f;
        float x = dx != 0
                ? view.startX(BigInteger.valueOf(cell.x())) + half
                : cell.x() == 0 ? inside.left() : inside.right();
        float y = dx == 0
                ? view.startY(BigInteger.valueOf(cell.y())) + half
                : cell.y() == 0 ? inside.top() : inside.bottom();
        float size = 7 * unit;
        for (int head = 0; head < heads; head++) {
            Path2D chevron = new Path2D.Float();
            chevron.moveTo(x - size * (dx + dy), y - size * (dy + dx));
            chevron.lineTo(x, y);
            chevron.lineTo(x - size * (dx - dy), y - size * (dy - dx));
            graphics.draw(chevron);
            x += size * dx;
            y += size * dy;
        }
    }
}
