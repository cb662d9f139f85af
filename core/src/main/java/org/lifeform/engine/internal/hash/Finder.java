package org.lifeform.engine.internal.hash;

import org.lifeform.internal.platform.Platform;
import org.lifeform.pattern.internal.Block;

/**
 * One thread's look-ups in a {@link Store}.
 *
 * <p>A read from a large table takes a tenth as long among many that do not depend on each other as it does alone. So
 * look-ups go in batches, stage by stage, and each stage that misses the cache is a loop with no branch to mispredict.
 */
final class Finder {
    private static final int ENTERED_AT_ONCE = 256;

    /** The numbers that it has for new squares. */
    int next;

    int runEnd;

    /** Written so that the compiler keeps the reads whose only purpose is to fill the cache. */
    long prefetched;

    private final Store store;
    private final Pages squares;
    private final Slots table;
    private final Cancellation cancellation;

    /** For each look-up still open: its position in the batch, the slot that it has reached, its tag and its guess. */
    private int[] open = new int[ENTERED_AT_ONCE];

    private int[] slots = new int[ENTERED_AT_ONCE];
    private int[] tags = new int[ENTERED_AT_ONCE];
    private int[] guesses = new int[ENTERED_AT_ONCE];

    Finder(Store store, Cancellation cancellation) {
        this.store = store;
        this.squares = store.squares;
        this.table = store.table;
        this.cancellation = cancellation;
        store.finders.add(this);
    }

    /** The square whose key is at {@code keys[start]}, made if it is new. */
    int find(long[] keys, int start) {
        do {
            prepare(0);
        } while (next == runEnd && store.giveRun(this));
        long hash = store.hash(keys, start);
        return findFrom(store.slot(hash), (int) hash & store.tagBits, keys, start);
    }

    /** There must be a number left in the run. */
    private int findFrom(int firstSlot, int tag, long[] keys, int start) {
        int tagBits = store.tagBits;
        for (int slot = firstSlot; ; ) {
            int entry = table.get(slot);
            Platform.CURRENT.acquireFence();
            // At a free slot the candidate is square 0, which is not in the table.
            if ((entry == 0 || (entry & tagBits) == tag) && matches(entry & ~tagBits, keys, start)) {
                return entry & ~tagBits;
            }
            if (entry != 0) {
                slot = table.following(slot);
                continue;
            }
            squares.setWords(next, keys, start);
            if (table.fill(slot, tag | next, squares.shared)) {
                return next++;
            }
        }
    }

    private boolean matches(int number, long[] keys, int start) {
        long[] page = squares.page(number);
        int offset = squares.offset(number);
        for (int i = 0; i < squares.width; i++) {
            if (page[offset + i] != keys[start + i]) {
                return false;
            }
        }
        return true;
    }

    /** Finds squares whose keys lie end to end. */
    void findEach(long[] keys, int count, int[] found) {
        prepare(count);
        int width = squares.width;
        for (int i = 0; i < count; i++) {
            place(i, store.hash(keys, i * width));
        }
        guess(count);
        for (int i = 0; i < count; i++) {
            if (matches(guesses[i], keys, i * width)) {
                found[i] = guesses[i];
            } else if (next == runEnd && store.giveRun(this)) {
                findEach(keys, count, found);
                return;
            } else {
                found[i] = findFrom(slots[i], tags[i], keys, i * width);
            }
        }
    }

    /** The same, faster, for inner nodes, whose keys are two words each. It takes those at some positions, and reads their memos too. */
    void findAll(long[] keys, int[] positions, int count, int[] found, int[] memos) {
        int occupied;
        do {
            prepare(count);
            occupied = placeOccupied(keys, positions, count, found, memos);
            guess(occupied);
        } while (!confirm(keys, occupied, found, memos));
    }

    /** Opens a look-up for each key that is not empty, and returns their count. */
    private int placeOccupied(long[] keys, int[] positions, int count, int[] found, int[] memos) {
        int opened = 0;
        for (int i = 0; i < count; i++) {
            int at = positions[i];
            found[at] = 0;
            memos[at] = Memos.NONE;
            open[opened] = at;
            place(opened, Store.hash(keys[2 * at], keys[2 * at + 1]));
            opened += Block.any(keys[2 * at] | keys[2 * at + 1]);
        }
        return opened;
    }

    private void place(int lookUp, long hash) {
        slots[lookUp] = store.slot(hash);
        tags[lookUp] = (int) hash & store.tagBits;
    }

    /** Finds the likely square for each open look-up, and brings it into the cache. */
    private void guess(int count) {
        readSlots(count);
        probe(count);
        Platform.CURRENT.acquireFence();
        readSquares(count);
    }

    private void readSlots(int count) {
        for (int i = 0; i < count; i++) {
            guesses[i] = table.get(slots[i]);
        }
    }

    /** Moves each look-up on to the first slot that is free or has its tag. */
    private void probe(int count) {
        int tagBits = store.tagBits;
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            int entry = guesses[i];
            while ((entry & tagBits) != tags[i] && entry != 0) {
                slot = table.following(slot);
                entry = table.get(slot);
            }
            slots[i] = slot;
            guesses[i] = entry & ~tagBits;
        }
    }

    private void readSquares(int count) {
        long read = 0;
        for (int i = 0; i < count; i++) {
            read += squares.touch(guesses[i]);
        }
        prefetched = read;
    }

    /** Returns false if the table grew on the way, which voids the look-ups. */
    private boolean confirm(long[] keys, int count, int[] found, int[] memos) {
        for (int i = 0; i < count; i++) {
            int at = open[i];
            int node = guesses[i];
            long[] page = squares.page(node);
            int offset = squares.offset(node);
            int memo = squares.memo(page, node);
            if (((page[offset] ^ keys[2 * at]) | (page[offset + 1] ^ keys[2 * at + 1])) != 0) {
                if (next == runEnd && store.giveRun(this)) {
                    return false;
                }
                node = findMissed(i, keys, 2 * at);
                memo = squares.memo(node);
            }
            found[at] = node;
            memos[at] = memo;
        }
        return true;
    }

    /** A node that was not guessed is nearly always new, and its slot still free. */
    private int findMissed(int lookUp, long[] keys, int start) {
        long[] page = squares.page(next);
        int offset = squares.offset(next);
        page[offset] = keys[start];
        page[offset + 1] = keys[start + 1];
        return table.get(slots[lookUp]) == 0 && table.fill(slots[lookUp], tags[lookUp] | next, squares.shared)
                ? next++
                : findFrom(slots[lookUp], tags[lookUp], keys, start);
    }

    /** Makes room for a batch, and fills an emptied table again, which is never left to do while threads share it. */
    void prepare(int count) {
        if (guesses.length < count) {
            open = new int[2 * count];
            slots = new int[2 * count];
            tags = new int[2 * count];
            guesses = new int[2 * count];
        }
        while (store.unentered > 1) {
            int first = Math.max(1, store.unentered - ENTERED_AT_ONCE);
            enter(first, store.unentered - first);
            store.unentered = first;
            cancellation.checkAfter(ENTERED_AT_ONCE);
        }
    }

    private void enter(int first, int count) {
        for (int i = 0; i < count; i++) {
            place(i, store.hash(squares.page(first + i), squares.offset(first + i)));
        }
        readSlots(count);
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            while (table.get(slot) != 0) {
                slot = table.following(slot);
            }
            if (!store.isUnused(first + i)) {
                table.fill(slot, tags[i] | (first + i), false);
            }
        }
    }
}
