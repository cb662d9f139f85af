package org.lifeform.kernel.bytecode;

import org.lifeform.kernel.Code;
import org.lifeform.kernel.program.Pass;

/** Generated code that runs some {@link Pass}es over as many lanes of a panel as one word or one vector holds. */
interface Routine {
    /** The arguments are those of {@link Code#step}. Code for strips ignores the last two. */
    void run(long[] cells, int at, int rows, long[] scratch, int across, int to);
}
