package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.lifeform.internal.platform.Platform;

/** The ints of a hash table. */
final class Slots {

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
