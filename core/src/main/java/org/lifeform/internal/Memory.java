package org.lifeform.internal;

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
}
