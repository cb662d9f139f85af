package org.lifeform.engine.internal.hash;

import java.math.BigInteger;

/**
 * How far light is to travel in one stride. A node of level k can take it 2^(k-2) cells at full speed, so what is left
 * for a short step at that level is the distance modulo that.
 *
 * <p>A node's memo holds its result at full speed. The result of a short step is the memo of a question: a node whose
 * first quarter is the node, and whose second is a leaf that spells the step, as is its third if the result is a leaf. So
 * any number of steps can be remembered.
 */
final class Distance {
    /** The most bits from a distance's highest 1 to its lowest. */
    static final int MOST_BITS = Long.SIZE - 1;

    private final BigInteger cells;
    /** For each level, the leaf that spells its short step, or 0 if that is no step at all. */
    private final int[] spelt;

    Distance(BigInteger cells, int rootLevel, Nodes nodes) {
        this.cells = cells;
        this.spelt = new int[rootLevel + 1];
        int zeros = cells.getLowestSetBit();
        long[] words = new long[nodes.leaves.width];
        words[1] = zeros;
        for (int level = zeros + 3; level <= rootLevel; level++) {
            if (cells.testBit(level - 3)) {
                words[0] |= 1L << level - 3 - zeros;
            }
            spelt[level] = cells.testBit(level - 3) ? nodes.leaf(words) : spelt[level - 1];
        }
    }

    /** The highest bit of the step that a leaf spells. */
    static int magnitude(Nodes nodes, int leaf) {
        return (int) nodes.leafWord(leaf, 1) + Long.SIZE - 1 - Long.numberOfLeadingZeros(nodes.leafWord(leaf, 0));
    }

    int spelt(int level) {
        return spelt[level];
    }

    /** Tells whether the short step of a level includes one at full speed on the level below. */
    boolean hasFullHalf(int level) {
        return cells.testBit(level - 3);
    }

    /** The short step of one of the lowest levels. */
    int shortStep(int level) {
        return cells.intValue() & ((1 << level - 2) - 1);
    }
}
