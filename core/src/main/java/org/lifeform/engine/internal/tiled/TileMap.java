package org.lifeform.engine.internal.tiled;

import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;

/** The tiles that exist, each linked to its neighbours. */
final class TileMap {
    private final TileShape shape;
    private final Map<Tile.Key, Tile> tiles = new HashMap<>();
    private final Tile blank;

    TileMap(TileShape shape) {
        this.shape = shape;
        this.blank = newTile(new Tile.Key(0, 0));
    }

    private Tile newTile(Tile.Key key) {
        return new Tile(key, new long[shape.words()], new long[shape.words()]);
    }

    int size() {
        return tiles.size();
    }

    Collection<Tile> all() {
        return tiles.values();
    }

    /** The tile at a position, made if need be. */
    Tile at(Tile.Key key) {
        Tile tile = tiles.get(key);
        if (tile == null) {
            tile = newTile(key);
            tiles.put(key, tile);
            for (int direction = 0; direction < Tile.DIRECTIONS; direction++) {
                Tile neighbour = tiles.getOrDefault(key.towards(direction), blank);
                tile.around[direction] = neighbour;
                neighbour.around[8 - direction] = tile;
            }
        }
        return tile;
    }

    /** The tile beside another, made if need be. */
    Tile beside(Tile tile, int direction) {
        Tile neighbour = tile.around[direction];
        return neighbour != blank ? neighbour : at(tile.key.towards(direction));
    }

    /** Forgets the tiles that are empty at both times and not listed for the coming step. */
    void dropEmpty(long comingStep) {
        for (Iterator<Tile> each = tiles.values().iterator(); each.hasNext(); ) {
            Tile tile = each.next();
            if (tile.listedFor != comingStep && tile.isEmpty(0) && tile.isEmpty(1)) {
                each.remove();
                for (int direction = 0; direction < Tile.DIRECTIONS; direction++) {
                    tile.around[direction].around[8 - direction] = blank;
                }
            }
        }
    }

    /** Adds a block's cells at one of the two times. */
    void add(long x, long y, long[] block, int parity) {
        int side = shape.side();
        int planes = Math.min(shape.planes(), block.length / Block.SIDE);
        for (long tileY = shape.tileOf(y); tileY * side < y + Block.SIDE; tileY++) {
            int firstRow = (int) Math.max(0, tileY * side - y);
            int endRow = (int) Math.min(Block.SIDE, (tileY + 1) * side - y);
            int rowInTile = (int) (y - tileY * side);
            for (long tileX = shape.tileOf(x); tileX * side < x + Block.SIDE; tileX++) {
                int offset = (int) (x - tileX * side) + shape.halo();
                long shared = shape.core() & Block.shift(-1L, offset);
                long[] words = null;
                for (int plane = 0; plane < planes; plane++) {
                    for (int row = firstRow; row < endRow; row++) {
                        long bits = Long.rotateLeft(block[plane * Block.SIDE + row], offset) & shared;
                        if (bits != 0) {
                            words = words != null
                                    ? words
                                    : at(new Tile.Key(tileX, tileY)).wordsToChange(parity);
                            words[(rowInTile + row) * shape.planes() + plane] |= bits;
                        }
                    }
                }
            }
        }
    }

    Cells view(int parity) {
        return new TileCells(shape, tiles, parity);
    }

    /** Shares the tiles' words, which they copy before they next change them. */
    Cells snapshot(int parity) {
        Map<Tile.Key, Tile> kept = new HashMap<>();
        for (Tile tile : tiles.values()) {
            if (!tile.isEmpty(parity)) {
                long[] words = tile.lend(parity);
                kept.put(tile.key, new Tile(tile.key, words, words));
            }
        }
        return new TileCells(shape, kept, parity);
    }
}
