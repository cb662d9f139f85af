package org.lifeform.engine.internal.hash;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.internal.tree.Quadtree;

/**
 * Leaves of 16 by 16 cells, laid out as in {@link Quadtree}, which are stepped by the compiled kernel. The 32 by 32
 * cells of four leaves are folded into 24 words: the low halves hold rows 0 to 23, and the high halves rows 8 to 31.
 * Eight such groups are stepped together, one in each lane of a panel.
 */
final class PlaneLeaves implements Leaves {

    private static final int LANES = Kernel.LANES;
    private static final int ROWS = 24;
    private static final int QUARTER = 8;

    /** The work reported to the kernel is divided by this, because vector code speeds up only a part of it. */
    private static final int VECTOR_DISCOUNT = 4;

    private final Nodes nodes;

    private final Kernel kernel;
    private final int planes;
    private final int range;
    private final long[] panel;
    private final long[] scratch;
    private final long[] cells;
    private final int[] middles = new int[BATCH];
    private Code code;

    PlaneLeaves(Kernel kernel, long memory) {
        this(new Nodes(Quadtree.LEAF_LEVEL, kernel.program().planes() * Quadtree.LEAF_WORDS, memory), kernel);
    }

    @Override
    public Leaves forAnotherThread() {
        return new PlaneLeaves(new Nodes(nodes), kernel);
    }

    private PlaneLeaves(Nodes nodes, Kernel kernel) {
        this.nodes = nodes;

        this.kernel = kernel;
        this.code = kernel.code();
        this.planes = kernel.program().planes();
        this.range = kernel.program().range();
        this.panel = new long[(ROWS + 2 * range) * planes * LANES];
        this.scratch = kernel.newScratch(ROWS);
        this.cells = new long[BATCH * nodes.leaves.width];
    }

    @Override
    public Nodes nodes() {
        return nodes;
    }

    @Override
    public String kernel() {
        return code.name();
    }

    @Override
    public int fromPlanes(long[] words) {
        return nodes.leaf(words);
    }

    @Override
    public void toPlanes(int square, long[] words, int at) {
        for (int i = 0; i < nodes.leaves.width; i++) {
            words[at + i] = nodes.leafWord(square, i);
        }
    }

    @Override
    public int[] middlesAfter(long[] keys, int first, int count, int distance) {
        int generations = distance / range;
        kernel.announce((long) count * generations * (QUARTER + generations) / VECTOR_DISCOUNT, 0);
        code = kernel.code();
        readLeaves(keys, first, count);
        for (int done = 0; done < count; done += LANES) {
            step(keys, first + done, Math.min(LANES, count - done), generations, done);
        }
        nodes.findLeaves(cells, count, middles);
        return middles;
    }

    private void readLeaves(long[] keys, int first, int count) {
        long read = 0;
        for (int i = 2 * first; i < 2 * (first + count); i++) {
            read += nodes.leafWord(Nodes.high(keys[i]), 1) + nodes.leafWord(Nodes.low(keys[i]), 1);
        }
        nodes.leafFinder.prefetched = read;
    }

    private void step(long[] keys, int first, int lanes, int generations, int firstMiddle) {
        for (int lane = 0; lane < lanes; lane++) {
            fold(keys[2 * (first + lane)], keys[2 * (first + lane) + 1], lane);
        }
        int rowWords = planes * LANES;
        code.advance(panel, (range + QUARTER) * rowWords, QUARTER, lanes, scratch, generations, range, rowWords);
        for (int lane = 0; lane < lanes; lane++) {
            unfold(lane, (firstMiddle + lane) * nodes.leaves.width);
        }
    }

    private void fold(long north, long south, int lane) {
        for (int plane = 0; plane < planes; plane++) {
            for (int group = 0; group < ROWS / 4; group++) {
                fold(north, south, plane, group, lane);
            }
        }
    }

    private void unfold(int lane, int leaf) {
        for (int plane = 0; plane < planes; plane++) {
            unfold(plane, 0, lane, leaf);
            unfold(plane, 1, lane, leaf);
        }
    }

    /** Fills four rows of a lane from four words of leaves, by transposing them as 4 by 4 pieces of 16 bits. */
    private void fold(long north, long south, int plane, int group, int lane) {
        long upper = group < 4 ? north : south;
        long lower = group < 2 ? north : south;
        int upperWord = plane * Quadtree.LEAF_WORDS + group % 4;
        int lowerWord = plane * Quadtree.LEAF_WORDS + (group + 2) % 4;
        long a = nodes.leafWord(Nodes.high(upper), upperWord);
        long b = nodes.leafWord(Nodes.low(upper), upperWord);
        long c = nodes.leafWord(Nodes.high(lower), lowerWord);
        long d = nodes.leafWord(Nodes.low(lower), lowerWord);
        long even = 0x0000ffff0000ffffL;
        long upperEven = (a & even) | (b & even) << 16;
        long upperOdd = (a >>> 16 & even) | (b & ~even);
        long lowerEven = (c & even) | (d & even) << 16;
        long lowerOdd = (c >>> 16 & even) | (d & ~even);
        int row = planes * LANES;
        int at = (range + 4 * group) * row + plane * LANES + lane;
        panel[at] = (upperEven & 0xffffffffL) | lowerEven << 32;
        panel[at + row] = (upperOdd & 0xffffffffL) | lowerOdd << 32;
        panel[at + 2 * row] = upperEven >>> 32 | (lowerEven & ~0xffffffffL);
        panel[at + 3 * row] = upperOdd >>> 32 | (lowerOdd & ~0xffffffffL);
    }

    /** Copies four rows of the result's upper half, and four of its lower half, out of the middle of a lane. */
    private void unfold(int plane, int group, int lane, int leaf) {
        long upper = 0;
        long lower = 0;
        for (int row = 0; row < 4; row++) {
            long word = panel[((range + QUARTER + 4 * group + row) * planes + plane) * LANES + lane];
            upper |= (word >>> QUARTER & 0xffff) << (16 * row);
            lower |= (word >>> (32 + QUARTER) & 0xffff) << (16 * row);
        }
        cells[leaf + plane * Quadtree.LEAF_WORDS + group] = upper;
        cells[leaf + plane * Quadtree.LEAF_WORDS + group + 2] = lower;
    }
}
