package org.lifeform.engine.internal.tiled;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Extent;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.StateSet;

/** Lets the cells in a set of tiles be read like those of any pattern, as blocks of 64 by 64. */
final class TileCells implements Cells {
    private final TileShape shape;
    private final TileIndex tiles;
    private final TileWords words;

    TileCells(TileShape shape, TileIndex tiles, TileWords words) {
        this.shape = shape;
        this.tiles = tiles;
        this.words = words;
    }

    @Override
    public int planes() {
        return shape.planes();
    }

    @Override
    public int stateAt(long x, long y) {
        int tile = tiles.find(shape.tileOf(x), shape.tileOf(y));
        int row = words.offset(tile) + Math.floorMod(y, shape.side()) * shape.planes();
        int state = 0;
        for (int plane = 0; plane < shape.planes(); plane++) {
            long word = words.page(tile)[row + plane];
            state |= (int) (word >>> (Math.floorMod(x, shape.side()) + shape.halo()) & 1) << plane;
        }
        return state;
    }

    @Override
    public BigInteger count(StateSet states) {
        long count = 0;
        for (int tile = 1; tile <= tiles.size(); tile++) {
            int start = words.offset(tile);
            count += states.count(words.page(tile), start, start + shape.words(), shape.planes());
        }
        return BigInteger.valueOf(count);
    }

    @Override
    public Optional<Bounds> bounds(StateSet states) {
        Extent extent = new Extent();
        int side = shape.side();
        // The newest tiles are visited first. They tend to be the outermost, so most other tiles can then be skipped.
        for (int tile = tiles.size(); tile > 0; tile--) {
            if (!extent.covers(tiles.x(tile) * side, tiles.y(tile) * side, side, side)) {
                extend(extent, tile, states);
            }
        }
        return extent.bounds();
    }

    private void extend(Extent extent, int tile, StateSet states) {
        for (int row = 0; row < shape.side(); row++) {
            long bits = states.select(words.page(tile), words.offset(tile) + row * shape.planes(), 1, shape.planes());
            extent.add(tiles.x(tile) * shape.side() - shape.halo(), tiles.y(tile) * shape.side() + row, bits);
        }
    }

    @Override
    public void forEachBlock(Region region, Block.Visitor visitor) {
        long[] block = new long[shape.planes() * Block.SIDE];
        double blocksInRegion =
                ((region.right() - region.left()) / 64.0 + 1) * ((region.bottom() - region.top()) / 64.0 + 1);
        if (blocksInRegion <= tiles.size()) {
            region.forEachSquare(Block.SIDE, (x, y, part) -> visit(x * Block.SIDE, y * Block.SIDE, block, visitor));
        } else {
            for (Point corner : occupiedBlocks(region)) {
                visit(corner.x(), corner.y(), block, visitor);
            }
        }
    }

    /** Lists the top-left corners of the region's blocks that may hold cells, in reading order. */
    private List<Point> occupiedBlocks(Region region) {
        Set<Point> corners = new HashSet<>();
        for (int tile = 1; tile <= tiles.size(); tile++) {
            long left = tiles.x(tile) * shape.side();
            long top = tiles.y(tile) * shape.side();
            if (region.meets(Block.start(left), Block.start(top), 2 * Block.SIDE) && !words.isEmpty(tile)) {
                new Region(left, top, left + shape.side(), top + shape.side())
                        .forEachSquare(Block.SIDE, (x, y, part) -> {
                            if (region.meets(x * Block.SIDE, y * Block.SIDE, Block.SIDE)) {
                                corners.add(new Point(x * Block.SIDE, y * Block.SIDE));
                            }
                        });
            }
        }
        List<Point> sorted = new ArrayList<>(corners);
        sorted.sort((a, b) -> a.y() != b.y() ? Long.compare(a.y(), b.y()) : Long.compare(a.x(), b.x()));
        return sorted;
    }

    private void visit(long x, long y, long[] block, Block.Visitor visitor) {
        int side = shape.side();
        boolean any = false;
        for (long tileY = shape.tileOf(y); tileY * side < y + Block.SIDE; tileY++) {
            for (long tileX = shape.tileOf(x); tileX * side < x + Block.SIDE; tileX++) {
                int tile = tiles.find(tileX, tileY);
                if (tile != TileIndex.BLANK) {
                    any = true;
                    draw(tile, (int) (tileX * side - x) - shape.halo(), (int) (tileY * side - y), block);
                }
            }
        }
        if (any) {
            visitor.visit(x, y, block);
            Arrays.fill(block, 0);
        }
    }

    /** Copies a tile into a block, with bit 0 of its words at {@code column} and its first row at {@code top}. */
    private void draw(int tile, int column, int top, long[] block) {
        long[] page = words.page(tile);
        int start = words.offset(tile);
        long inBlock = Block.shift(-1L, column);
        int planes = shape.planes();
        for (int plane = 0; plane < planes; plane++) {
            for (int row = Math.max(0, top); row < Math.min(Block.SIDE, top + shape.side()); row++) {
                block[plane * Block.SIDE + row] |=
                        Long.rotateLeft(page[start + (row - top) * planes + plane], column) & inBlock;
            }
        }
    }
}
