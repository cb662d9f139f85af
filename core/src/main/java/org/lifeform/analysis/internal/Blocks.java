package org.lifeform.analysis.internal;

import java.util.Arrays;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;

/** Works on whole patterns a word at a time. Their cells must lie within reach of (0, 0). */
public final class Blocks {
    private Blocks() {}

    /** Visits the blocks at their true coordinates, which need not be multiples of 64. */
    public static void forEach(Pattern pattern, Block.Visitor visitor) {
        long dx = pattern.cells().x().longValue();
        long dy = pattern.cells().y().longValue();
        pattern.cells().cells().forEachBlock((x, y, words) -> visitor.visit(x + dx, y + dy, words));
    }

    /** Tells whether {@code after} is, cell for cell and state for state, {@code before} moved by (dx, dy). */
    public static boolean same(Pattern before, Pattern after, long dx, long dy) {
        Cells first = aligned(before, dx, dy);
        Cells second = aligned(after, 0, 0);
        boolean[] same = {first.count(StateSet.OCCUPIED).equals(second.count(StateSet.OCCUPIED))};
        first.forEachBlock((x, y, words) -> {
            if (same[0]) {
                same[0] = false;
                second.forEachBlock(
                        new Region(x, y, x + 1, y + 1), (left, top, others) -> same[0] = Arrays.equals(words, others));
            }
        });
        return same[0];
    }

    private static Cells aligned(Pattern pattern, long dx, long dy) {
        SparseCells.Builder cells = new SparseCells.Builder(pattern.rule().planes());
        forEach(pattern, (x, y, words) -> {
            for (int i = 0; i < words.length; i++) {
                cells.addBits(x + dx, y + dy + i % Block.SIDE, i / Block.SIDE, words[i]);
            }
        });
        return cells.build();
    }
}
