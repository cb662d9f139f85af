package org.lifeform.kernel;

import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Program;

/**
 * The runnable form of a {@link Program}: code that advances cells under one rule. It works on panels, which are arrays
 * of rows of 64-bit words that {@link Packing} describes.
 */
public interface Code {
    /** Returns the name that the command line reports, such as {@code scalar} or {@code vector-256}. */
    String name();

    /**
     * Advances some rows of a panel by one generation.
     *
     * <p>The step also reads as many rows above and below the given rows as the rule's range. The array must have room
     * for twice that many rows on each side, and the rows just above the result may be overwritten.
     *
     * @param at the index of the first row's first word
     * @param rows how many rows to advance, which must be even for interleaved panels
     * @param lanes how many lanes must be advanced, counted from the first; the other lanes may be advanced too
     * @param across the distance in words from one interleaved panel to the next, or 1 for stacked words
     * @param to the index at which the result starts, which may be the first row of any panel that is read
     */
    void step(long[] cells, int at, int rows, int lanes, long[] scratch, int across, int to);

    /** Advances rows in place, in a panel whose words hold adjacent cells. */
    default void step(long[] cells, int at, int rows, int lanes, long[] scratch) {
        step(cells, at, rows, lanes, scratch, 0, at);
    }

    /**
     * Advances rows in place by several generations. Each generation needs as many extra rows above and below the given
     * rows as the rule's range, and those extra rows may be overwritten.
     *
     * @param range the rule's range
     * @param rowWords the number of words in a row
     */
    default void advance(
            long[] cells, int at, int rows, int lanes, long[] scratch, int generations, int range, int rowWords) {
        // Each generation needs fewer extra rows above and below than the one before.
        for (int extra = (generations - 1) * range; extra >= 0; extra -= range) {
            step(cells, at - extra * rowWords, rows + 2 * extra, lanes, scratch);
        }
    }
}
