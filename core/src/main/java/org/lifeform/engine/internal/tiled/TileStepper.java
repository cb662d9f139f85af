package org.lifeform.engine.internal.tiled;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;

/** One thread's panel, in which it steps up to eight tiles at once, one in each lane, with their halos around them. */
final class TileStepper {
    private static final int LANES = Kernel.LANES;

    private final TileShape shape;
    private final long[] panel;
    private final long[] scratch;

    /** The columns that changed in a tile's top border, its middle and its bottom border. */
    private final long[] changed = new long[3];

    /** The index in the panel of the tile's own first row. */
    private final int firstRow;

    /** The stepper uses {@link #words} words of {@code panels} from {@code start}. */
    TileStepper(TileShape shape, Kernel kernel, long[] panels, int start) {
        this.shape = shape;
        this.panel = panels;
        this.scratch = kernel.newScratch(Long.SIZE);
        this.firstRow = start + (shape.halo() + shape.range()) * shape.planes() * LANES;
    }

    static int words(TileShape shape) {
        return (Long.SIZE + 2 * shape.range()) * shape.planes() * LANES;
    }

    /**
     * Steps {@code count} tiles from their words of one parity into those of the other, and notes for each in which
     * directions the new words differ from the ones they replace.
     */
    void step(Code code, Tile[] tiles, int[] changes, int first, int count, int parity, int generations) {
        int reach = generations * shape.range();
        prefetch(tiles, first, count);
        for (int lane = 0; lane < count; lane++) {
            gather(tiles[first + lane].around, lane, parity, reach);
        }
        for (int depth = reach - shape.range(); depth >= 0; depth -= shape.range()) {
            code.step(panel, firstRow - depth * shape.planes() * LANES, shape.side() + 2 * depth, count, scratch);
        }
        for (int lane = 0; lane < count; lane++) {
            Tile tile = tiles[first + lane];
            changes[first + lane] =
                    scatter(tile.wordsToChange(1 - parity), lane, reach) | (tile.mustStepAgain ? 1 << Tile.SELF : 0);
            tile.mustStepAgain = false;
        }
    }

    /** Touches every cache line of the tiles in one short loop, so that the misses overlap. */
    private void prefetch(Tile[] tiles, int first, int count) {
        long read = 0;
        for (int i = 0; i < shape.words(); i += 8) {
            for (int t = first; t < first + count; t++) {
                read += tiles[t].words(0)[i] + tiles[t].words(1)[i];
            }
        }
        changed[0] = read;
    }

    private void gather(Tile[] around, int lane, int parity, int reach) {
        int words = shape.words();
        int border = reach * shape.planes();
        for (int row = 0; row < 3; row++) {
            gatherRows(
                    around,
                    3 * row,
                    parity,
                    row == 0 ? words - border : 0,
                    row == 2 ? border : words,
                    firstRow + lane + (row - 1) * words * LANES);
        }
    }

    private void gatherRows(Tile[] around, int leftmost, int parity, int from, int to, int at) {
        long[] left = around[leftmost].words(parity);
        long[] middle = around[leftmost + 1].words(parity);
        long[] right = around[leftmost + 2].words(parity);
        int side = shape.side();

        for (int i = from; i < to; i++) {
            panel[at + i * LANES] = left[i] >>> side | middle[i] | right[i] << side;
        }
    }

    private int scatter(long[] words, int lane, int reach) {
        int border = reach * shape.planes();
        for (int part = 0; part < 3; part++) {
            int from = part == 0 ? 0 : part == 1 ? border : words.length - border;
            int to = part == 0 ? border : part == 1 ? words.length - border : words.length;
            changed[part] = scatterRows(words, from, to, firstRow + lane);
        }
        return shape.directions(changed[0], changed[0] | changed[1] | changed[2], changed[2], reach);
    }

    /** Returns the columns in which anything changed. */
    private long scatterRows(long[] words, int from, int to, int at) {
        long core = shape.core();
        long columns = 0;
        for (int i = from; i < to; i++) {
            long word = panel[at + i * LANES] & core;
            columns |= word ^ words[i];
            words[i] = word;
        }
        return columns;
    }
}
