package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.lifeform.internal.platform.Platform;

/** The ints of a hash table. */
final class Slots {
    private static final int PER_MEGABYTE = 1 << 18;

    private int[] entries = {};

    int size() {
        return entries.length;
    }

    int get(int slot) {
        return entries[slot];
    }

    /** Fills a slot that was free, unless it is {@code shared} with a thread that has got there first. */
    boolean fill(int slot, int entry, boolean shared) {
        if (shared) {
            return Platform.CURRENT.compareAndSet(entries, slot, 0, entry);
        }
        entries[slot] = entry;
        return true;
    }

    /**
     * In megabytes it grows quickly to 1, and then to 3, 6, 12, 48, 96 and on. Beyond 12 it has left the caches, so
     * rebuilding it and probing a crowded one cost most, while its memory is still little to ask. A table that
     * {@code expectsMillions} goes from 1 to 48.
     */
    long nextSize(boolean expectsMillions) {
        int megabytes = size() / PER_MEGABYTE;
        boolean leaps = megabytes == 12 || (megabytes == 1 && expectsMillions);
        return megabytes == 0
                ? Math.min(8 * size(), PER_MEGABYTE)
                : (long) (leaps ? 48 : Math.max(3, 2 * megabytes)) * PER_MEGABYTE;
    }

    /** The slot after this one, in a ring. */
    int following(int slot) {
        return slot + 1 == entries.length ? 0 : slot + 1;
    }

    /** Empties the table and gives it a new size. If the heap is full, nothing changes. */
    void reset(int size) {
        entries = new int[size];
    }

    void clear() {
        Arrays.fill(entries, 0);
    }
}
