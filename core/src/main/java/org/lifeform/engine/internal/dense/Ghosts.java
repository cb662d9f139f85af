package org.lifeform.engine.internal.dense;

import java.util.Arrays;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Point;

/** Updates the ghost cells around a band, {@code depth} on each side, from the real cells that they copy. */
final class Ghosts {
    private Ghosts() {}

    /** Updates a band's ghost rows. They are read from other bands, so all bands need this before any is stepped. */
    static void renewRows(Layout layout, Grid grid, int band, int depth, int[] rowsOffBoard) {
        // The rows above band 0 are in the last band, one lane earlier. Lane 0 gets junk, which is replaced later.
        int above = band > 0 ? band - 1 : layout.bands - 1;
        int below = band < layout.bands - 1 ? band + 1 : 0;
        int fromAbove = grid.start(above) + layout.row(layout.sliceRows - depth) - (band > 0 ? 0 : 1);
        int fromBelow = grid.start(below) + layout.row(0) + (below > 0 ? 0 : 1);
        long[] words = grid.words(band);
        int toAbove = grid.start(band) + layout.row(-depth);
        int toBelow = grid.start(band) + layout.row(layout.sliceRows);
        int count = depth * layout.rowWords;
        for (int at = 0; at < layout.panels * layout.panelWords; at += layout.panelWords) {
            System.arraycopy(grid.words(above), fromAbove + at, words, toAbove + at, count);
            System.arraycopy(grid.words(below), fromBelow + at, words, toBelow + at, count);
        }
        for (int index : rowsOffBoard) {
            renewRowOffBoard(layout, grid, band, index);
        }
    }

    /** Returns the indices in a band's panels of the words up to {@code distance} rows above or below the board. */
    static int[] rowsOffBoard(Layout layout, int band, int distance) {
        int[] indices = new int[2 * distance * layout.lanes * layout.planes];
        int count = 0;
        for (int lane = 0; lane < layout.lanes; lane++) {
            for (int i = -distance; i < distance; i++) {
                long row = (i < 0 ? i : (long) layout.board.height() + i) - layout.top(band, lane);
                boolean held = row >= -layout.depth && row < layout.sliceRows + layout.depth;
                for (int plane = 0; held && plane < layout.planes; plane++) {
                    indices[count++] = layout.row((int) row) + plane * Kernel.LANES + lane;
                }
            }
        }
        return Arrays.copyOf(indices, count);
    }

    private static void renewRowOffBoard(Layout layout, Grid grid, int band, int index) {
        long offBoard = layout.top(band, index % Kernel.LANES) + index / layout.rowWords - layout.range - layout.depth;
        Point cell = layout.board.locate(0, offBoard);
        int y = cell == null ? 0 : (int) cell.y();
        long[] source = grid.words(layout.bandOf(y));
        int from = grid.index(0, y, index / Kernel.LANES % layout.planes);
        long[] words = grid.words(band);
        int to = grid.start(band) + index;
        for (int at = 0; at < layout.panels * layout.panelWords; at += layout.panelWords) {
            words[to + at] = cell == null ? 0 : source[from + at];
        }
    }

    /** Fills the ghost panels, and the columns beyond the board's edges. */
    static void renewColumns(Layout layout, Grid grid, int band, int depth) {
        long[] words = grid.words(band);
        int top = grid.start(band) + layout.row(-depth);
        int count = (layout.sliceRows + 2 * depth) * layout.rowWords;
        for (int i = -depth; i < depth; i++) {
            int panel = i < 0 ? i : layout.panels + i;
            int to = top + panel * layout.panelWords;
            System.arraycopy(words, top + Math.floorMod(panel, layout.panels) * layout.panelWords, words, to, count);
            rotate(words, to, to + count, Math.floorDiv(panel, layout.panels));
        }
        // On a torus whose width is a multiple of 64, rotating the bits has already wrapped the columns round.
        int width = layout.board.width();
        if (layout.board.wraps() && width % Long.SIZE != 0) {
            for (int i = -depth; i < depth; i++) {
                copyColumn(layout, words, top, count, depth, i < 0 ? i : width + i, Math.floorMod(i, width));
            }
        }
    }

    private static void rotate(long[] words, int from, int to, int down) {
        for (int i = from; i < to; i++) {
            words[i] = Long.rotateRight(words[i], down);
        }
    }

    /** Copies column {@code source} to column {@code x}, which is off the board, in every panel that has it. */
    private static void copyColumn(Layout layout, long[] words, int top, int count, int depth, int x, int source) {
        int from = top + source % layout.panels * layout.panelWords;
        int firstBit = Math.max(0, Math.floorDiv(x - depth, layout.panels));
        int lastBit = Math.min(Long.SIZE - 1, (x + depth) / layout.panels);
        for (int bit = firstBit; bit <= lastBit; bit++) {
            int to = top + (x - bit * layout.panels) * layout.panelWords;
            copyBit(words, from, source / layout.panels, to, bit, count);
        }
    }

    private static void copyBit(long[] words, int from, int fromBit, int to, int toBit, int count) {
        long bit = 1L << toBit;
        int distance = toBit - fromBit;
        for (int i = 0; i < count; i++) {
            words[to + i] ^= (words[to + i] ^ Long.rotateLeft(words[from + i], distance)) & bit;
        }
    }
}
