package org.lifeform.engine.internal.dense;

import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.internal.Block;
import org.lifeform.rule.Rule;

/**
 * Where a board's cells lie in memory: on a large board, 1.1 to 1.5 bits a cell and plane.
 *
 * <p>Columns are dealt out to interleaved panels (see {@link org.lifeform.kernel.program.Packing}) like cards: column x is bit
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
 * <p><b>Ghost cells</b>, up to {@link #depth} of them on every side, let a band run several generations alone: panels that
 * continue the sequence of columns, and rows that are copies of the slices above and below.
 *
 * <p>The places in memory for panels are called <b>slots</b>. To save memory, each new panel is written over an old panel
 * that is no longer needed. So the panels <b>drift</b> along the slots in one sweep, and back in the next.
 */
final class Layout {
    /**
     * The usual number of rows in a slice under a two-state rule. With fewer rows, more of the work goes on ghost
     * cells. With more rows, the panels being stepped overflow the processor's cache.
     */
    private static final int USUAL_SLICE_ROWS = 512;

    /** The board is not cut into more bands if their slices would have fewer rows than this. */
    private static final int LOW_SLICE_ROWS = 32;

    private static final int LEAST_SLICE_ROWS = 6;

    /**
     * The greatest depth of ghost cells. At this depth, a board too large for the cache runs as fast as a small one.
     */
    private static final int MOST_DEPTH = 16;

    /** Ghost cells must be stepped too, so a side gets only one ghost row or panel for this many real ones. */
    private static final int OWN_PER_GHOST = 16;

    /** The most words in one of the arrays that store the board. A band is never split between arrays. */
    static final int SLAB_WORDS = 1 << 30;

    final Board board;
    final int planes;
    final int range;
    final int panels;
    final int bands;

    /** The rows in a slice, which the kernel needs to be an even number. */
    final int sliceRows;

    /** How many of a panel's eight lanes are in use. A board with few rows does not fill them all. */
    final int lanes;

    /** How many ghost cells lie on each side. It is a multiple of the rule's range, and no more than a slice's rows. */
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

        // A band must fit in one array, which on a very wide board limits the number of its rows.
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

    /** Returns the words in a band: its panels, ghost panels, room to move them, and rows that the kernel overruns. */
    long bandWords() {
        return (long) (panels + 3 * depth) * panelWords + (long) range * rowWords;
    }

    /** Returns the index of a row within a panel. Row 0 is the slice's first, and ghost rows above it are negative. */
    int row(int row) {
        return (range + depth + row) * rowWords;
    }

    /** Returns the row of the board at which a slice starts. */
    long top(int band, int lane) {
        return ((long) lane * bands + band) * sliceRows;
    }

    /** Counts the rows of a slice that are on the board. */
    int rowsOnBoard(int band, int lane) {
        return (int) Math.max(0, Math.min(sliceRows, board.height() - top(band, lane)));
    }

    /** Returns the band that holds a row of the board. */
    int bandOf(int y) {
        return y / sliceRows % bands;
    }

    /** Returns the index of a board row's first word, within a panel of its band. */
    int indexOf(int y) {
        return row(y % sliceRows) + y / sliceRows / bands;
    }

    /** Tells whether a panel, which may be a ghost, has a column beyond a dead edge and within range of it. */
    boolean hasDeadColumns(int panel) {
        return board.edges() == Edges.DEAD
                && ((panel < 0 && panel >= -range) || Math.floorMod(panel - board.width(), panels) < range);
    }

    /** Returns the bits of a panel, which may be a ghost panel, that stand for columns to the left of {@code x}. */
    private long bitsBefore(int panel, long x) {
        return Block.lowBits(Math.floorDiv(x - 1 - panel, panels) + 1);
    }

    /** Returns the bits of a panel that stand for columns of the board. */
    long onBoard(int panel) {
        return bitsBefore(panel, board.width()) & ~bitsBefore(panel, 0);
    }
}
