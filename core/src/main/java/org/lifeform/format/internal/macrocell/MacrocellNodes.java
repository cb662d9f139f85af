package org.lifeform.format.internal.macrocell;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lifeform.LifeException;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.QuadtreeBuilder;

/**
 * Builds a {@link Quadtree} from the numbered nodes of a macrocell file. A node of up to 8 by 8 cells is smaller than
 * the tree's leaves, so it is kept as a bitmap: one long for each bit of the state, with a byte for each row.
 */
final class MacrocellNodes {
    private static final int BITMAP_LEVEL = 3;

    private final int planes;
    private final QuadtreeBuilder tree;
    private final long[] leaf;
    private short[] levels = new short[1024];
    private boolean[] used = new boolean[levels.length];

    /**
     * For each node in the file, its number in the quadtree, or for a node of at most 8 by 8 cells its index in {@link
     * #bitmaps}.
     */
    private int[] values = new int[levels.length];

    /** The cells of the nodes that are 8 by 8 or smaller. The first entry stays empty, and stands for node 0. */
    private long[] bitmaps = new long[1024];

    private int bitmapsEnd;
    private int last;

    MacrocellNodes(int planes) {
        this.planes = planes;
        this.tree = new QuadtreeBuilder(planes);
        this.leaf = new long[planes * Quadtree.LEAF_WORDS];
        this.bitmapsEnd = planes;
    }

    /** Adds a node of 8 by 8 cells that are all in state 0 or 1, given as one bit for each cell. */
    void addBitmap(long bitmap) {
        int start = newBitmap();
        bitmaps[start] = bitmap;
        append(BITMAP_LEVEL, start);
    }

    /** Adds a node whose quarters are four earlier nodes. On level 1 the four numbers are cell states instead. */
    void add(int level, int nw, int ne, int sw, int se) {
        if (level == 1) {
            int start = newBitmap();
            for (int plane = 0; plane < planes; plane++) {
                bitmaps[start + plane] = join(1, nw >> plane & 1, ne >> plane & 1, sw >> plane & 1, se >> plane & 1);
            }
            append(level, start);
            return;
        }
        int a = quarter(nw, level);
        int b = quarter(ne, level);
        int c = quarter(sw, level);
        int d = quarter(se, level);
        if (level > Quadtree.LEAF_LEVEL) {
            append(level, tree.node(level, a, b, c, d));
        } else if (level == Quadtree.LEAF_LEVEL) {
            for (int plane = 0; plane < planes; plane++) {
                setHalf(plane * Quadtree.LEAF_WORDS, bitmaps[a + plane], bitmaps[b + plane]);
                setHalf(plane * Quadtree.LEAF_WORDS + 2, bitmaps[c + plane], bitmaps[d + plane]);
            }
            append(level, tree.leaf(leaf));
        } else {
            int start = newBitmap();
            for (int p = 0; p < planes; p++) {
                bitmaps[start + p] =
                        join(1 << (level - 1), bitmaps[a + p], bitmaps[b + p], bitmaps[c + p], bitmaps[d + p]);
            }
            append(level, start);
        }
    }

    private static long join(int side, long nw, long ne, long sw, long se) {
        return nw | ne << side | (sw | se << side) << (8 * side);
    }

    private void setHalf(int word, long left, long right) {
        leaf[word] = spread(left) | spread(right) << 8;
        leaf[word + 1] = spread(left >>> 32) | spread(right >>> 32) << 8;
    }

    /** Spreads four rows of 8 cells out to 16 bits each, which is the width of a quadtree leaf. */
    private static long spread(long rows) {
        return rows & 0xff | (rows & 0xff00) << 8 | (rows & 0xff0000) << 16 | (rows & 0xff000000L) << 24;
    }

    private int quarter(int node, int parentLevel) {
        if (node > last) {
            throw new LifeException("node " + (last + 1) + " refers to node " + node + "; expected an earlier one");
        }
        if (node != 0 && levels[node] != parentLevel - 1) {
            throw new LifeException("a node of level " + parentLevel + " refers to node " + node + " of level "
                    + levels[node] + "; expected level " + (parentLevel - 1));
        }
        used[node] = true;
        return values[node];
    }

    private int newBitmap() {
        if (bitmapsEnd + planes > bitmaps.length) {
            bitmaps = Arrays.copyOf(bitmaps, doubled(bitmaps.length));
        }
        bitmapsEnd += planes;
        return bitmapsEnd - planes;
    }

    private void append(int level, int value) {
        if (++last == levels.length) {
            levels = Arrays.copyOf(levels, doubled(last));
            used = Arrays.copyOf(used, levels.length);
            values = Arrays.copyOf(values, levels.length);
        }
        levels[last] = (short) level;
        values[last] = value;
    }

    private static int doubled(int length) {
        return Memory.doubled(length, 8, "the pattern's nodes need");
    }

    /** Tells whether every node but the last is a child of another node. If not, the file has been cut short. */
    boolean allUsed() {
        return IntStream.range(1, last).allMatch(node -> used[node]);
    }

    /** Returns the whole pattern, which is the file's last node, centred on (0, 0). */
    Cells root() {
        int level = levels[last];
        if (level > Quadtree.LEAF_LEVEL) {
            return tree.build(values[last], level);
        }
        SparseCells.Builder cells = new SparseCells.Builder(planes);
        int half = (1 << level) / 2;
        for (int plane = 0; plane < planes; plane++) {
            for (int row = 0; row < 2 * half; row++) {
                long bits = level == Quadtree.LEAF_LEVEL
                        ? leaf[plane * Quadtree.LEAF_WORDS + row / 4] >>> (16 * (row % 4)) & 0xffff
                        : bitmaps[values[last] + plane] >>> (8 * row) & 0xff;
                cells.addBits(-half, row - half, plane, bits);
            }
        }
        return cells.build();
    }
}
