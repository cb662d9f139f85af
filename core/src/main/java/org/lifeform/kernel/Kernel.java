package org.lifeform.kernel;

import org.lifeform.internal.platform.Platform;
import org.lifeform.kernel.program.Program;

/** A rule's circuit, compiled for one way of packing cells into words. All universes and threads share it. */
public interface Kernel {
    /**
     * The number of words that lie side by side in each row of a panel. Eight words fill a 512-bit vector, and the
     * layout is the same on processors with narrower vectors.
     */
    int LANES = 8;

    /** Returns the instructions that were compiled. */
    Program program();

    /** Returns the fastest code that is ready. */
    Code code();

    /** Returns working memory for one thread that steps up to {@code rows} rows at a time. */
    long[] newScratch(int rows);

    /**
     * Tells the kernel how much stepping lies ahead, so that it can prepare faster code when the job is large enough to
     * repay the preparation. Work is counted in words of cells times generations.
     *
     * @param now the work that is about to be done
     * @param inAll all the work that the run still has to do
     */
    default void announce(long now, double inAll) {}

    /** Tells whether faster code is being prepared. */
    default boolean isWarmingUp() {
        return false;
    }

    /**
     * Returns how many threads should step cells, up to {@code wanted}. While faster code is being prepared, one
     * processor core is left free for the preparation.
     */
    default int threadsToUse(int wanted) {
        return isWarmingUp() ? Math.max(1, Math.min(wanted, Platform.CURRENT.cores() - 1)) : wanted;
    }
}
