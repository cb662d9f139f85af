package org.lifeform.picture.internal.pixels;

import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.SoupCells;
import org.lifeform.pattern.internal.tree.Quadtree;

/** Estimates the memory that keeping a pattern costs. */
public final class Footprint {
    private static final int FIXED_BYTES = 500;
    private static final int BYTES_BESIDE_BLOCK = 60;

    /** Four children, and the count kept for drawing. */
    private static final int BYTES_OF_NODE = 4 * Integer.BYTES + Long.BYTES;

    private Footprint() {}

    public static long of(Pattern pattern) {
        Cells cells = pattern.cells().cells();
        long[] bytes = {FIXED_BYTES};
        if (cells instanceof Quadtree tree) {
            bytes[0] += (long) tree.innerCount() * BYTES_OF_NODE
                    + (long) tree.leafCount() * tree.planes() * Quadtree.LEAF_WORDS * Long.BYTES;
        } else if (!(cells instanceof SoupCells)) {
            long each = (long) cells.planes() * Block.SIDE * Long.BYTES + BYTES_BESIDE_BLOCK;
            cells.forEachBlock((x, y, words) -> bytes[0] += each);
        }
        return bytes[0];
    }
}
