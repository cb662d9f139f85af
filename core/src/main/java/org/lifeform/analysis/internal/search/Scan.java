package org.lifeform.analysis.internal.search;

import java.util.HashSet;
import java.util.Set;
import org.lifeform.analysis.internal.Blocks;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;

/** One generation in a few numbers: its size, its corner and a fingerprint that does not depend on where it lies. */
final class Scan {
    /** The contents of the blocks, whose number is what a generation costs HashLife. */
    final Set<Long> distinct = new HashSet<>();

    /** The blocks of 64 by 64 that hold a cell, and the cells whose state is not 0. */
    long blocks;

    long occupied;

    /** The corner on the plane; (0, 0) on a board, where only a return to the same place counts. */
    long left = Long.MAX_VALUE;

    long top = Long.MAX_VALUE;
    long fingerprint;

    Scan(Pattern pattern) {
        Blocks.forEach(pattern, this::measure);
        if (!pattern.board().isPlane()) {
            left = 0;
            top = 0;
        }
        Blocks.forEach(pattern, this::print);
        // The same cells go on differently on triangles that point the other way.
        fingerprint += pattern.rule().behaviour().flipsOddCells() ? 2 * ((left + top) & 1) : 0;
    }

    private void measure(long x, long y, long[] words) {
        long columns = 0;
        long content = 0;
        for (int row = 0; row < Block.SIDE; row++) {
            long bits = Block.occupied(words, row);
            if (bits != 0) {
                columns |= bits;
                content = mix(content + row) + bits;
                occupied += Long.bitCount(bits);
                top = Math.min(top, y + row);
            }
        }
        if (columns != 0) {
            left = Math.min(left, x + Long.numberOfTrailingZeros(columns));
            distinct.add(mix(content));
            blocks++;
        }
    }

    /** Each run of 32 cells from the corner has its own factor, so the sum is the same however the blocks cut them. */
    private void print(long x, long y, long[] words) {
        long run = (x - left) >> 5;
        int offset = (int) (x - left & 31);
        for (int i = 0; i < words.length; i++) {
            long bits = words[i];
            if (bits != 0) {
                long row = mix((y - top + i % Block.SIDE) * 8 + i / Block.SIDE) + run;
                fingerprint += (bits << offset & 0xffffffffL) * mix(row)
                        + (bits >>> (32 - offset) & 0xffffffffL) * mix(row + 1)
                        + (bits >>> 32 >>> (32 - offset)) * mix(row + 2);
            }
        }
    }

    private static long mix(long value) {
        long mixed = (value + 0x632BE59BD9B4E019L) * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L ^ mixed >>> 32;
    }
}
