package org.lifeform.engine.internal;

import org.lifeform.internal.Memory;

/**
 * Arrays in which the word at {@link #START} begins a cache line, so that no vector straddles two.
 *
 * <p>Java cannot ask for that. But G1, the usual collector, puts an array of over half a region at the start of a region
 * and leaves it there. Under another collector the array is merely somewhat slower to use.
 */
public final class Aligned {
    /** The first index to use. The words before it and the array's 16-byte header fill one cache line. */
    public static final int START = 6;

    /** Leaving this many words between two threads' data keeps each core from fetching the other's cache lines. */
    public static final int PAGE_WORDS = 512;

    private Aligned() {}

    /**
     * Returns an array with room for {@code words} words from {@link #START} on. It is aligned only if it is large, or
     * is padded to be so. Padding costs up to 16 MB, so ask for it only for a large job.
     */
    public static long[] array(int words, boolean worthPadding) {
        // G1 aims at 2048 regions, of a power of two up to 32 MB. The launchers ask for regions of 2 MB.
        long region = Math.min(32 << 20, Math.max(2 << 20, 2 * Long.highestOneBit(Memory.heap() / 2048 - 1)));
        return new long[Math.max(START + words, worthPadding ? (int) (region / 2 / Long.BYTES) + 1 : 0)];
    }
}
