package org.lifeform.engine.internal.hash;

import java.math.BigInteger;

/**
 * How far HashLife is to advance, measured in the cells that a signal crosses: generations times the rule's range.
 *
 * <p>HashLife advances a node of level k by a <b>full step</b> of 2^(k-2) cells. The distance modulo that full step is
 * the level's <b>short step</b>.
 *
 * <p>A node caches only the result of its full step. The result of a short step is cached in an extra node, called a
 * <b>question</b>. A question's first quarter is the real node. Its second quarter is a leaf that encodes the step's
 * length, and so is its third if the result is a leaf. Results for any number of lengths can thus be cached.
 */
final class Distance {
    /** The most binary digits that a distance may have, not counting the zeros at its end. */
    static final int MOST_BITS = Long.SIZE - 1;

    private final BigInteger cells;
    /** For each level of the quadtree, the leaf that encodes the length of its short step, or 0 if that length is 0. */
    private final int[] shortStepLeaf;

    Distance(BigInteger cells, int rootLevel, Nodes nodes) {
        this.cells = cells;
        this.shortStepLeaf = new int[rootLevel + 1];
        int zeros = cells.getLowestSetBit();
        long[] words = new long[nodes.leaves.width];
        words[1] = zeros;
        for (int level = zeros + 3; level <= rootLevel; level++) {
            if (cells.testBit(level - 3)) {
                words[0] |= 1L << level - 3 - zeros;
            }
            shortStepLeaf[level] = cells.testBit(level - 3) ? nodes.leaf(words) : shortStepLeaf[level - 1];
        }
    }

    /** Decodes the length of a step from the leaf that stores it, and returns its logarithm to base 2, rounded down. */
    static int magnitude(Nodes nodes, int leaf) {
        return (int) nodes.leafWord(leaf, 1) + Long.SIZE - 1 - Long.numberOfLeadingZeros(nodes.leafWord(leaf, 0));
    }

    int shortStepLeaf(int level) {
        return shortStepLeaf[level];
    }

    /** Tells whether the short step of a level is at least as long as the full step of the level below. */
    boolean hasFullHalf(int level) {
        return cells.testBit(level - 3);
    }

    /** Returns the length of the short step of a level, which must be low enough for that to fit an int. */
    int shortStep(int level) {
        return cells.intValue() & ((1 << level - 2) - 1);
    }
}
