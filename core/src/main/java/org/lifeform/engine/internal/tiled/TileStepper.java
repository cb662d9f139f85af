package org.lifeform.engine.internal.tiled;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;

/** One thread's panel, in which it steps up to eight tiles at once, one in each lane, with their halos around them. */
final class TileStepper {
    private static final int LANES = Kernel.LANES;

    private final TileShape shape;
    private final long[] panel;
    private final long[] scratch;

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

    private void gather(Tile[] around, int lane, int parity, int reach) {
        int words = shape.words();
        int border = reach * shape.planes();
        gatherRows(around, 0, parity, words - border, words, firstRow + lane - words * LANES);
        gatherRows(around, 3, parity, 0, words, firstRow + lane);
        gatherRows(around, 6, parity, 0, border, firstRow + lane + words * LANES);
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
        long top = scatterRows(words, 0, border, firstRow + lane);
        long middle = scatterRows(words, border, words.length - border, firstRow + lane);
        long bottom = scatterRows(words, words.length - border, words.length, firstRow + lane);
        return shape.directions(top, top | middle | bottom, bottom, reach);
    }

    /** Returns the columns in which anything changed. */
    private long scatterRows(long[] words, int from, int to, int at) {
        long core = shape.core();
        long changed = 0;
        for (int i = from; i < to; i++) {
            long word = panel[at + i * LANES] & core;
            changed |= word ^ words[i];
            words[i] = word;
        }
        return changed;
    }
}
