package org.lifeform.kernel;

import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Program;

/** A {@link Program} in a form that this machine can run. {@link Packing} describes the panels that it works on. */
public interface Code {
    /** Returns the name that the command line reports, such as {@code scalar} or {@code vector-256}. */
    String name();

    /**
     * Advances some rows of a panel by one generation.
     *
     * <p>It reads as many rows above and below them as the rule's range. Twice that many must exist, and the ones above
     * the result may be overwritten.
     *
     * @param at the index of the first row's first word
     * @param rows how many rows to advance, which must be even for interleaved panels
     * @param lanes how many lanes must be advanced, counted from the first; others may be too
     * @param across the distance in words from one interleaved panel to the next
     * @param to the index at which the result starts, which may be the first row of any panel that is read
     */
    void step(long[] cells, int at, int rows, int lanes, long[] scratch, int across, int to);

    /** Advances rows in place, in a panel whose words hold adjacent cells. */
    default void step(long[] cells, int at, int rows, int lanes, long[] scratch) {
        step(cells, at, rows, lanes, scratch, 0, at);
    }

    /**
     * Advances rows in place by several generations. For each generation it reads as many more rows above and below them
     * as the rule's range, and it may overwrite those.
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
