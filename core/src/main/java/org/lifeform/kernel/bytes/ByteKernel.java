package org.lifeform.kernel.bytes;

import java.util.function.Supplier;
import org.lifeform.rule.Rule;

/** Steps a rectangle of cells that are kept a byte each, for one thread. */
public interface ByteKernel {
    /**
     * Takes rows of cells that have the rule's range around them, and gives the next states of those within, row by row.
     * {@code parity} is that of x + y for the first of those.
     */
    void step(byte[][] window, int width, int height, int parity, byte[] next);

    /** Makes kernels for as many threads as ask. */
    static Supplier<ByteKernel> of(Rule rule) {
        if (rule.behaviour().needsSums()) {
            return SumKernel.of(rule.behaviour());
        }
        int range = rule.range();
        return () -> (window, width, height, parity, next) -> {
            for (int cell = 0; cell < width * height; cell++) {
                int x = cell % width + range;
                int y = cell / width + range;
                next[cell] = (byte) rule.next((dx, dy) -> window[y + dy][x + dx] & 0xff);
            }
        };
    }
}
