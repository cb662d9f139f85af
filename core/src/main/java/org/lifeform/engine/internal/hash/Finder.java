package org.lifeform.engine.internal.hash;

import org.lifeform.internal.platform.Platform;
import org.lifeform.pattern.internal.Block;

/**
 * Looks quadtree nodes up in a {@link Store} for one thread, and adds new ones. A node's <b>key</b> is its contents.
 *
 * <p>Reads from a large hash table are ten times as fast when the processor can overlap many of them. So look-ups are
 * done in batches, one stage at a time, and each stage that misses the cache is a loop with no branch to mispredict.
 */
final class Finder {
    private static final int ENTERED_AT_ONCE = 256;

    /** The node numbers from {@code next} up to {@code runEnd} are reserved for the new nodes that this thread adds. */
    int next;

    int runEnd;

    /**
     * The sum of words read only to fetch them into the cache. Storing it stops the JIT compiler removing the reads.
     */
    long prefetched;

    private final Store store;
    private final Pages squares;

    private final Cancellation cancellation;

    /** For each look-up in progress: its place in the batch, its slot, some bits of its hash, and the likely match. */
    private int[] open = new int[ENTERED_AT_ONCE];

    private int[] slots = new int[ENTERED_AT_ONCE];
    private int[] tags = new int[ENTERED_AT_ONCE];
    private int[] guesses = new int[ENTERED_AT_ONCE];

    Finder(Store store, Cancellation cancellation) {
        this.store = store;
        this.squares = store.squares;

        this.cancellation = cancellation;
        store.finders.add(this);
    }

    /** Returns the square whose key starts at {@code keys[start]}, and adds it if it is new. */
    int find(long[] keys, int start) {
        do {
            prepare(0);
        } while (next == runEnd && store.giveRun(this));
        long hash = store.hash(keys, start);
        return findFrom(store.slot(hash), (int) hash & store.tagBits, keys, start);
    }

    /** Searches the hash table from a slot on, and adds the node if it is new. A node number must be in reserve. */
    private int findFrom(int firstSlot, int tag, long[] keys, int start) {
        int tagBits = store.tagBits;
        for (int slot = firstSlot; ; ) {
            int entry = store.table[slot];
            Platform.CURRENT.acquireFence();
            // A free slot matches only the empty square, number 0, which is not in the table.
            if ((entry == 0 || (entry & tagBits) == tag) && matches(entry & ~tagBits, keys, start)) {
                return entry & ~tagBits;
            }
            if (entry != 0) {
                slot = store.following(slot);
                continue;
            }
            squares.setWords(next, keys, start);
            if (store.fill(slot, tag | next)) {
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

    /** Finds or adds {@code count} squares, whose keys lie one after another in an array. */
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

    /** Finds or adds the inner nodes whose keys, two words each, are at the given positions, and reads their memos. */
    void findAll(long[] keys, int[] positions, int count, int[] found, int[] memos) {
        int occupied;
        do {
            prepare(count);
            occupied = placeOccupied(keys, positions, count, found, memos);
            guess(occupied);
        } while (!confirm(keys, occupied, found, memos));
    }

    /** Starts a look-up for each key that is not the empty square, and returns how many it started. */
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

    /** For each look-up in progress, finds the first node whose hash bits match, and fetches it into the cache. */
    private void guess(int count) {
        readSlots(count);
        probe(count);
        Platform.CURRENT.acquireFence();
        readSquares(count);
    }

    private void readSlots(int count) {
        for (int i = 0; i < count; i++) {
            guesses[i] = store.table[slots[i]];
        }
    }

    /** Moves each look-up on to the first slot that is free or holds the same bits of the hash. */
    private void probe(int count) {
        int tagBits = store.tagBits;
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            int entry = guesses[i];
            while ((entry & tagBits) != tags[i] && entry != 0) {
                slot = store.following(slot);
                entry = store.table[slot];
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

    /**
     * Compares each candidate node with its key, and adds the nodes that are new. Returns false if the hash table had
     * to grow, in which case the batch must start again.
     */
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

    /**
     * Finishes a look-up whose first candidate did not match. The node is nearly always new, and its slot still free.
     */
    private int findMissed(int lookUp, long[] keys, int start) {
        long[] page = squares.page(next);
        int offset = squares.offset(next);
        page[offset] = keys[start];
        page[offset + 1] = keys[start + 1];
        return store.table[slots[lookUp]] == 0 && store.fill(slots[lookUp], tags[lookUp] | next)
                ? next++
                : findFrom(slots[lookUp], tags[lookUp], keys, start);
    }

    /**
     * Makes room for a batch of look-ups, and refills the hash table if it was emptied, which needs a single thread.
     */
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
            while (store.table[slot] != 0) {
                slot = store.following(slot);
            }
            if (!store.isUnused(first + i)) {
                store.fill(slot, tags[i] | (first + i));
            }
        }
    }
}
