package org.lifeform.engine.internal.dense;

import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.Block;
import org.lifeform.rule.Rule;

/**
 * Where a board's cells lie in memory: about 1.4 bits a cell and plane.
 *
 * <p>The board is cut into <b>bands</b> of rows, and each band into panels (see {@link org.lifeform.kernel.Code}) small
 * enough to stay in the first-level cache while they run several generations. Strip s is lane {@code s / panels} of
 * panel {@code s % panels}, so the strips beside it are in the same lane of the panels beside it:
 *
 * <pre>
 *          lane 0  1  2 ... 7
 * panel 0       0  3  6 ... 21
 * panel 1       1  4  7 ... 22
 * panel 2       2  5  8 ... 23
 * </pre>
 *
 * <p>A halo's width of <b>ghost</b> cells surrounds each band: rows copied from the bands above and below, and columns
 * that are dead, or copied from the opposite edge. Board column x is column {@code x + halo} of the strips' cores.
 */
final class Layout {
    private static final int PANEL_BYTES = 32 << 10;
    private static final int LEAST_BAND_ROWS = 64;

    /** The most words in one array, which holds whole bands. */
    static final int SLAB_WORDS = 1 << 30;

    final Board board;
    final int planes;
    final int range;
    final int halo;
    final int core;
    final int panels;

    /** The lanes in use, which are fewer than a panel has on a narrow board. */
    final int lanes;

    final int bands;

    /** The rows of every band but the last, which may have fewer. */
    final int bandRows;

    final int rowWords;
    final int panelWords;

    /** The rows above and below a band: its ghosts, and the further ones that the kernel touches. */
    private final int margin;

    Layout(Board board, Rule rule, int halo, int threads) {
        this.board = board;
        this.planes = rule.planes();
        this.range = rule.range();
        this.halo = halo;
        this.core = Long.SIZE - 2 * halo;
        int strips = ceilDiv(board.width() + 2 * halo, core);
        this.panels = ceilDiv(strips, Kernel.LANES);
        this.lanes = ceilDiv(strips, panels);
        this.rowWords = planes * Kernel.LANES;
        this.margin = halo + range;
        int fitting = Math.max(LEAST_BAND_ROWS, PANEL_BYTES / Long.BYTES / rowWords);
        int shared = ceilDiv(ceilDiv(board.height(), fitting), threads) * threads;
        int wanted = Math.max(Math.min(LEAST_BAND_ROWS, board.height()), ceilDiv(board.height(), shared));
        this.bandRows = (int) Math.max(1, Math.min(wanted, SLAB_WORDS / ((long) panels * rowWords) - 2L * margin));
        this.bands = ceilDiv(board.height(), bandRows);
        this.panelWords = (bandRows + 2 * margin) * rowWords;
    }

    static int ceilDiv(int dividend, int divisor) {
        return (dividend - 1) / divisor + 1;
    }

    long bandWords() {
        return (long) panels * panelWords;
    }

    int rows(int band) {
        return Math.min(bandRows, board.height() - band * bandRows);
    }

    /** Within a band, the index of a panel's row, where the band's own first row is 0. */
    int index(int panel, int row) {
        return panel * panelWords + (margin + row) * rowWords;
    }

    /** Within a band, the index of a strip's first word. */
    int stripIndex(int strip) {
        return index(strip % panels, 0) + strip / panels;
    }

    /** The strip whose core holds a board column, which may be a ghost. */
    int strip(long x) {
        return (int) ((x + halo) / core);
    }

    /** The board column of a strip's bit 0. */
    long column(int strip) {
        return (long) strip * core - 2L * halo;
    }

    /** The bits of a strip's words that are cells of the board, halo included. */
    long onBoard(int strip) {
        return Block.lowBits(board.width() - column(strip)) & ~Block.lowBits(-column(strip));
    }

    /** The bits of a strip's words that are its own cells of the board. */
    long owned(int strip) {
        return onBoard(strip) & Block.lowBits(core) << halo;
    }
}
