package org.lifeform.engine.internal.hash;

import java.math.BigInteger;

/**
 * The length of a stride, as the number of cells that a signal at the speed of light would cross.
 *
 * <p>HashLife advances a node of level k by a <b>full step</b> of 2^(k-2) cells. What is left of the distance, modulo
 * that, is the level's <b>short step</b>.
 *
 * <p>A node remembers only the result of its full step. The result of a short step is remembered by a stand-in node,
 * called a <b>question</b>. Its first quarter is the real node, and its second is a leaf that encodes the length of the
 * step, as is its third if the result is a leaf. In this way results for any number of lengths can be remembered.
 */
final class Distance {
    /** A distance's binary digits, from its highest 1 to its lowest, must be no more than this many. */
    static final int MOST_BITS = Long.SIZE - 1;

    private final BigInteger cells;
    /** For each level, the leaf that encodes its short step, or 0 if that step has no length. */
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

    /** Returns the logarithm to base 2, rounded down, of the length that a leaf encodes. */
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
