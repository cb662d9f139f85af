package org.lifeform.engine.internal.dense;

import java.util.Arrays;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Region;

/**
 * Copies cells into or out of a {@link Grid}, 64 rows at a time. The grid spreads adjacent cells over different words,
 * so in each row the words of 64 panels are transposed, as a square of bits, to bring adjacent cells together.
 */
final class BlockRow implements Block.Visitor {
    /** On a board of fewer panels than this, moving live cells one by one is quicker than transposing 64 by 64 bits. */
    private static final int PANELS_WORTH_TRANSPOSING = 12;

    private final Layout layout;
    private final Grid grid;

    /** For each bit plane and row, the cells from left to right, and one spare word. */
    private final long[][] lines;

    private final int rowsHeld;
    private final long[] square;
    private int top;

    BlockRow(Layout layout, Grid grid) {
        this.layout = layout;
        this.grid = grid;
        this.square = new long[layout.panels < PANELS_WORTH_TRANSPOSING ? 0 : Long.SIZE];
        this.rowsHeld = Math.min(Block.SIDE, layout.board.height());
        this.lines = new long[layout.planes * rowsHeld][];
        for (int line = 0; line < lines.length; line++) {
            lines[line] = new long[layout.panels + 1];
        }
    }

    /** Copies cells into the grid, which must be empty. */
    void write(Cells cells) {
        cells.forEachBlock(this);
        flush();
    }

    @Override
    public void visit(long x, long y, long[] block) {
        if (x < 0 || x >= layout.board.width() || y < 0 || y >= layout.board.height()) {
            return;
        }
        if (y != top) {
            flush();
            top = (int) y;
        }
        for (int plane = 0; plane < Math.min(layout.planes, block.length / Block.SIDE); plane++) {
            for (int row = 0; row < rowsHeld; row++) {
                lines[plane * rowsHeld + row][(int) (x / Block.SIDE)] = block[plane * Block.SIDE + row];
            }
        }
    }

    private void flush() {
        for (int panel = 0; panel < layout.panels; panel += Long.SIZE) {
            transfer(panel, true);
        }
        clear();
    }

    private void clear() {
        for (long[] line : lines) {
            Arrays.fill(line, 0);
        }
    }

    /** Visits the blocks of 64 by 64 cells that overlap a rectangle of the board. */
    void read(Region part, Block.Visitor visitor) {
        long left = Block.start(part.left());
        long width = Block.start(part.right() + Block.SIDE - 1) - left;
        long[] block = new long[layout.planes * Block.SIDE];
        for (long y = Block.start(part.top()); y < part.bottom(); y += Block.SIDE) {
            top = (int) y;
            for (int panel = 0; panel < layout.panels; panel += Long.SIZE) {
                // Skips the panels that hold none of the wanted columns, which for a narrow rectangle is most panels.
                if (Math.floorMod(panel - left, layout.panels) < width
                        || Math.floorMod(left - panel, layout.panels) < Long.SIZE) {
                    transfer(panel, false);
                }
            }
            for (long x = left; x < part.right(); x += Block.SIDE) {
                copyBlock(x, block);
                visitor.visit(x, y, block);
            }
            if (y + Block.SIDE < part.bottom()) {
                clear();
            }
        }
    }

    private void copyBlock(long x, long[] block) {
        long onBoard = Block.lowBits(layout.board.width() - x);
        for (int plane = 0; plane < layout.planes; plane++) {
            for (int row = 0; row < rowsHeld; row++) {
                block[plane * Block.SIDE + row] = lines[plane * rowsHeld + row][(int) (x / Block.SIDE)] & onBoard;
            }
        }
    }

    /** Copies the cells of up to 64 panels, to the grid or from it. */
    private void transfer(int firstPanel, boolean toGrid) {
        int count = Math.min(Long.SIZE, layout.panels - firstPanel);
        for (int row = 0; row < Math.min(rowsHeld, layout.board.height() - top); row++) {
            long[] words = grid.words(layout.bandOf(top + row));
            int first = grid.index(firstPanel, top + row, 0);
            for (int plane = 0; plane < layout.planes; plane++) {
                long[] line = lines[plane * rowsHeld + row];
                int at = first + plane * Kernel.LANES;
                if (layout.panels < PANELS_WORTH_TRANSPOSING) {
                    moveCells(line, words, at, toGrid);
                } else if (toGrid) {
                    writeSquare(line, firstPanel, count, words, at);
                } else {
                    readSquare(line, firstPanel, count, words, at);
                }
            }
        }
    }

    private void moveCells(long[] line, long[] words, int at, boolean toGrid) {
        int panels = layout.panels;
        for (int i = 0; i < panels; i++) {
            for (long rest = toGrid ? line[i] : words[at + i * layout.panelWords]; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                if (toGrid) {
                    int x = i * Long.SIZE + bit;
                    words[at + x % panels * layout.panelWords] |= 1L << (x / panels);
                } else {
                    int x = bit * panels + i;
                    line[x >> 6] |= 1L << x;
                }
            }
        }
    }

    private void writeSquare(long[] line, int firstPanel, int count, long[] words, int at) {
        for (int bit = 0, x = firstPanel; bit < Long.SIZE; bit++, x += layout.panels) {
            square[bit] = line[x >> 6] >>> x | line[(x >> 6) + 1] << 1 << ~x;
        }
        Block.transpose(square, 0);
        for (int i = 0; i < count; i++) {
            words[at + i * layout.panelWords] = square[i];
        }
    }

    private void readSquare(long[] line, int firstPanel, int count, long[] words, int at) {
        long any = 0;
        for (int i = 0; i < count; i++) {
            square[i] = words[at + i * layout.panelWords];
            any |= square[i];
        }
        if (any != 0) {
            Arrays.fill(square, count, Long.SIZE, 0);
            Block.transpose(square, 0);
            for (int bit = 0, x = firstPanel; bit < Long.SIZE; bit++, x += layout.panels) {
                line[x >> 6] |= square[bit] << x;
                line[(x >> 6) + 1] |= square[bit] >>> 1 >>> ~x;
            }
        }
    }
}
