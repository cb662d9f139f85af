package org.lifeform.engine.internal.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** The ints of a hash table. They lie in pages, so that a larger table reuses the memory of the smaller. */
final class Slots {
    /** A page is 1 MB and a header, which like a page of {@link Pages} is too large for G1 to move. */
    private static final int SHIFT = 18;

    private static final int PER_PAGE = 1 << SHIFT;

    private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);

    private int[][] pages = {};
    private int size;

    int size() {
        return size;
    }

    int get(int slot) {
        return pages[slot >>> SHIFT][slot & (PER_PAGE - 1)];
    }

    /** Fills a slot that was free, unless it is {@code shared} with a thread that has got there first. */
    boolean fill(int slot, int entry, boolean shared) {
        int[] page = pages[slot >>> SHIFT];
        if (shared) {
            return INTS.compareAndSet(page, slot & (PER_PAGE - 1), 0, entry);
        }
        page[slot & (PER_PAGE - 1)] = entry;
        return true;
    }

    /** Within its first page, rebuilding a table costs more than its memory. It then has 3 pages, and doubles. */
    long nextSize() {
        if (size < PER_PAGE) {
            return Math.min(8 * size, PER_PAGE);
        }
        return (long) Math.max(3, 2 * pages.length) * PER_PAGE;
    }

    /** The slot after this one, in a ring. */
    int following(int slot) {
        return slot + 1 == size ? 0 : slot + 1;
    }

    /** Empties the table and gives it at least as many slots as it had. If the heap is full, nothing changes. */
    void reset(int newSize) {
        int[][] larger = Arrays.copyOf(pages, ((newSize - 1) >>> SHIFT) + 1);
        for (int page = 0; page < larger.length; page++) {
            int length = Math.min(PER_PAGE, newSize - page * PER_PAGE);
            if (page >= pages.length || pages[page].length != length) {
                larger[page] = new int[length];
            }
        }
        clear();
        pages = larger;
        size = newSize;
    }

    void clear() {
        for (int[] page : pages) {
            Arrays.fill(page, 0);
        }
    }
}
