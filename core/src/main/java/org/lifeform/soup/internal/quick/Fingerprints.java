package org.lifeform.soup.internal.quick;

import java.util.Arrays;

/** A small hash table of the generations at which fingerprints were seen. A new entry may overwrite an older one. */
final class Fingerprints {
    static final int NEVER = 0;

    private static final int SLOT_BITS = 6;

    private final long[] slots = new long[2 << SLOT_BITS];

    static long mix(long hash, long word) {
        long product = (hash + word + 1) * 0x9e3779b97f4a7c15L;
        return product ^ product >>> 29;
    }

    /** Records a fingerprint, and returns the generation at which it was last seen, or {@link #NEVER}. */
    int put(long fingerprint, int generation) {
        int at = 2 * (int) (mix(fingerprint, 0) >>> -SLOT_BITS);
        int earlier = slots[at] == fingerprint ? (int) slots[at + 1] : NEVER;
        slots[at] = fingerprint;
        slots[at + 1] = generation;
        return earlier;
    }

    void clear() {
        Arrays.fill(slots, 0);
    }
}
