package org.lifeform.engine.internal.sums;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Piece;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;

/** Holds cells, a byte each, in square tiles. A tile exists only where some cell is not in state 0. */
final class ByteTiles {
    final int side;
    private final Board board;
    private final Map<Point, byte[]> tiles = new HashMap<>();

    ByteTiles(Board board, int side) {
        this.board = board;
        this.side = side;
    }

    int size() {
        return tiles.size();
    }

    Point tileOf(Point cell) {
        return new Point(Math.floorDiv(cell.x(), side), Math.floorDiv(cell.y(), side));
    }

    int indexOf(Point cell) {
        return Math.floorMod(cell.y(), side) * side + Math.floorMod(cell.x(), side);
    }

    byte[] writable(Point tile) {
        return tiles.computeIfAbsent(tile, unused -> new byte[side * side]);
    }

    void dropIfEmpty(Point tile, byte[] empty) {
        if (Arrays.equals(tiles.get(tile), empty)) {
            tiles.remove(tile);
        }
    }

    /** Copies a rectangle of cells, which may reach across the board's edges, to the top left of {@code window}. */
    void read(Region area, byte[][] window) {
        for (int row = 0; row < area.bottom() - area.top(); row++) {
            Arrays.fill(window[row], 0, (int) (area.right() - area.left()), (byte) 0);
        }
        for (Piece piece : board.pieces(area)) {
            piece.cells().forEachSquare(side, (tileX, tileY, part) -> {
                byte[] cells = tiles.get(new Point(tileX, tileY));
                // A row is copied whole, unless it appears mirrored or turned.
                int run = piece.right().equals(Piece.RIGHT) ? (int) (part.right() - part.left()) : 1;
                for (long y = part.top(); cells != null && y < part.bottom(); y++) {
                    for (long x = part.left(); x < part.right(); x += run) {
                        System.arraycopy(
                                cells,
                                indexOf(new Point(x, y)),
                                window[(int) (piece.row(x, y) - area.top())],
                                (int) (piece.column(x, y) - area.left()),
                                run);
                    }
                }
            });
        }
    }

    SparseCells toCells(int planes) {
        SparseCells.Builder blocks = new SparseCells.Builder(planes);
        tiles.forEach((tile, cells) -> {
            for (int y = 0; y < side; y += Block.SIDE) {
                for (int x = 0; x < side; x += Block.SIDE) {
                    blocks.addBlock(
                            tile.x() * side + x, tile.y() * side + y, Block.ofBytes(cells, y * side + x, side, planes));
                }
            }
        });
        return blocks.build();
    }
}
