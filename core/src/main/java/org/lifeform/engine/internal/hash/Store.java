package org.lifeform.engine.internal.hash;

import org.lifeform.pattern.internal.Block;

/**
 * Gives equal squares one number, through an open-addressed table of ints. The bits of an entry that the number does not
 * need hold some of the hash, so a look-up seldom reads a square that is not the one wanted.
 *
 * <p>A read from a large table takes a tenth as long among many that do not depend on each other as it does alone. So
 * look-ups go in batches, stage by stage, and each stage that misses the cache is a loop with no branch to mispredict.
 */
final class Store {
    private static final double MOST_LOAD = 0.75;
    private static final int FIRST_SLOTS = 128;
    private static final int MOST_SLOTS = 1 << 30;

    private static final int ENTERED_AT_ONCE = 256;

    private static final long MIX = 0x9E3779B97F4A7C15L;

    final Pages squares;

    private final int keyWords;
    private final Allowance allowance;
    private final Cancellation cancellation;
    private final Slots table = new Slots();
    private int tagBits;
    private int mostEntries;

    /** The squares, counted back from the last, that an emptied table still lacks. They go in before the next look-up. */
    private int unentered;

    /** For each look-up still open: its position in the batch, the slot that it has reached, its tag and its guess. */
    private int[] open = new int[ENTERED_AT_ONCE];

    private int[] slots = new int[ENTERED_AT_ONCE];
    private int[] tags = new int[ENTERED_AT_ONCE];
    private int[] guesses = new int[ENTERED_AT_ONCE];

    /** Written so that the compiler keeps the reads whose only purpose is to fill the cache. */
    long prefetched;

    Store(Pages squares, Allowance allowance, Cancellation cancellation) {
        this.squares = squares;
        this.keyWords = squares.width;
        this.allowance = allowance;
        this.cancellation = cancellation;
        resizeTable(FIRST_SLOTS);
    }

    /** The square whose key is at {@code keys[start]}, made if it is new. */
    int find(long[] keys, int start) {
        makeRoom(1);
        long hash = hash(keys, start);
        return findFrom(slot(hash), (int) hash & tagBits, keys, start);
    }

    private int findFrom(int firstSlot, int tag, long[] keys, int start) {
        for (int slot = firstSlot; ; slot = table.following(slot)) {
            int entry = table.get(slot);
            // At a free slot the candidate is square 0, which is not in the table.
            if ((entry == 0 || (entry & tagBits) == tag) && matches(entry & ~tagBits, keys, start)) {
                return entry & ~tagBits;
            }
            if (entry == 0) {
                int number = add(keys, start);
                table.set(slot, tag | number);
                return number;
            }
        }
    }

    private int add(long[] keys, int start) {
        int number = squares.add();
        long[] page = squares.page(number);
        int offset = squares.offset(number);
        for (int i = 0; i < keyWords; i++) {
            page[offset + i] = keys[start + i];
        }
        return number;
    }

    private boolean matches(int number, long[] keys, int start) {
        long[] page = squares.page(number);
        int offset = squares.offset(number);
        for (int i = 0; i < keyWords; i++) {
            if (page[offset + i] != keys[start + i]) {
                return false;
            }
        }
        return true;
    }

    /** Finds squares whose keys lie end to end. */
    void findEach(long[] keys, int count, int[] found) {
        makeRoom(count);
        for (int i = 0; i < count; i++) {
            place(i, hash(keys, i * keyWords));
        }
        guess(count);
        for (int i = 0; i < count; i++) {
            found[i] = matches(guesses[i], keys, i * keyWords)
                    ? guesses[i]
                    : findFrom(slots[i], tags[i], keys, i * keyWords);
        }
    }

    /** The same, faster, for inner nodes, whose keys are two words each. It also reads their memos. */
    void findAll(long[] keys, int count, int[] found, int[] memos) {
        makeRoom(count);
        int occupied = placeOccupied(keys, count, found, memos);
        guess(occupied);
        confirm(keys, occupied, found, memos);
    }

    /** Opens a look-up for each key that is not empty, and returns their count. */
    private int placeOccupied(long[] keys, int count, int[] found, int[] memos) {
        int opened = 0;
        for (int i = 0; i < count; i++) {
            found[i] = 0;
            memos[i] = Memos.NONE;
            open[opened] = i;
            place(opened, hash(keys[2 * i], keys[2 * i + 1]));
            opened += Block.any(keys[2 * i] | keys[2 * i + 1]);
        }
        return opened;
    }

    private void place(int lookUp, long hash) {
        slots[lookUp] = slot(hash);
        tags[lookUp] = (int) hash & tagBits;
    }

