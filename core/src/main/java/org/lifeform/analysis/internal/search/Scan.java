package org.lifeform.analysis.internal.search;

import java.util.HashSet;
import java.util.Set;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;

/** Summarises one generation: its size, its top-left corner, and a hash of its cells that does not depend on where they lie. */
final class Scan {
    /** A hash of each different block. The fewer different blocks there are, the cheaper the pattern is for HashLife. */
    final Set<Long> distinct = new HashSet<>();

    /** The number of blocks of 64 by 64 cells that are not empty. */
    long blocks;

    /** The number of cells whose state is not 0. */
    long occupied;

    /**
     * The leftmost occupied column. On a board with edges it is set to 0, so that the hash depends on where the cells
     * lie and only a return to the same place counts as a repeat.
     */
    long left = Long.MAX_VALUE;

    long top = Long.MAX_VALUE;
    long fingerprint;

    Scan(Pattern pattern) {
        CellList.forEachBlock(pattern, this::measure);
        if (!pattern.board().isPlane()) {
            left = 0;
            top = 0;
        }
        CellList.forEachBlock(pattern, this::addToFingerprint);
        // On a triangular grid, a shape moved by an odd distance behaves differently, so it gets a different hash.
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

    /**
     * Adds a block of cells to the generation's hash. Each row is cut into runs of 32 cells, counted from the pattern's
     * corner, and each run is multiplied by a factor made from its position. The sum is therefore the same wherever the
     * edges of the blocks fall.
     */
    private void addToFingerprint(long x, long y, long[] words) {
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
