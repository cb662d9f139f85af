package org.lifeform.kernel;

/** A rule made ready to step, shared by all universes and threads. It is all that an engine knows of a rule. */
public interface Kernel {
    /** The lanes of a panel: one 512-bit vector, whatever this processor has, so the layout never depends on it. */
    int LANES = 8;

    /** What a kernel is for. */
    enum Use {
        /** Interleaved panels. */
        BOARD,
        /** Panels of strips: tiles, and HashLife's leaves. */
        PLANE
    }

    /** The fastest code that is ready. */
    Code code();

    /** The cells on each side of a strip that belong to its neighbours: a multiple of the rule's range. */
    int halo();

    /** The operations that one word takes for one generation, loads and stores included. */
    int cost();

    /** Working memory for one thread that steps up to {@code rows} rows at a time. */
    long[] newScratch(int rows);

    /** Tells of work, in words times generations: {@code now} is about to be done, of {@code inAll} still to come. */
    void announce(long now, double inAll);

    /** Tells whether faster code is being prepared. */
    boolean isWarmingUp();

    /** How many of {@code wanted} threads to step with: while faster code is being prepared, that gets a core. */
    default int threadsToUse(int wanted) {
        return isWarmingUp() ? Math.max(1, Math.min(wanted, Runtime.getRuntime().availableProcessors() - 1)) : wanted;
    }
}
