package org.lifeform.internal;

import org.lifeform.LifeException;
import org.lifeform.internal.platform.Platform;
import org.lifeform.text.Figures;

/** Tells the size of Java's heap, and keeps growing arrays within a share of it. */
public final class Memory {
    private Memory() {}

    /** Returns the most bytes that Java's heap can grow to. */
    public static long heap() {
        return Platform.CURRENT.heapBytes();
    }

    /** Returns double the length of an array of longs. Throws if that would take over 1/{@code parts} of the heap. */
    public static int doubled(int words, int parts, String what) {
        long room = Math.min(heap() / parts, 1L << 33);
        if (2L * words * Long.BYTES > room) {
            throw new LifeException(what + " more than the memory limit of " + Figures.bytes(room));
        }
        return 2 * words;
    }
}
