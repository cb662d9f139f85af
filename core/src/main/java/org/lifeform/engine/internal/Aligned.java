package org.lifeform.engine.internal;

import org.lifeform.internal.Memory;

/**
 * Makes arrays whose word at index {@link #START} begins a cache line, so that no vector is split across two lines.
 *
 * <p>Java has no way to ask for an aligned array. But G1, the usual garbage collector, divides the heap into regions,
 * and puts an array larger than half a region at the start of one. Under other collectors the arrays are only slower.
 */
public final class Aligned {
    /** The first index to use in an aligned array. The words before it and the 16-byte header fill one cache line. */
    public static final int START = 6;

    /** Leaving this many words between two threads' data keeps each core from fetching the other's cache lines. */
    public static final int PAGE_WORDS = 512;

    private Aligned() {}

    /**
     * Returns an array with room for {@code words} words from {@link #START} on. Only a large array is aligned to cache
     * lines. {@code worthPadding} enlarges a small one until it is, which can cost 16 MB and so suits only a large job.
     */
    public static long[] array(int words, boolean worthPadding) {
        // The G1 collector aims at 2048 regions, each a power of two up to 32 MB. The launchers ask for 2 MB.
        long region = Math.min(32 << 20, Math.max(2 << 20, 2 * Long.highestOneBit(Memory.heap() / 2048 - 1)));
        return new long[Math.max(START + words, worthPadding ? (int) (region / 2 / Long.BYTES) + 1 : 0)];
    }
}
