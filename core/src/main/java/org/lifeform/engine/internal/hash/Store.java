package org.lifeform.engine.internal.hash;

/**
 * Gives equal squares one number, through an open-addressed table of ints. The bits of an entry that the number does not
 * need hold some of the hash, so a look-up seldom reads a square that is not the one wanted.
 *
 * <p>A read from a large table takes about 170 ns alone, and 7 ns among many that do not depend on each other. So
 * look-ups go in batches, stage by stage, and each stage that misses the cache is a loop with no branch to mispredict.
 */
final class Store {
    /** The most squares in one call of {@link #findAll}. */
    static final int BATCH = 320;

    private static final double MOST_LOAD = 0.7;
    private static final int FIRST_SLOTS = 128;
    private static final int MOST_SLOTS = 1 << 30;

    private static final long MIX = 0x9E3779B97F4A7C15L;

    final Pages squares;

    private final int keyWords;
    private final Allowance allowance;
    private final int[] slots = new int[BATCH];
    private final int[] tags = new int[BATCH];
    private final Slots table = new Slots();
    private int tagBits;
    private int mostEntries;

    /** Written so that the compiler keeps the reads whose only purpose is to fill the cache. */
    long prefetched;

    /** The first {@code keyWords} of a square's words identify it. */
    Store(int width, int keyWords, Allowance allowance) {
        this.squares = new Pages(width, allowance);
        this.keyWords = keyWords;
        this.allowance = allowance;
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
                int number = squares.add();
                long[] page = squares.page(number);
                int offset = squares.offset(number);
                page[offset + squares.width - 1] = 0;
                System.arraycopy(keys, start, page, offset, keyWords);
                table.set(slot, tag | number);
                return number;
            }
        }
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

    /** Finds inner nodes, whose keys are two words each. */
    void findAll(long[] keys, int count, int[] found) {
        makeRoom(count);
        for (int i = 0; i < count; i++) {
            long hash = hash(keys[2 * i], keys[2 * i + 1]);
            slots[i] = slot(hash);
            tags[i] = (int) hash & tagBits;
        }
        readSlots(count);
        probe(count, found);
        readSquares(count, found);
        confirm(keys, count, found);
    }

    private void readSlots(int count) {
        int read = 0;
        for (int i = 0; i < count; i++) {
            read += table.get(slots[i]);
        }
        prefetched = read;
    }

    /** Moves each look-up on to the first slot that is free or has its tag. */
    private void probe(int count, int[] candidates) {
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            int entry = table.get(slot);
            while ((entry & tagBits) != tags[i] && entry != 0) {
                slot = table.following(slot);
                entry = table.get(slot);
            }
            slots[i] = slot;
            candidates[i] = entry & ~tagBits;
        }
    }

    private void readSquares(int count, int[] numbers) {
        long read = 0;
        for (int i = 0; i < count; i++) {
            read += squares.word(numbers[i], 0) + squares.word(numbers[i], 2);
        }
        prefetched = read;
    }

    private void confirm(long[] keys, int count, int[] candidates) {
        for (int i = 0; i < count; i++) {
            if (((squares.word(candidates[i], 0) ^ keys[2 * i]) | (squares.word(candidates[i], 1) ^ keys[2 * i + 1]))
                    != 0) {
                candidates[i] = findFrom(slots[i], tags[i], keys, 2 * i);
            }
        }
    }

    private void makeRoom(int count) {
        while (squares.end() + count > mostEntries) {
            growTable();
        }
    }

    /** Grows no further than the memory that is left could fill it. */
    private void growTable() {
        double bytesPerSlot = Integer.BYTES + MOST_LOAD * squares.width * Long.BYTES;
        double affordable = Math.min(
                (allowance.left() + squares.unusedBytes()) / bytesPerSlot, allowance.left() / (double) Integer.BYTES);
        long wanted = table.nextSize();
        long size = Math.min(MOST_SLOTS, Math.min(wanted, table.size() + (long) affordable));
        if (size < 1.1 * table.size()) {
            throw new Full();
        }
        try {
            resizeTable((int) size);
        } catch (OutOfMemoryError e) {
            allowance.exhaust();
            throw new Full();
        }
    }

    private void resizeTable(int size) {
        int before = table.size();
        table.reset(size);
        allowance.take((long) (size - before) * Integer.BYTES);
        tagBits = ~(-1 >>> Integer.numberOfLeadingZeros(size - 1));
        mostEntries = (int) (MOST_LOAD * size);
        enterAll();
    }

    /** After a collection: forgets the squares from {@code end} on, and finds the rest in their new places. */
    void truncate(int end, boolean release) {
        // Memory that this kind of square hardly uses any more may be wanted by the other kind.
        squares.truncate(end, release || squares.unusedBytes() > (long) squares.end() * squares.width * Long.BYTES / 4);
        table.clear();
        enterAll();
    }

    private void enterAll() {
        for (int first = 1; first < squares.end(); first += BATCH) {
            enter(first, Math.min(BATCH, squares.end() - first));
        }
    }

    private void enter(int first, int count) {
        for (int i = 0; i < count; i++) {
            long hash = hash(squares.page(first + i), squares.offset(first + i));
            slots[i] = slot(hash);
            tags[i] = (int) hash & tagBits;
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
        for (int i = 2; i < keyWords; i += 2) {
            hash = hash(Long.rotateLeft(hash, 31) + words[start + i], words[start + i + 1]);
        }
        return hash;
    }

    private int slot(long hash) {
        return (int) ((hash >>> 32) * table.size() >>> 32);
    }
}
