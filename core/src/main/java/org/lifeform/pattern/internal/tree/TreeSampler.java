package org.lifeform.pattern.internal.tree;

import java.math.BigInteger;
import java.util.Arrays;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Sampler;
import org.lifeform.pattern.internal.StateSet;

/**
 * Passes the cells of a {@link Quadtree} to a {@link Sampler}. It skips nodes that are empty or out of view, and does
 * not look inside a node that is no larger than a pixel.
 */
final class TreeSampler {
    /** Positions in pixels are kept as longs, not BigIntegers, once a node is at most 2 to this power pixels wide. */
    private static final int NEAR_LEVELS = 40;

    private final Quadtree tree;
    private final NodeCounts counts;
    private final Sampler sampler;
    private final long[] block;

    TreeSampler(Quadtree tree, NodeCounts counts, Sampler sampler) {
        this.tree = tree;
        this.counts = counts;
        this.sampler = sampler;
        this.block = new long[tree.planes() * Block.SIDE];
    }

    void sampleAll() {
        for (int quarter = 0; quarter < 4; quarter++) {
            BigInteger x = quarter % 2 == 0 ? tree.half().negate() : BigInteger.ZERO;
            BigInteger y = quarter / 2 == 0 ? tree.half().negate() : BigInteger.ZERO;
            sampleFar(tree.child(tree.root(), quarter), tree.level() - 1, sampler.column(x), sampler.row(y));
        }
    }

    private void sampleFar(int node, int level, BigInteger column, BigInteger row) {
        BigInteger pixels = BigInteger.ONE.shiftLeft(Math.max(0, level - sampler.shrink()));
        if (node == 0 || !inView(column, pixels, sampler.width()) || !inView(row, pixels, sampler.height())) {
            return;
        }
        if (level - sampler.shrink() <= NEAR_LEVELS) {
            sampleNear(node, level, column.longValue(), row.longValue());
            return;
        }
        BigInteger half = pixels.shiftRight(1);
        for (int quarter = 0; quarter < 4; quarter++) {
            sampleFar(
                    tree.child(node, quarter),
                    level - 1,
                    quarter % 2 == 0 ? column : column.add(half),
                    quarter / 2 == 0 ? row : row.add(half));
        }
    }

    private static boolean inView(BigInteger start, BigInteger pixels, int viewSize) {
        return start.add(pixels).signum() > 0 && start.compareTo(BigInteger.valueOf(viewSize)) < 0;
    }

    private void sampleNear(int node, int level, long column, long row) {
        int above = level - sampler.shrink();
        long pixels = 1L << Math.max(0, above);
        if (node == 0
                || column + pixels <= 0
                || row + pixels <= 0
                || column >= sampler.width()
                || row >= sampler.height()) {
            return;
        }
        if (above <= 0) {
            float share = Math.scalb(counts.share(node, level), 2 * above);
            int pixel = (int) (row * sampler.width() + column);
            if (above == 0) {
                sampler.setPixel(pixel, example(node, level), share);
            } else {
                sampler.addToPixel(pixel, example(node, level), share);
            }
        } else if (level == Quadtree.LEAF_LEVEL) {
            for (int plane = 0; plane < tree.planes(); plane++) {
                Arrays.fill(block, plane * Block.SIDE, plane * Block.SIDE + Quadtree.LEAF_SIDE, 0);
            }
            TreeBlocks.draw(tree, node, level, 0, 0, block);
            sampler.addSquare(column, row, block, Quadtree.LEAF_SIDE);
        } else {
            for (int quarter = 0; quarter < 4; quarter++) {
                sampleNear(
                        tree.child(node, quarter),
                        level - 1,
                        column + quarter % 2 * pixels / 2,
                        row + quarter / 2 * pixels / 2);
            }
        }
    }

    /** Returns the state of one of a node's cells, choosing a live one if there is any. */
    private int example(int node, int level) {
        if (tree.planes() == 1) {
            return 1;
        }
        boolean live = counts.holdsAny(node, level);
        int square = node;
        for (int below = level - 1; below >= Quadtree.LEAF_LEVEL; below--) {
            int quarter = 0;
            while (live ? !counts.holdsAny(tree.child(square, quarter), below) : tree.child(square, quarter) == 0) {
                quarter++;
            }
            square = tree.child(square, quarter);
        }
        StateSet wanted = live ? counts.states() : StateSet.OCCUPIED;
        int word = 0;
        while (tree.select(square, word, wanted) == 0) {
            word++;
        }
        int bit = Long.numberOfTrailingZeros(tree.select(square, word, wanted));
        return tree.leafState(square, bit % Quadtree.LEAF_SIDE, 4 * word + bit / Quadtree.LEAF_SIDE);
    }
}
