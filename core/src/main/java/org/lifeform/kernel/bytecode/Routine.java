package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.Code;

/** What a generated class implements: the passes of a program, over as many lanes as one word or one vector holds. */
interface Routine {
    /** Takes the arguments of {@link Code#step}. Code for words of adjacent cells ignores the last two. */
    void run(long[] cells, int at, int rows, long[] scratch, int across, int to);
}
