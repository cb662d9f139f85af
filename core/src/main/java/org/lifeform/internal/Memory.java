package org.lifeform.internal;

import org.lifeform.LifeException;
import org.lifeform.internal.platform.Platform;
import org.lifeform.text.Figures;

/** Amounts of memory. */
public final class Memory {
    private Memory() {}

    /** The most that Java's heap can grow to. */
    public static long heap() {
        return Platform.CURRENT.heapBytes();
    }

    /** Twice the length of an array of words, or a refusal if that would be more than one of so many parts of the heap. */
    public static int doubled(int words, int parts, String what) {
        long room = Math.min(heap() / parts, 1L << 33);
        if (2L * words * Long.BYTES > room) {
            throw new LifeException(what + " more than the memory limit of " + Figures.bytes(room));
        }
        return 2 * words;
    }
}
