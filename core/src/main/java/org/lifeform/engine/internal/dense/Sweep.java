package org.lifeform.engine.internal.dense;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;

/**
 * Takes a band through several generations in one trip from its first panel to its last. Each generation follows a few
 * panels behind the one before, so a panel comes from main memory once, and is in the cache for the other generations.
 */
final class Sweep {
    private final Layout layout;
    private final long[] scratch;

    Sweep(Layout layout, Kernel kernel) {
        this.layout = layout;
        this.scratch = kernel.newScratch(layout.sliceRows + 2 * layout.depth);
    }

    /**
     * Advances a band by {@code |drift| / range} generations, each of which moves its panels {@code range} places in
     * memory. The words at the indices {@code deadRows} lie beyond a dead edge, and are cleared in every generation.
     */
    void run(Code code, Grid grid, int band, int drift, int[] deadRows) {
        int range = layout.range;
        int depth = Math.abs(drift);
        int direction = drift < 0 ? 1 : -1;
        int firstPanel = drift < 0 ? -depth : layout.panels - 1 + depth;
        int slots = layout.panels + 2 * depth;
        long[] words = grid.words(band);
        int start = grid.start(band);
        for (int i = 0; i < slots; i++) {
            keepColumnsDead(words, start + (i - depth) * layout.panelWords, i - depth);
        }
        for (int front = 0; front < slots; front++) {
            // Each later generation is computed over a narrower border of ghost cells.
            for (int used = range; used <= depth && 2 * used <= front; used += range) {
                int slot = firstPanel + direction * (front - 2 * used);
                stepPanel(code, words, start + slot * layout.panelWords, direction, depth - used, deadRows);
                keepColumnsDead(words, start + slot * layout.panelWords, slot + direction * used);
            }
        }
    }

    private void stepPanel(Code code, long[] words, int slot, int direction, int ghostRows, int[] deadRows) {
        int to = slot + layout.row(-ghostRows);
        int at = to + direction * layout.range * layout.panelWords;
        code.step(words, at, layout.sliceRows + 2 * ghostRows, layout.lanes, scratch, layout.panelWords, to);
        for (int index : deadRows) {
            words[slot + index] = 0;
        }
    }

    /** Clears a panel's columns beyond a dead edge, if any is near enough to affect the board. */
    private void keepColumnsDead(long[] words, int slot, int panel) {
        if (layout.hasDeadColumns(panel)) {
            long onBoard = layout.onBoard(panel);
            int end = slot + layout.panelWords;
            for (int i = slot; i < end; i++) {
                words[i] &= onBoard;
            }
        }
    }
}
