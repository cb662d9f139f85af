package org.lifeform.engine.internal.dense;

import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.internal.Block;
import org.lifeform.rule.Rule;

/**
 * Where a board's cells lie in memory: on a large board, 1.1 to 1.5 bits a cell and plane.
 *
 * <p>Columns are dealt out to interleaved panels (see {@link org.lifeform.kernel.Code}) like cards: column x is bit
 * {@code x / panels} of panel {@code x % panels}. Rows are cut into <b>slices</b>, and a <b>band</b>, which is one
 * thread's task, has a slice in each lane: slice s is lane {@code s / bands} of band {@code s % bands}.
 *
 * <pre>
 * columns, 3 panels   bit 0  1  2 ...     slices, 2 bands   lane 0  1  2 ...
 *       ghost panel -1   -1  2  5                      band 0    0  2  4
 *             panel  0    0  3  6                      band 1    1  3  5
 *             panel  1    1  4  7
 *             panel  2    2  5  8
 *       ghost panel  3    3  6  9
 * </pre>
 *
 * <p><b>Ghosts</b>, up to {@link #depth} of them on every side, let a band run several generations alone: panels that
 * carry the dealing on, and rows that are copies of the slices above and below.
 *
 * <p>Panels lie in <b>slots</b>. A new generation's panel replaces the furthest one that it was made from, so a band
 * drifts along its slots in one sweep, and back in the next. The grid knows where panel 0 has got to.
 */
final class Layout {
    /** Rows for one plane. Fewer make more ghosts, and more put the panels of a sweep out of the second-level cache. */
    private static final int USUAL_SLICE_ROWS = 512;

    /** No further band is made, for another thread or for more planes, if its slices would be lower than this. */
    private static final int LOW_SLICE_ROWS = 32;

    private static final int LEAST_SLICE_ROWS = 6;

    /** By this depth a board too large for any cache runs as fast as one that fits. */
    private static final int MOST_DEPTH = 16;

    /** Ghosts are stepped too, so there is one on each side for no fewer than this many panels or rows. */
    private static final int OWN_PER_GHOST = 16;

    /** The most words in one array, which holds whole bands. */
    static final int SLAB_WORDS = 1 << 30;

    final Board board;
    final int planes;
    final int range;
    final int panels;
    final int bands;

    /** An even number, as the kernel wants. */
    final int sliceRows;

    /** The lanes in use, which are fewer than a panel has on a low board. */
    final int lanes;

    /** A multiple of the range, and no more than a slice's rows. */
    final int depth;

    final int rowWords;
    final int panelWords;

    Layout(Board board, Rule rule, int threads) {
        this.board = board;
        this.planes = rule.planes();
        this.range = rule.range();
        this.panels = ceilDiv(board.width(), Long.SIZE);
        this.rowWords = planes * Kernel.LANES;
        int usual = Math.max(2 * LOW_SLICE_ROWS, USUAL_SLICE_ROWS / planes);
        int fewestBands = ceilDiv(board.height(), Kernel.LANES * usual);
        int mostBands = Math.max(1, board.height() / (Kernel.LANES * LOW_SLICE_ROWS));
        int wantedBands = Math.min(mostBands, ceilDiv(fewestBands, threads) * threads);
        int wantedRows = Math.max(
                Math.min(LEAST_SLICE_ROWS, board.height()), ceilDiv(board.height(), Kernel.LANES * wantedBands));

        // On a very wide board even one band must be low to fit an array.
        int fittingRows = SLAB_WORDS / rowWords / (panels + 3 * MOST_DEPTH + 1) - 2 * MOST_DEPTH - range - 1;
        this.sliceRows = 2 * ceilDiv(Math.max(range, Math.min(wantedRows, fittingRows)), 2);
        int slices = ceilDiv(board.height(), sliceRows);
        this.bands = ceilDiv(slices, Kernel.LANES);
        this.lanes = ceilDiv(slices, bands);
        int affordable = Math.min(board.isTwisted() ? 0 : MOST_DEPTH, Math.min(panels, sliceRows) / OWN_PER_GHOST);
        this.depth = range * Math.max(1, affordable / range);
        this.panelWords = (sliceRows + 2 * depth + range) * rowWords;
    }

    static int ceilDiv(int dividend, int divisor) {
        return (dividend - 1) / divisor + 1;
    }

    /** The slots are the panels, their ghosts, and room to drift. */
    long bandWords() {
        return (long) (panels + 3 * depth) * panelWords + spareWords();
    }

    /** The kernel touches rows beyond the ghosts. Those below a panel are the next one's, or these after the last. */
    private int spareWords() {
        return range * rowWords;
    }

    /** Within a panel, the index of a row, where the slices' own first is 0. */
    int row(int row) {
        return (range + depth + row) * rowWords;
    }

    /** The board row of a slice's first. */
    long top(int band, int lane) {
        return ((long) lane * bands + band) * sliceRows;
    }

    /** How many of a slice's rows are on the board. */
    int rowsOnBoard(int band, int lane) {
        return (int) Math.max(0, Math.min(sliceRows, board.height() - top(band, lane)));
    }

    /** The band that owns a board row. */
    int bandOf(int y) {
        return y / sliceRows % bands;
    }

    /** Within a panel of its band, the index of a board row's first plane. */
    int indexOf(int y) {
        return row(y % sliceRows) + y / sliceRows / bands;
    }

    /** Tells whether a panel, which may be a ghost, has a column beyond a dead edge and within range of it. */
    boolean hasDeadColumns(int panel) {
        return board.edges() == Edges.DEAD
                && ((panel < 0 && panel >= -range) || Math.floorMod(panel - board.width(), panels) < range);
    }

    /** The bits of a panel, which may be a ghost, that stand for columns before {@code x}. */
    private long bitsBefore(int panel, long x) {
        return Block.lowBits(Math.floorDiv(x - 1 - panel, panels) + 1);
    }

    /** The bits of a panel that stand for columns of the board. */
    long onBoard(int panel) {
        return bitsBefore(panel, board.width()) & ~bitsBefore(panel, 0);
    }
}
