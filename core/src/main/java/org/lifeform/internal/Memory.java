package org.lifeform.internal;

import org.lifeform.LifeException;

/** Amounts of memory. */
public final class Memory {
    private Memory() {}

    /** The most that Java's heap can grow to. */
    public static long heap() {
        return Runtime.getRuntime().maxMemory();
    }

    /** An amount for a message, rounded up, such as "160 MB". */
    public static String describe(long bytes) {
        return bytes < 1 << 20 ? ((bytes + 1023) >> 10) + " KB" : (((bytes - 1) >> 20) + 1) + " MB";
    }

    /** Twice the length of an array of words, or a refusal if that would be more than one of so many parts of the heap. */
    public static int doubled(int words, int parts, String what) {
        long room = Math.min(heap() / parts, 1L << 33);
        if (2L * words * Long.BYTES > room) {
            throw new LifeException(what + " more than the memory limit of " + describe(room));
        }
        return 2 * words;
    }
}
