package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.Code;

/**
 * The interface of a generated class. One call runs all the passes of a program, over as many lanes as fit in one
 * {@code long} or one vector.
 */
interface Routine {
    /**
     * Advances rows by one generation, with arguments as in {@link Code#step}. Code for words of adjacent cells ignores
     * {@code across} and {@code to}.
     */
    void run(long[] cells, int at, int rows, long[] scratch, int across, int to);
}
