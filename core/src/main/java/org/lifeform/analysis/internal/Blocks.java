package org.lifeform.analysis.internal;

import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;

/** Reads whole patterns in blocks of 64 by 64 cells. The coordinates of their cells must fit in a long. */
public final class Blocks {
    private Blocks() {}

    /** Visits each block with the position of its corner on the pattern's board, which need not be a multiple of 64. */
    public static void forEach(Pattern pattern, Block.Visitor visitor) {
        long dx = pattern.cells().x().longValue();
        long dy = pattern.cells().y().longValue();
        pattern.cells().cells().forEachBlock((x, y, words) -> visitor.visit(x + dx, y + dy, words));
    }
}