    /** Finds the likely square for each open look-up, and brings it into the cache. */
    private void guess(int count) {
        readSlots(count);
        probe(count);
        readSquares(count);
    }

    private void readSlots(int count) {
        int read = 0;
        for (int i = 0; i < count; i++) {
            read += table.get(slots[i]);
        }
        prefetched = read;
    }

    /** Moves each look-up on to the first slot that is free or has its tag. */
    private void probe(int count) {
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            int entry = table.get(slot);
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

    private void confirm(long[] keys, int count, int[] found, int[] memos) {
        for (int i = 0; i < count; i++) {
            int at = open[i];
            int node = guesses[i];
            long[] page = squares.page(node);
            int offset = squares.offset(node);
            int memo = squares.memo(page, node);
            if (((page[offset] ^ keys[2 * at]) | (page[offset + 1] ^ keys[2 * at + 1])) != 0) {
                node = findMissed(i, keys, 2 * at);
                memo = squares.memo(node);
            }
            found[at] = node;
            memos[at] = memo;
        }
    }

    /** A node that was not guessed is nearly always new, and its slot still free. */
    private int findMissed(int lookUp, long[] keys, int start) {
        if (table.get(slots[lookUp]) != 0) {
            return findFrom(slots[lookUp], tags[lookUp], keys, start);
        }
        int node = squares.add();
        long[] page = squares.page(node);
        int offset = squares.offset(node);
        page[offset] = keys[start];
        page[offset + 1] = keys[start + 1];
        table.set(slots[lookUp], tags[lookUp] | node);
        return node;
    }

    private void makeRoom(int count) {
        if (guesses.length < count) {
            open = new int[2 * count];
            slots = new int[2 * count];
            tags = new int[2 * count];
            guesses = new int[2 * count];
        }
        while (squares.end() + count > mostEntries) {
            growTable();
        }
        while (unentered > 0) {
            int some = Math.min(ENTERED_AT_ONCE, unentered);
            enter(squares.end() - unentered, some);
            unentered -= some;
            cancellation.checkAfter(some);
        }
    }

    /** Grows no further than the memory that is left could fill it. */
    private void growTable() {
        double bytesPerSlot = Integer.BYTES + MOST_LOAD * squares.bytesEach;
        double affordable = Math.min(
                (allowance.left() + squares.unusedBytes()) / bytesPerSlot, allowance.left() / (double) Integer.BYTES);
        long wanted = table.nextSize();
        long size = Math.min(MOST_SLOTS, Math.min(wanted, table.size() + (long) affordable));
        if (size < 1.1 * table.size()) {
            throw new StoreFull();
        }
        try {
            resizeTable((int) size);
        } catch (OutOfMemoryError e) {
            throw allowance.exhaust();
        }
    }

    private void resizeTable(int size) {
        int before = table.size();
        table.reset(size);
        allowance.take((long) (size - before) * Integer.BYTES);
        tagBits = ~(-1 >>> Integer.numberOfLeadingZeros(size - 1));
        mostEntries = (int) (MOST_LOAD * size);
        unentered = squares.end() - 1;
    }

    /** After a collection: forgets the squares from {@code end} on, and finds the rest in their new places. */
    void truncate(int end, boolean release) {
        // Memory that this kind of square hardly uses any more may be wanted by the other kind.
        squares.truncate(end, release || squares.unusedBytes() > squares.usedBytes() / 4);
        table.clear();
        unentered = squares.end() - 1;
    }

    private void enter(int first, int count) {
        for (int i = 0; i < count; i++) {
            place(i, hash(squares.page(first + i), squares.offset(first + i)));
        }
        readSlots(count);
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            while (table.get(slot) != 0) {
                slot = table.following(slot);
            }
            table.set(slot, tags[i] | (first + i));
        }
    }

    private static long hash(long first, long second) {
        long mixed = first * MIX + Long.rotateLeft(second * 0xBF58476D1CE4E5B9L, 29);
        return (mixed ^ mixed >>> 32) * MIX;
    }

    private long hash(long[] words, int start) {
        long hash = hash(words[start], words[start + 1]);
        return keyWords == 2 ? hash : hashRest(hash, words, start);
    }

    private long hashRest(long begun, long[] words, int start) {
        long hash = begun;
        for (int i = 2; i < keyWords; i += 2) {
            hash = hash(Long.rotateLeft(hash, 31) + words[start + i], words[start + i + 1]);
        }
        return hash;
    }

    private int slot(long hash) {
        return (int) ((hash >>> 32) * table.size() >>> 32);
    }
}
