package org.lifeform.engine.internal.dense;

import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.internal.Block;

/** Renews the ghost cells around a band from the cells that they stand for. */
final class Ghosts {
    private Ghosts() {}

    /** Copies {@code depth} rows above and below the band. Beyond a dead edge they are dead already. */
    static void copyRows(Layout layout, Grid grid, int band, int depth) {
        if (layout.board.wraps() || band > 0) {
            copyRows(layout, grid, band, -depth, 0);
        }
        copyRows(layout, grid, band, layout.rows(band), layout.rows(band) + depth);
    }

    private static void copyRows(Layout layout, Grid grid, int band, int from, int to) {
        int row = from;
        while (row < to) {
            int y = band * layout.bandRows + row;
            if (!layout.board.wraps() && (y < 0 || y >= layout.board.height())) {
                row++;
                continue;
            }
            y = Math.floorMod(y, layout.board.height());
            int source = y / layout.bandRows;
            int sourceRow = y % layout.bandRows;
            int run = Math.min(to - row, layout.rows(source) - sourceRow);
            for (int panel = 0; panel < layout.panels; panel++) {
                System.arraycopy(
                        grid.words(source),
                        grid.start(source) + layout.index(panel, sourceRow),
                        grid.words(band),
                        grid.start(band) + layout.index(panel, row),
                        run * layout.rowWords);
            }
            row += run;
        }
    }

    /** On a wrapped board, copies {@code depth} columns from each edge to beyond the other, ghost rows included. */
    static void copyColumns(Layout layout, Grid grid, int band, int depth) {
        copyColumns(layout, grid, band, depth, -depth);
        copyColumns(layout, grid, band, depth, layout.board.width());
    }

    private static void copyColumns(Layout layout, Grid grid, int band, int depth, int from) {
        long[] words = grid.words(band);
        int top = grid.start(band) - depth * layout.rowWords;
        int count = (layout.rows(band) + 2 * depth) * layout.planes;
        int x = from;
        while (x < from + depth) {
            int sourceX = Math.floorMod(x, layout.board.width());
            int sourceBit = (int) (sourceX - layout.column(layout.strip(sourceX)));
            int targetBit = (int) (x - layout.column(layout.strip(x)));
            int run = Math.min(
                    Math.min(from + depth - x, layout.board.width() - sourceX),
                    layout.halo + layout.core - Math.max(sourceBit, targetBit));
            long bits = Block.lowBits(run) << targetBit;
            int source = top + layout.stripIndex(layout.strip(sourceX));
            int target = top + layout.stripIndex(layout.strip(x));
            for (int i = 0; i < count * Kernel.LANES; i += Kernel.LANES) {
                words[target + i] ^=
                        (words[target + i] ^ Long.rotateLeft(words[source + i], targetBit - sourceBit)) & bits;
            }
            x += run;
        }
    }
}
