package org.lifeform.engine.internal.tiled;

import java.util.List;
import java.util.function.IntConsumer;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Piece;
import org.lifeform.pattern.internal.Region;

/**
 * Applies a board's edges to the tiles beside them. No tile exists beyond an edge. Instead, a tile beside a joined edge
 * is stepped with copies of the cells from across the join, which the {@link Board} locates.
 */
final class TileEdges {
    private final Board board;
    private final TileShape shape;
    private final TileMap tiles;

    /**
     * The rectangle that the board covers. In a direction with no edge, it extends further than any cell can travel.
     */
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

    /** Adds the cells from across joined edges to a tile's copy in a panel, whose top row is at {@code origin}. */
    void copyAcross(int tile, int firstRow, int endRow, int reach, long[] panel, int origin) {
        Region area = tiles.area(tile);
        if (!whole.contains(area.left(), area.top() + firstRow)) {
            return;
        }
        Region rows = new Region(area.left(), area.top() + firstRow, area.right(), area.top() + endRow);
        for (Piece piece : piecesAcross(rows, reach)) {
            piece.cells()
                    .forEachSquare(
                            shape.side(),
                            (tileX, tileY, part) -> copy(tiles.find(tileX, tileY), part, piece, area, panel, origin));
        }
    }

    /**
     * Copies cells of the tile {@code source}, across a join, to the panel's copy of the tile that covers {@code area}.
     */
    private void copy(int source, Region part, Piece piece, Region area, long[] panel, int origin) {
        long[] page = tiles.present().page(source);
        int from = tiles.present().offset(source) + Math.floorMod(part.top(), shape.side()) * shape.planes();
        long left = shape.tileOf(part.left()) * shape.side();
        long columns = columnsOf(part, left);
        for (long y = part.top(); y < part.bottom(); y++) {
            for (int plane = 0; plane < shape.planes(); plane++) {
                for (long rest = page[from++] & columns; rest != 0; rest &= rest - 1) {
                    long x = left - shape.halo() + Long.numberOfTrailingZeros(rest);
                    int word = (int) (piece.row(x, y) - area.top()) * shape.planes() + plane;
                    panel[origin + word * Kernel.LANES] |= 1L << piece.column(x, y) - area.left() + shape.halo();
                }
            }
        }
    }

    /** Clears the cells beyond the board's edges in some rows of a tile's copy, whose top row is at {@code origin}. */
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
        for (Piece piece : piecesAcross(tiles.area(tile), reach)) {
            piece.cells().forEachSquare(shape.side(), (tileX, tileY, part) -> visitor.accept(tiles.at(tileX, tileY)));
        }
    }

    /** Returns the pieces of the board that appear across its edges within {@code reach} cells of a rectangle. */
    private List<Piece> piecesAcross(Region area, int reach) {
        Region onBoard = new Region(
                area.left(),
                area.top(),
                Math.min(area.right(), whole.right()),
                Math.min(area.bottom(), whole.bottom()));
        List<Piece> pieces = board.pieces(onBoard.widened(reach));
        pieces.removeIf(
                piece -> whole.contains(piece.place().left(), piece.place().top()));
        return pieces;
    }

    /** Returns the bits that stand for a rectangle's columns, in the words of a tile whose own cells start at {@code left}. */
    private long columnsOf(Region region, long left) {
        long firstColumn = left - shape.halo();
        return Block.lowBits(region.right() - firstColumn) & ~Block.lowBits(region.left() - firstColumn);
    }
}
