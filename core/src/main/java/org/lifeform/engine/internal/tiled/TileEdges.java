package org.lifeform.engine.internal.tiled;

import java.util.function.IntConsumer;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Region;

/**
 * What a board's edges mean for the tiles beside them. Tiles hold only cells of the board, and none exists beyond an edge.
 * Beyond a joined edge, a tile that is being stepped gets copies of the cells that the {@link Board} says lie there.
 */
final class TileEdges {
    private final Board board;
    private final TileShape shape;
    private final TileMap tiles;

    /** The board's cells. Where the board has no edge, this reaches further than any cell can. */
    private final Region whole;

    TileEdges(Board board, TileShape shape, TileMap tiles) {
        this.board = board;
        this.shape = shape;
        this.tiles = tiles;
        long far = 2 * Region.REACH;
        this.whole = new Region(
                board.width() == 0 ? -far : 0,
                board.height() == 0 ? -far : 0,
                board.width() == 0 ? far : board.width(),
                board.height() == 0 ? far : board.height());
    }

    boolean areJoined() {
        return board.edges() != Edges.DEAD;
    }

    /** Tells whether a tile or its halo reaches beyond an edge. */
    boolean areNear(int tile) {
        if (board.isPlane()) {
            return false;
        }
        Region window = tiles.area(tile).widened(shape.halo());
        return !whole.contains(window.left(), window.top()) || !whole.contains(window.right() - 1, window.bottom() - 1);
    }

    /** Adds the cells that lie across the joined edges to a lane of a panel, in which the tile's top row is at {@code origin}. */
    void copyAcross(int tile, int firstRow, int endRow, int reach, long[] panel, int origin) {
        Region area = tiles.area(tile);
        if (!whole.contains(area.left(), area.top() + firstRow)) {
            return;
        }
        Region rows = new Region(area.left(), area.top() + firstRow, area.right(), area.top() + endRow);
        forEachPartAcross(rows, reach, (tileX, tileY, part, dx, dy) -> {
            int source = tiles.find(tileX, tileY);
            long[] page = tiles.present().page(source);
            int from = tiles.present().offset(source) + (int) (part.top() - tileY * shape.side()) * shape.planes();
            int to = origin + (int) (part.top() + dy - area.top()) * shape.planes() * Kernel.LANES;
            long columns = columnsOf(part, tileX * shape.side());
            int shift = (int) (tileX * shape.side() + dx - area.left());
            for (int i = 0; i < (part.bottom() - part.top()) * shape.planes(); i++) {
                panel[to + i * Kernel.LANES] |= Long.rotateLeft(page[from + i] & columns, shift);
            }
        });
    }

    /** Clears the cells that lie beyond the edges, in some rows of a lane in which the tile's top row is at {@code origin}. */
    void clearBeyond(int tile, int firstRow, int endRow, long[] panel, int origin) {
        Region area = tiles.area(tile);
        long columns = columnsOf(whole, area.left());
        for (int row = firstRow; row < endRow; row++) {
            long kept = whole.contains(area.left(), area.top() + row) ? columns : 0;
            for (int plane = 0; plane < shape.planes(); plane++) {
                panel[origin + (row * shape.planes() + plane) * Kernel.LANES] &= kept;
            }
        }
    }

    /** Visits the tiles across the joined edges that a change in this tile can reach, and makes those that are missing. */
    void forEachTileAcross(int tile, int reach, IntConsumer visitor) {
        forEachPartAcross(
                tiles.area(tile), reach, (tileX, tileY, part, dx, dy) -> visitor.accept(tiles.at(tileX, tileY)));
    }

    /** Receives cells of one tile that also appear {@code dx} to the right and {@code dy} down. */
    private interface PartVisitor {
        void visit(long tileX, long tileY, Region part, long dx, long dy);
    }

    /** Visits what lies beyond the edges, within {@code reach} of those cells of a rectangle that are on the board. */
    private void forEachPartAcross(Region area, int reach, PartVisitor visitor) {
        Region onBoard = new Region(
                area.left(),
                area.top(),
                Math.min(area.right(), whole.right()),
                Math.min(area.bottom(), whole.bottom()));
        board.forEachPiece(onBoard.widened(reach), (piece, dx, dy) -> {
            if (dx != 0 || dy != 0) {
                piece.forEachSquare(shape.side(), (tileX, tileY, part) -> visitor.visit(tileX, tileY, part, dx, dy));
            }
        });
    }

    /** Returns the bits that stand for a rectangle's columns, in the words of a tile whose own cells start at {@code left}. */
    private long columnsOf(Region region, long left) {
        long firstColumn = left - shape.halo();
        return Block.lowBits(region.right() - firstColumn) & ~Block.lowBits(region.left() - firstColumn);
    }
}
