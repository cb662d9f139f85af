package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.lifeform.pattern.internal.tree.Quadtree;

/**
 * Splits squares into <b>streams</b>: parts that each fill only a few neighbouring lanes of one {@link Heading}, with so
 * many empty lanes between them that they cannot affect each other for {@link Speeds#PERIOD} generations.
 *
 * <p>A list of streams is an array of ints: their count, and then for each its lowest lane, its highest lane, and the
 * square that holds its cells alone. They are in order of lane, counted from the square's top left cell.
 */
final class Streams {
    static final int MOST = 9;
    private static final int WIDEST = 48;

    /** Stands in for the number of streams when a square has too many, or one that is too wide. */
    private static final int UNFIT = -1;

    /** The ints in a cache entry, which holds a square's number and then the list of its streams. */
    private static final int ENTRY = 32;

    private final Leaves leaves;
    private final Nodes nodes;
    private final Heading heading;
    private final long[] cells;
    private final int[] cache;

    /** Working space for each level: the lowest lane, highest lane, square and quarter of each stream in a node. */
    private final int[][] parts = new int[Integer.SIZE][4 * 4 * MOST];

    /** The number of cache entries must be a power of two. */
    Streams(Leaves leaves, Heading heading, int entries) {
        this.leaves = leaves;
        this.nodes = leaves.nodes();
        this.heading = heading;
        this.cells = new long[nodes.leaves.width];
        this.cache = new int[entries * ENTRY];
    }

    /** Lists the streams of a square that is not empty. The list has a count of 0 if the square cannot be split. */
    int[] of(int square, int level) {
        int at = listOf(square, level);
        return cache[at] == UNFIT ? new int[1] : Arrays.copyOfRange(cache, at, at + 1 + 3 * cache[at]);
    }

    /** Returns the index in the cache of the list of a square's streams. The next call may overwrite that list. */
    private int listOf(int square, int level) {
        int at = (square * 0x9E3779B9 >>> 8) * ENTRY & cache.length - 1;
        if (cache[at] != square) {
            int count = level == Quadtree.LEAF_LEVEL ? measureLeaf(square) : collectParts(square, level);
            cache[at] = 0;
            cache[at + 1] = count == UNFIT ? UNFIT : merge(square, parts[level], count, at + 2);
            cache[at] = square;
        }
        return at + 1;
    }

    /** Records a leaf's lowest and highest lanes and returns 1, since a leaf is too small to hold two streams. */
    private int measureLeaf(int leaf) {
        int[] part = parts[Quadtree.LEAF_LEVEL];
        part[0] = Integer.MAX_VALUE;
        part[1] = Integer.MIN_VALUE;
        leaves.toPlanes(leaf, cells, 0);
        for (int word = 0; word < cells.length; word++) {
            for (long rest = cells[word]; rest != 0; rest &= rest - 1) {
                int cell = word % Quadtree.LEAF_WORDS * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int lane = heading.lane(cell % Quadtree.LEAF_SIDE, cell / Quadtree.LEAF_SIDE);
                part[0] = Math.min(part[0], lane);
                part[1] = Math.max(part[1], lane);
            }
        }
        return 1;
    }

    /** Lists the streams of a node's quarters in {@link #parts}, and returns their count. */
    private int collectParts(int node, int level) {
        int[] list = parts[level];
        int count = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            int child = nodes.child(node, quarter);
            if (child == 0) {
                continue;
            }
            int from = listOf(child, level - 1);
            if (cache[from] == UNFIT) {
                return UNFIT;
            }
            int offset = heading.lane(quarter % 2, quarter / 2) << level - 1;
            for (int stream = from + 1; stream < from + 1 + 3 * cache[from]; stream += 3) {
                int at = 4 * count++;
                for (; at > 0 && list[at - 4] > cache[stream] + offset; at -= 4) {
                    System.arraycopy(list, at - 4, list, at, 4);
                }
                list[at] = cache[stream] + offset;
                list[at + 1] = cache[stream + 1] + offset;
                list[at + 2] = cache[stream + 2];
                list[at + 3] = quarter;
            }
        }
        return count;
    }

    /**
     * Merges the quarters' streams where their lanes are close, caches the result at {@code to}, and returns the count.
     */
    private int merge(int square, int[] list, int count, int to) {
        int gap = 2 * heading.lanesWithin(Speeds.PERIOD);
        int streams = 0;
        for (int first = 0, end; first < 4 * count; first = end) {
            int high = list[first + 1];
            for (end = first + 4; end < 4 * count && list[end] <= high + gap; end += 4) {
                high = Math.max(high, list[end + 1]);
            }
            if (high - list[first] > WIDEST || streams == MOST) {
                return UNFIT;
            }
            cache[to + 3 * streams] = list[first];
            cache[to + 3 * streams + 1] = high;
            cache[to + 3 * streams + 2] = end - first == 4 * count ? square : joined(list, first, end);
            streams++;
        }
        return streams;
    }

    private int joined(int[] list, int first, int end) {
        int[] quarters = new int[4];
        for (int part = first; part < end; part += 4) {
            quarters[list[part + 3]] = union(nodes, quarters[list[part + 3]], list[part + 2]);
        }
        return nodes.node(quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    /** Returns the union of two squares. They must belong to different streams, so that they never share a leaf. */
    static int union(Nodes nodes, int a, int b) {
        if (a == 0 || b == 0) {
            return a | b;
        }
        return nodes.node(
                union(nodes, nodes.child(a, 0), nodes.child(b, 0)),
                union(nodes, nodes.child(a, 1), nodes.child(b, 1)),
                union(nodes, nodes.child(a, 2), nodes.child(b, 2)),
                union(nodes, nodes.child(a, 3), nodes.child(b, 3)));
    }
}
