package org.lifeform.engine.internal.bytes;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Point;
import org.lifeform.pattern.internal.SparseCells;

/** Cells a byte each, in square tiles that exist only where a cell is not empty. */
final class ByteTiles {
    final int side;
    private final Board board;
    private final Map<Point, byte[]> tiles = new HashMap<>();

    /** Receives {@code count} cells that lie in a row within one tile, and how far along the row asked for they start. */
    interface RunVisitor {
        void visit(Point first, int offset, int count);
    }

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

    /** Visits the cells that {@code length} places from (x, y) rightwards stand for, across any edge. */
    void forEachRun(long x, long y, int length, RunVisitor visitor) {
        boolean keepsDirection = board.edges() == Edges.DEAD || board.edges() == Edges.WRAP;
        int done = 0;
        while (done < length) {
            Point cell = board.locate(x + done, y);
            long count = (long) length - done;
            if (cell == null) {
                count = x + done < 0 && board.width() > 0 ? Math.min(count, -(x + done)) : count;
            } else {
                count = keepsDirection || board.contains(x + done, y)
                        ? Math.min(count, side - Math.floorMod(cell.x(), side))
                        : 1;
                if (board.width() > 0) {
                    count = Math.min(
                            count,
                            board.width()
                                    - Math.max(cell.x(), Math.floorMod(x + done, board.width())) * (count > 1 ? 1 : 0));
                }
                visitor.visit(cell, done, (int) count);
            }
            done += (int) count;
        }
    }

    void readRow(long x, long y, int length, byte[] row) {
        Arrays.fill(row, 0, length, (byte) 0);
        forEachRun(x, y, length, (first, offset, count) -> {
            byte[] cells = tiles.get(tileOf(first));
            if (cells != null) {
                System.arraycopy(cells, indexOf(first), row, offset, count);
            }
        });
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
