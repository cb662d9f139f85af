package org.lifeform.soup.internal.quick;

import java.util.Arrays;

/** Remembers when some recent fingerprints were seen. A later one may push an earlier one out. */
final class Fingerprints {
    static final int NEVER = 0;

    private static final int SLOT_BITS = 6;

    private final long[] slots = new long[2 << SLOT_BITS];

    static long mix(long hash, long word) {
        long product = (hash + word + 1) * 0x9e3779b97f4a7c15L;
        return product ^ product >>> 29;
    }

    /** Returns the generation at which it was last seen. */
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
