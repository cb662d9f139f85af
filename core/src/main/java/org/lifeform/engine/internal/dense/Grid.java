package org.lifeform.engine.internal.dense;

import java.math.BigInteger;
import java.util.Optional;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Extent;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.StateSet;

/** Stores a board's cells as {@link Layout} describes. Bits that stand for no cell of the board may hold anything. */
final class Grid implements Cells {
    /** An array of at least this many words is worth padding so that it starts on a cache line. */
    private static final int WORDS_WORTH_ALIGNING = 1 << 13;

    private final Layout layout;
    private final int bandsPerSlab;
    private final long[][] slabs;

    /** The slot (place in memory) that now holds panel 0 of each band. It varies from the ghost depth to twice that. */
    private int firstSlot;

    Grid(Layout layout) {
        this.layout = layout;
        this.firstSlot = layout.depth;
        this.bandsPerSlab = (int) Math.max(1, Layout.SLAB_WORDS / layout.bandWords());
        this.slabs = new long[Layout.ceilDiv(layout.bands, bandsPerSlab)][];
        for (int slab = 0; slab < slabs.length; slab++) {
            int words = (int) (Math.min(bandsPerSlab, layout.bands - slab * bandsPerSlab) * layout.bandWords());
            slabs[slab] = Aligned.array(words, words >= WORDS_WORTH_ALIGNING);
        }
    }

    /** Returns the array that holds a band. */
    long[] words(int band) {
        return slabs[band / bandsPerSlab];
    }

    /** Returns the index at which a band's panel 0 starts in its array. */
    int start(int band) {
        return Aligned.START + (int) (band % bandsPerSlab * layout.bandWords()) + firstSlot * layout.panelWords;
    }

    /** Returns how many places the panels can move in memory, towards the side with more room. Left is negative. */
    int roomToDrift() {
        int right = 2 * layout.depth - firstSlot;
        int left = firstSlot - layout.depth;
        return right >= left ? right : -left;
    }

    void noteDrift(int slots) {
        firstSlot += slots;
    }

    /** Returns a copy for the engine to change, so that a snapshot can keep this grid. */
    Grid copy() {
        Grid copy = new Grid(layout);
        for (int band = 0; band < layout.bands; band++) {
            System.arraycopy(
                    words(band), start(band), copy.words(band), copy.start(band), layout.panels * layout.panelWords);
        }
        return copy;
    }

    void set(int x, int y, int state) {
        long[] words = words(layout.bandOf(y));
        long bit = 1L << (x / layout.panels);
        for (int plane = 0; plane < layout.planes; plane++) {
            int index = index(x % layout.panels, y, plane);
            words[index] = (state >> plane & 1) == 1 ? words[index] | bit : words[index] & ~bit;
        }
    }

    @Override
    public int stateAt(long x, long y) {
        int state = 0;
        for (int plane = 0; layout.board.contains(x, y) && plane < layout.planes; plane++) {
            long word = words(layout.bandOf((int) y))[index((int) x % layout.panels, (int) y, plane)];
            state |= (int) (word >>> (x / layout.panels) & 1) << plane;
        }
        return state;
    }

    /** Returns the index in its band's array of the word for a panel, a row of the board and a bit plane. */
    int index(int panel, int y, int plane) {
        return start(layout.bandOf(y)) + panel * layout.panelWords + layout.indexOf(y) + plane * Kernel.LANES;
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
                    count += count(band, panel, lane, states);
                }
            }
        }
        return BigInteger.valueOf(count);
    }

    private int count(int band, int panel, int lane, StateSet states) {
        long[] words = words(band);
        int first = start(band) + panel * layout.panelWords + layout.row(0) + lane;
        long onBoard = layout.onBoard(panel);
        int rows = layout.rowsOnBoard(band, lane);
        int count = 0;
        for (int row = 0; row < rows; row++) {
            count += Long.bitCount(
                    states.select(words, first + row * layout.rowWords, Kernel.LANES, layout.planes) & onBoard);
        }
        return count;
    }

    /** Finds the bounding box. It works inwards from the top and bottom, and skips rows that cannot enlarge the box. */
    @Override
    public Optional<Bounds> bounds(StateSet states) {
        Extent extent = new Extent();
        int slices = Layout.ceilDiv(layout.board.height(), layout.sliceRows);
        for (int turn = 0; turn < slices; turn++) {
            int slice = turn % 2 == 0 ? turn / 2 : slices - 1 - turn / 2;
            int band = slice % layout.bands;
            int lane = slice / layout.bands;
            if (!extent.covers(0, layout.top(band, lane), layout.board.width(), layout.rowsOnBoard(band, lane))) {
                for (int panel = 0; panel < layout.panels; panel++) {
                    extend(extent, band, panel, lane, states);
                }
            }
        }
        return extent.bounds();
    }

    private void extend(Extent extent, int band, int panel, int lane, StateSet states) {
        long[] words = words(band);
        int first = start(band) + panel * layout.panelWords + layout.row(0) + lane;
        long onBoard = layout.onBoard(panel);
        long top = layout.top(band, lane);
        int rows = layout.rowsOnBoard(band, lane);
        for (int row = 0; row < rows; row++) {
            long bits = states.select(words, first + row * layout.rowWords, Kernel.LANES, layout.planes) & onBoard;
            if (bits != 0) {
                extent.add(panel + (long) layout.panels * Long.numberOfTrailingZeros(bits), top + row, 1);
                extent.add(panel + layout.panels * (Long.SIZE - 1L - Long.numberOfLeadingZeros(bits)), top + row, 1);
            }
        }
    }

    @Override
    public void forEachBlock(Region region, Block.Visitor visitor) {
        Region part = region.within(layout.board.width(), layout.board.height());
        if (part.left() < part.right() && part.top() < part.bottom()) {
            new BlockRow(layout, this).read(part, visitor);
        }
    }
}
