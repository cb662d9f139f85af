package org.lifeform.soup.internal.quick;

import java.util.Arrays;

/**
 * A small hash table that keeps one number, such as a generation, for each fingerprint, which is a hash of some cells.
 * A new entry may overwrite an older one.
 */
final class Fingerprints {
    static final int NEVER = 0;

    private static final int SLOT_BITS = 6;

    private final long[] slots = new long[2 << SLOT_BITS];

    static long mix(long hash, long word) {
        long product = (hash + word + 1) * 0x9e3779b97f4a7c15L;
        return product ^ product >>> 29;
    }

    /**
     * Stores a number for a fingerprint, and returns the number that was last stored for it, or {@link #NEVER} if there
     * is none.
     */
    int put(long fingerprint, int number) {
        int at = 2 * (int) (mix(fingerprint, 0) >>> -SLOT_BITS);
        int earlier = slots[at] == fingerprint ? (int) slots[at + 1] : NEVER;
        slots[at] = fingerprint;
        slots[at + 1] = number;
        return earlier;
    }

    void clear() {
        Arrays.fill(slots, 0);
    }
}
