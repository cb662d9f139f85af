package org.lifeform.engine.internal.dense;

import java.util.Objects;
import java.util.stream.LongStream;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Point;

/**
 * Copies, one by one, the ghost cells of a band that lie beyond a mirrored or shifted edge. They serve for one
 * generation only, because stepping a mirror image gives wrong cells under a rule that is not symmetric.
 */
final class Seams {
    /** Three numbers for each bit to copy: the band that it comes from, its place there, and its place in this band. */
    private final long[] links;

    private final byte[] bits;

    Seams(Layout layout, int band) {
        LongStream.Builder found = LongStream.builder();
        int range = layout.range;
        int width = layout.board.width();
        for (int lane = 0; lane < layout.lanes; lane++) {
            for (int row = -range; row < layout.sliceRows + range; row++) {
                long y = layout.top(band, lane) + row;
                boolean onBoard = layout.board.contains(0, y);
                for (int x = -range;
                        x < width + range && y < (long) layout.board.height() + range;
                        x = onBoard && x == -1 ? width : x + 1) {
                    link(layout, x, layout.row(row) + lane, Objects.requireNonNull(layout.board.locate(x, y)), found);
                }
            }
        }
        links = found.build().toArray();
        bits = new byte[links.length / 3];
    }

    /** Records which real cell a ghost cell copies. A ghost cell that is stored in two panels is recorded for both. */
    private static void link(Layout layout, int x, int inPanel, Point cell, LongStream.Builder found) {
        long from = cell.x() % layout.panels * layout.panelWords + layout.indexOf((int) cell.y());
        int lastBit = Math.min(Long.SIZE - 1, (x + layout.range) / layout.panels);
        for (int bit = Math.max(0, Math.floorDiv(x - layout.range, layout.panels)); bit <= lastBit; bit++) {
            long to = (long) (x - bit * layout.panels) * layout.panelWords + inPanel;
            for (int plane = 0; plane < layout.planes; plane++) {
                found.add(layout.bandOf((int) cell.y()))
                        .add((from + (long) plane * Kernel.LANES) * Long.SIZE + cell.x() / layout.panels)
                        .add((to + (long) plane * Kernel.LANES) * Long.SIZE + bit);
            }
        }
    }

    /** Reads the real cells that the ghost cells copy. All bands must do this before any band is stepped. */
    void read(Grid grid) {
        int band = -1;
        long[] words = {};
        int start = 0;
        for (int i = 0; i < bits.length; i++) {
            if (links[3 * i] != band) {
                band = (int) links[3 * i];
                words = grid.words(band);
                start = grid.start(band);
            }
            long from = links[3 * i + 1];
            bits[i] = (byte) (words[start + (int) (from >> 6)] >>> from & 1);
        }
    }

    void write(long[] words, int start) {
        for (int i = 0; i < bits.length; i++) {
            long to = links[3 * i + 2];
            int word = start + (int) (to >> 6);
            words[word] = words[word] & ~(1L << to) | (long) bits[i] << to;
        }
    }
}
