package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.lifeform.internal.platform.Platform;

/** The array behind a hash table of squares, in which 0 marks a free slot. */
final class Slots {

    private int[] entries = {};

    int size() {
        return entries.length;
    }

    int get(int slot) {
        return entries[slot];
    }

    /**
     * Fills a slot that was free. Returns false if the table is {@code shared} and another thread has filled the slot
     * first.
     */
    boolean fill(int slot, int entry, boolean shared) {
        if (shared) {
            return Platform.CURRENT.compareAndSet(entries, slot, 0, entry);
        }
        entries[slot] = entry;
        return true;
    }

    /** Returns the slot after this one; the first follows the last. */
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
