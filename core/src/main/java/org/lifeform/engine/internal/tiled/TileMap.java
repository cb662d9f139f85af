package org.lifeform.engine.internal.tiled;

import java.util.Arrays;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Region;

/**
 * The tiles that exist, each linked to its neighbours. Every tile holds its cells twice: as they are now (the present),
 * and as they were one step ago (the past).
 *
 * <p>The nine directions from a tile are numbered in reading order, so that 4 is the tile itself and 8 - d is opposite
 * d.
 */
final class TileMap {
    static final int DIRECTIONS = 9;
    static final int EVERY_DIRECTION = (1 << DIRECTIONS) - 1;

    private final TileShape shape;
    private final Board board;
    private TileIndex index = new TileIndex();
    private TileWords present;
    private TileWords past;
    private boolean nearsReach;

    /** For each tile, its neighbour in each direction, or the blank tile where it has none. */
    private int[] links = new int[16 * DIRECTIONS];

    TileMap(TileShape shape, Board board) {
        this.board = board;
        this.shape = shape;
        this.present = new TileWords(shape);
        this.past = new TileWords(shape);
    }

    /** Returns the count of tiles, which is also the highest tile number. */
    int size() {
        return index.size();
    }

    TileWords present() {
        return present;
    }

    /** Tells whether one more step could take cells further from the origin than coordinates can express. */
    boolean nearsReach() {
        return nearsReach;
    }

    /** Returns the cells as they were one step ago. The next step writes its results over them. */
    TileWords past() {
        return past;
    }

    void clearPast() {
        past.clear();
        past.makeRoomFor(size());
    }

    /** Frees the copy of the cells from one step ago. Call {@link #clearPast} before the next step. */
    void releasePast() {
        past.keepUpTo(TileIndex.BLANK);
    }

    void swapTimes() {
        TileWords future = past;
        past = present;
        present = future;
    }

    /** Returns the tile beside another, or the blank tile if there is none. */
    int neighbour(int tile, int direction) {
        return links[tile * DIRECTIONS + direction];
    }

    /** Returns the tile beside another, and makes it if need be. Beyond the board's edge it is the blank tile. */
    int beside(int tile, int direction) {
        int neighbour = neighbour(tile, direction);
        long x = index.x(tile) + direction % 3 - 1;
        long y = index.y(tile) + direction / 3 - 1;
        return neighbour == TileIndex.BLANK && board.contains(x * shape.side(), y * shape.side())
                ? make(x, y)
                : neighbour;
    }

    /** Returns the cells that a tile covers, some of which may lie beyond the board's right or bottom edge. */
    Region area(int tile) {
        long left = index.x(tile) * shape.side();
        long top = index.y(tile) * shape.side();
        return new Region(left, top, left + shape.side(), top + shape.side());
    }

    /** Returns the tile at a position, or the blank tile if there is none. */
    int find(long x, long y) {
        return index.find(x, y);
    }

    /** Returns the tile at a position, and makes it if need be. */
    int at(long x, long y) {
        int tile = index.find(x, y);
        return tile != TileIndex.BLANK ? tile : make(x, y);
    }

    private int make(long x, long y) {
        nearsReach |= Math.max(Math.abs(x), Math.abs(y)) >= Region.REACH / shape.side() - 2;
        int tile = size() + 1;
        present.makeRoomFor(tile);
        past.makeRoomFor(tile);
        if (tile * DIRECTIONS == links.length) {
            links = Arrays.copyOf(links, (tile + tile / 2) * DIRECTIONS);
        }
        index.add(x, y);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int neighbour = index.find(x + direction % 3 - 1, y + direction / 3 - 1);
            links[tile * DIRECTIONS + direction] = neighbour;
            links[neighbour * DIRECTIONS + 8 - direction] = tile;
        }
        return tile;
    }

    /**
     * Drops tiles that are empty now and a step ago and not {@code awake}. Returns each old tile's new number, or 0.
     */
    int[] dropEmpty(TileSet awake) {
        past.makeRoomFor(size());
        TileIndex kept = new TileIndex();
        int[] numbers = new int[size() + 1];
        for (int tile = 1; tile <= size(); tile++) {
            if (awake.has(tile) || !present.isEmpty(tile) || !past.isEmpty(tile)) {
                numbers[tile] = kept.add(index.x(tile), index.y(tile));
            }
        }
        for (int tile = 1; tile <= size(); tile++) {
            if (numbers[tile] != TileIndex.BLANK) {
                move(tile, numbers);
            }
        }
        index = kept;
        present.keepUpTo(size());
        past.keepUpTo(size());
        return numbers;
    }

    private void move(int tile, int[] numbers) {
        int to = numbers[tile];
        if (to != tile) {
            present.copy(tile, present, to);
            past.copy(tile, past, to);
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            links[to * DIRECTIONS + direction] = numbers[neighbour(tile, direction)];
        }
    }

    /** Adds a block of 64 by 64 cells to the current generation. */
    void add(long x, long y, long[] block) {
        int side = shape.side();
        new Region(x, y, x + Block.SIDE, y + Block.SIDE)
                .forEachSquare(
                        side,
                        (tileX, tileY, part) ->
                                addPart(block, tileX, tileY, (int) (x - tileX * side) + shape.halo(), (int)
                                        (y - tileY * side)));
    }

    /**
     * Copies a block's overlap with one tile. The block's corner is at bit {@code column} of the tile's row {@code
     * top}.
     */
    private void addPart(long[] block, long tileX, long tileY, int column, int top) {
        int planes = shape.planes();
        int firstRow = Math.max(0, -top);
        int endRow = Math.min(Block.SIDE, shape.side() - top);
        long shared = Long.rotateRight(shape.core() & Block.shift(-1L, column), column);
        for (int plane = 0; plane < Math.min(planes, block.length / Block.SIDE); plane++) {
            int from = plane * Block.SIDE + firstRow;
            int to = plane * Block.SIDE + endRow;
            while (from < to && (block[from] & shared) == 0) {
                from++;
            }
            if (from < to) {
                int tile = at(tileX, tileY);
                long[] page = present.page(tile);
                int at = present.offset(tile) + (top + from - plane * Block.SIDE) * planes + plane;
                for (; from < to; from++, at += planes) {
                    page[at] |= Long.rotateLeft(block[from] & shared, column);
                }
            }
        }
    }

    Cells view() {
        return new TileCells(shape, index, present);
    }

    Cells snapshot() {
        TileIndex occupied = new TileIndex();
        TileWords copies = new TileWords(shape);
        for (int tile = 1; tile <= size(); tile++) {
            if (!present.isEmpty(tile)) {
                int copy = occupied.add(index.x(tile), index.y(tile));
                copies.makeRoomFor(copy);
                present.copy(tile, copies, copy);
            }
        }
        return new TileCells(shape, occupied, copies);
    }
}
