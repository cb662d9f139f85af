package org.lifeform.engine.internal.tiled;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;

/** One thread's panel, in which it steps up to eight tiles at once, one in each lane, with their halos around them. */
final class TileStepper {
    private static final int LANES = Kernel.LANES;

    /** The tiles that this thread's changes can reach. */
    final TileSet woken = new TileSet();

    private final TileShape shape;
    private final TileMap tiles;
    private final long[] panel;
    private final long[] scratch;

    /** The index in the panel of the tile's own first row. */
    private final int firstRow;

    /** The stepper uses {@link #words} words of {@code panels} from {@code start}. */
    TileStepper(TileShape shape, TileMap tiles, Kernel kernel, long[] panels, int start) {
        this.shape = shape;
        this.tiles = tiles;
        this.panel = panels;
        this.scratch = kernel.newScratch(Long.SIZE);
        this.firstRow = start + (shape.halo() + shape.range()) * shape.planes() * LANES;
    }

    static int words(TileShape shape) {
        return (Long.SIZE + 2 * shape.range()) * shape.planes() * LANES;
    }

    /**
     * Steps {@code count} listed tiles from the present over the past, and wakes the tiles in the directions where the
     * new words differ from the ones they replace. Directions in which there is no tile go to {@code unwoken}.
     */
    void step(Code code, int[] listed, int[] unwoken, int first, int count, int generations) {
        int reach = generations * shape.range();
        int border = reach * shape.planes();
        for (int lane = 0; lane < count; lane++) {
            gather(listed[first + lane], lane, border);
        }
        for (int depth = reach - shape.range(); depth >= 0; depth -= shape.range()) {
            code.step(panel, firstRow - depth * shape.planes() * LANES, shape.side() + 2 * depth, count, scratch);
        }
        for (int lane = 0; lane < count; lane++) {
            int tile = listed[first + lane];
            unwoken[first + lane] = wake(tile, scatter(tile, lane, reach));
        }
    }

    private void gather(int tile, int lane, int border) {
        int words = shape.words();
        gatherRows(tile, 0, words - border, border, firstRow + lane - border * LANES);
        gatherRows(tile, 3, 0, words, firstRow + lane);
        gatherRows(tile, 6, 0, border, firstRow + lane + words * LANES);
    }

    /** Joins {@code count} words, from word {@code from} on, of three tiles in a row. */
    private void gatherRows(int tile, int leftmost, int from, int count, int at) {
        TileWords present = tiles.present();
        int leftTile = tiles.neighbour(tile, leftmost);
        int middleTile = tiles.neighbour(tile, leftmost + 1);
        int rightTile = tiles.neighbour(tile, leftmost + 2);
        long[] left = present.page(leftTile);
        long[] middle = present.page(middleTile);
        long[] right = present.page(rightTile);
        int inLeft = present.offset(leftTile) + from;
        int inMiddle = present.offset(middleTile) + from;
        int inRight = present.offset(rightTile) + from;
        int side = shape.side();
        for (int i = 0; i < count; i++) {
            panel[at + i * LANES] = left[inLeft + i] >>> side | middle[inMiddle + i] | right[inRight + i] << side;
        }
    }

    /** Returns the directions that the changes can reach. */
    private int scatter(int tile, int lane, int reach) {
        long[] page = tiles.past().page(tile);
        int start = tiles.past().offset(tile);
        int at = firstRow + lane;
        int border = reach * shape.planes();
        int lowest = shape.words() - border;
        long top = scatterRows(page, start, border, at);
        long middle = scatterRows(page, start + border, lowest - border, at + border * LANES);
        long bottom = scatterRows(page, start + lowest, border, at + lowest * LANES);
        return shape.directions(top, top | middle | bottom, bottom, reach);
    }

    /** Returns the columns in which anything changed. */
    private long scatterRows(long[] page, int start, int count, int at) {
        long core = shape.core();
        long columns = 0;
        for (int i = 0; i < count; i++) {
            long word = panel[at + i * LANES] & core;
            columns |= word ^ page[start + i];
            page[start + i] = word;
        }
        return columns;
    }

    /** Returns those of the directions that have no tile, since only one thread at a time may make one. */
    private int wake(int tile, int directions) {
        int missing = 0;
        for (int rest = directions; rest != 0; rest &= rest - 1) {
            int neighbour = tiles.neighbour(tile, Integer.numberOfTrailingZeros(rest));
            if (neighbour == TileIndex.BLANK) {
                missing |= rest & -rest;
            } else {
                woken.add(neighbour);
            }
        }
        return missing;
    }
}
