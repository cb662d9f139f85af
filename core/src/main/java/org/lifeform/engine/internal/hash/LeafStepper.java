package org.lifeform.engine.internal.hash;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.internal.Quadtree;
import org.lifeform.rule.Rule;

/**
 * HashLife's base case: the middle of four leaves, up to 8 generations on, by the compiled kernel. The 32 by 32 cells
 * are folded into one strip of 24 rows, whose low half holds rows 0 to 23 and whose high half rows 8 to 31.
 */
final class LeafStepper {
    private static final int ROWS = 24;
    private static final int QUARTER = 8;

    private final Nodes nodes;
    private final Code code;
    private final int planes;
    private final long[] strip;
    private final long[] scratch;
    private final long[] leaf;

    LeafStepper(Nodes nodes, Rule rule) {
        Kernel kernel = Kernel.of(rule, Kernel.Use.LEAVES);
        this.nodes = nodes;
        this.code = kernel.code();
        this.planes = rule.planes();
        this.strip = new long[(ROWS + 2) * planes];
        this.scratch = kernel.newScratch(ROWS);
        this.leaf = new long[nodes.leaves.width];
    }

    /** {@code north} and {@code south} are pairs of leaves. */
    int middleAfter(long north, long south, int generations) {
        for (int plane = 0; plane < planes; plane++) {
            for (int group = 0; group < ROWS / 4; group++) {
                fold(north, south, plane, group);
            }
        }
        for (int depth = generations - 1; depth >= 0; depth--) {
            code.step(strip, (1 + QUARTER - depth) * planes, QUARTER + 2 * depth, 1, scratch);
        }
        for (int plane = 0; plane < planes; plane++) {
            unfold(plane, 0);
            unfold(plane, 1);
        }
        return nodes.leaf(leaf);
    }

    /** Fills four rows of the strip from four leaf words, by transposing them as 4 by 4 pieces of 16 bits. */
    private void fold(long north, long south, int plane, int group) {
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
        int at = (1 + 4 * group) * planes + plane;
        strip[at] = (upperEven & 0xffffffffL) | lowerEven << 32;
        strip[at + planes] = (upperOdd & 0xffffffffL) | lowerOdd << 32;
        strip[at + 2 * planes] = upperEven >>> 32 | (lowerEven & ~0xffffffffL);
        strip[at + 3 * planes] = upperOdd >>> 32 | (lowerOdd & ~0xffffffffL);
    }

    /** Takes four rows of the leaf's upper half, and four of its lower, from the middle of the strip. */
    private void unfold(int plane, int group) {
        long upper = 0;
        long lower = 0;
        for (int row = 0; row < 4; row++) {
            long word = strip[(1 + QUARTER + 4 * group + row) * planes + plane];
            upper |= (word >>> QUARTER & 0xffff) << (16 * row);
            lower |= (word >>> (32 + QUARTER) & 0xffff) << (16 * row);
        }
        leaf[plane * Quadtree.LEAF_WORDS + group] = upper;
        leaf[plane * Quadtree.LEAF_WORDS + group + 2] = lower;
    }
}
