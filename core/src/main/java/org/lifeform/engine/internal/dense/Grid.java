package org.lifeform.engine.internal.dense;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Extent;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.StateSet;

/** A board's cells in a {@link Layout}, read and written as blocks. */
final class Grid implements Cells {
    /** From this size on, cache-line alignment is worth some padding. */
    private static final int WORDS_WORTH_ALIGNING = 1 << 13;

    private final Layout layout;
    private final int bandsPerSlab;
    private final long[][] slabs;

    Grid(Layout layout) {
        this.layout = layout;
        this.bandsPerSlab = (int) Math.max(1, Layout.SLAB_WORDS / layout.bandWords());
        this.slabs = new long[Layout.ceilDiv(layout.bands, bandsPerSlab)][];
        for (int slab = 0; slab < slabs.length; slab++) {
            int words = (int) (Math.min(bandsPerSlab, layout.bands - slab * bandsPerSlab) * layout.bandWords());
            slabs[slab] = Aligned.array(words, words >= WORDS_WORTH_ALIGNING);
        }
    }

    /** The array that holds a band. */
    long[] words(int band) {
        return slabs[band / bandsPerSlab];
    }

    /** Where a band starts in its array. */
    int start(int band) {
        return Aligned.START + (int) (band % bandsPerSlab * layout.bandWords());
    }

    /** A copy for the engine to change, while a snapshot keeps this one. */
    Grid copy() {
        Grid copy = new Grid(layout);
        for (int band = 0; band < layout.bands; band++) {
            System.arraycopy(words(band), start(band), copy.words(band), start(band), (int) layout.bandWords());
        }
        return copy;
    }

    void set(int x, int y, int state) {
        long[] words = words(y / layout.bandRows);
        long bit = 1L << (x - layout.column(layout.strip(x)));
        for (int plane = 0; plane < layout.planes; plane++) {
            int index = index(layout.strip(x), y) + plane * Kernel.LANES;
            words[index] = (state >> plane & 1) == 1 ? words[index] | bit : words[index] & ~bit;
        }
    }

    @Override
    public int stateAt(long x, long y) {
        int state = 0;
        for (int plane = 0; layout.board.contains(x, y) && plane < layout.planes; plane++) {
            long word = words((int) y / layout.bandRows)[index(layout.strip(x), (int) y) + plane * Kernel.LANES];
            state |= (int) (word >>> (x - layout.column(layout.strip(x))) & 1) << plane;
        }
        return state;
    }

    private int index(int strip, int y) {
        return start(y / layout.bandRows) + layout.stripIndex(strip) + y % layout.bandRows * layout.rowWords;
    }

    /** Adds a block's cells to the board. */
    void add(long x, long y, long[] block) {
        transfer(x, (int) y, block, true);
    }

    private void transfer(long x, int y, long[] block, boolean toBoard) {
        int rows = Math.min(Block.SIDE, layout.board.height() - y);
        int lastStrip = layout.strip(Math.min(x + Block.SIDE, layout.board.width()) - 1);
        int planes = Math.min(layout.planes, block.length / Block.SIDE);
        for (int row = 0; row < rows; ) {
            int run = Math.min(rows - row, layout.bandRows - (y + row) % layout.bandRows);
            long[] words = words((y + row) / layout.bandRows);
            for (int strip = layout.strip(x); strip <= lastStrip; strip++) {
                int offset = (int) (x - layout.column(strip));
                long shared = layout.owned(strip) & Block.shift(-1L, offset);
                for (int plane = 0; plane < planes; plane++) {
                    int index = index(strip, y + row) + plane * Kernel.LANES;
                    int first = plane * Block.SIDE + row;
                    if (toBoard) {
                        write(words, index, block, first, run, offset, shared);
                    } else {
                        read(words, index, block, first, run, offset, shared);
                    }
                }
            }
            row += run;
        }
    }

    private void write(long[] words, int index, long[] block, int first, int rows, int offset, long shared) {
        for (int i = 0; i < rows; i++) {
            words[index + i * layout.rowWords] |= Long.rotateLeft(block[first + i], offset) & shared;
        }
    }

    private void read(long[] words, int index, long[] block, int first, int rows, int offset, long shared) {
        for (int i = 0; i < rows; i++) {
            block[first + i] |= Long.rotateRight(words[index + i * layout.rowWords] & shared, offset);
        }
    }

    @Override
    public int planes() {
        return layout.planes;
    }

    @Override
    public BigInteger count(StateSet states) {
        long count = 0;
        for (int band = 0; band < layout.bands; band++) {
            for (int panel = 0; panel < layout.panels; panel++) {
                for (int lane = 0; lane < layout.lanes; lane++) {
                    count += count(band, lane * layout.panels + panel, states);
                }
            }
        }
        return BigInteger.valueOf(count);
    }

    private int count(int band, int strip, StateSet states) {
        long[] words = words(band);
        int first = start(band) + layout.stripIndex(strip);
        long owned = layout.owned(strip);
        int count = 0;
        for (int row = 0; row < layout.rows(band); row++) {
            count += Long.bitCount(
                    states.select(words, first + row * layout.rowWords, Kernel.LANES, layout.planes) & owned);
        }
        return count;
    }

    /** A strip that lies within the bounds found so far cannot widen them, which on a full board skips nearly all. */
    @Override
    public Optional<Bounds> bounds(StateSet states) {
        Extent extent = new Extent();
        for (int turn = 0; turn < layout.bands; turn++) {
            int band = turn % 2 == 0 ? turn / 2 : layout.bands - 1 - turn / 2;
            for (int strip = 0; strip < layout.panels * layout.lanes; strip++) {
                if (!extent.covers(layout.column(strip), (long) band * layout.bandRows, Long.SIZE, layout.rows(band))) {
                    extend(extent, band, strip, states);
                }
            }
        }
        return extent.bounds();
    }

    private void extend(Extent extent, int band, int strip, StateSet states) {
        long[] words = words(band);
        int first = start(band) + layout.stripIndex(strip);
        long owned = layout.owned(strip);
        for (int row = 0; row < layout.rows(band); row++) {
            long bits = states.select(words, first + row * layout.rowWords, Kernel.LANES, layout.planes) & owned;
            extent.add(layout.column(strip), (long) band * layout.bandRows + row, bits);
        }
    }

    @Override
    public void forEachBlock(Region region, Block.Visitor visitor) {
        Region part = region.within(layout.board.width(), layout.board.height());
        long[] block = new long[layout.planes * Block.SIDE];
        for (long y = Block.start(part.top()); y < part.bottom(); y += Block.SIDE) {
            for (long x = Block.start(part.left()); x < part.right(); x += Block.SIDE) {
                Arrays.fill(block, 0);
                transfer(x, (int) y, block, false);
                visitor.visit(x, y, block);
            }
        }
    }
}
