package org.lifeform.kernel;

import org.lifeform.internal.platform.Platform;
import org.lifeform.kernel.program.Program;

/** A rule's circuit, compiled for one way of packing cells into words. All universes and threads share it. */
public interface Kernel {
    /** The lanes in a panel: as many words as a 512-bit vector holds, whatever vectors this processor has. */
    int LANES = 8;

    /** Returns the instructions that were compiled. */
    Program program();

    /** Returns the fastest code that is ready. */
    Code code();

    /** Returns working memory for one thread that steps up to {@code rows} rows at a time. */
    long[] newScratch(int rows);

    /**
     * Reports work, counted in words times generations, so that the kernel can prepare faster code once that will pay.
     * The amount {@code now} is about to be done, and {@code inAll} is all that the run still has to do.
     */
    default void announce(long now, double inAll) {}

    /** Tells whether faster code is being prepared. */
    default boolean isWarmingUp() {
        return false;
    }

    /** Returns how many of {@code wanted} threads should step. While faster code is being prepared, that gets a core. */
    default int threadsToUse(int wanted) {
        return isWarmingUp() ? Math.max(1, Math.min(wanted, Platform.CURRENT.cores() - 1)) : wanted;
    }
}
