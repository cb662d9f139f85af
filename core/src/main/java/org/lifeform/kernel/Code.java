package org.lifeform.kernel;

/**
 * A rule as runnable code. It works on <b>panels</b>: rows of {@link Kernel#LANES} words for each
 * plane, the word of a row, plane and lane being at {@code (row * planes + plane) * lanes + lane}. The lanes have
 * nothing to do with each other, and the cells above and below a cell are the same bit of the rows above and below.
 * There are two ways to find those beside it.
 *
 * <p>In <b>interleaved</b> panels they are the same bit of the same word in the panels beside it. Nothing is shifted and
 * every bit is a cell, which suits a board.
 *
 * <p>In a <b>strip</b>, a single lane, they are the next bits of the word. Only the middle of a strip, its <b>core</b>,
 * is its own: the {@link Kernel#halo} bits on either side are copies of its neighbours' cells. So a strip can run several
 * generations with no word from outside, while wrong cells creep in no further than the halo, which suits a tile.
 *
 * <pre>
 * bit 0    8                                               56      63
 *     halo | core: 48 cells                                | halo
 * </pre>
 */
public interface Code {
    /** The name that the command line reports. */
    String name();

    /**
     * Advances {@code rows} rows from the word {@code at} by one generation, in at least the first {@code lanes} lanes.
     * Panels lie {@code across} words apart, and the result goes to the word {@code to}, which may be the first row of
     * any of them. It uses the range's rows above and below; twice as many must exist, and those above the result are
     * left holding rubbish. For interleaved panels {@code rows} is even.
     */
    void step(long[] cells, int at, int rows, int lanes, long[] scratch, int across, int to);

    /** The same for strips, which are stepped in place. */
    default void step(long[] cells, int at, int rows, int lanes, long[] scratch) {
        step(cells, at, rows, lanes, scratch, 0, at);
    }
}
