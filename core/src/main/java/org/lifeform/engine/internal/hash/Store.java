package org.lifeform.engine.internal.hash;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifeform.internal.platform.Platform;

/**
 * Gives equal quadtree nodes the same number, through a hash table of ints with linear probing. An entry holds a node's
 * number and, in its spare bits, part of the node's hash, so a look-up seldom reads the wrong node. Each thread looks
 * nodes up through its own {@link Finder}, which reserves a range of numbers at a time for new nodes.
 */
final class Store {
    private static final double MOST_LOAD = 0.75;
    private static final int GROWTH = 3;
    private static final int FIRST_SLOTS = 128;
    private static final int MOST_SLOTS = 1 << 30;
    private static final int LONGEST_RUN = 1024;
    private static final long MIX = 0x9E3779B97F4A7C15L;

    final Pages squares;

    /** The hash table, in which 0 marks a free slot. It is replaced only while no other thread is at work. */
    int[] table = {};

    final List<Finder> finders = new ArrayList<>();
    int tagBits;

    /** The squares with numbers below this are missing from the hash table, and are entered before the next look-up. */
    int unentered;

    private final Allowance allowance;

    private int mostEntries;

    Store(Pages squares, Allowance allowance) {

        this.squares = squares;
        this.allowance = allowance;
        resizeTable(FIRST_SLOTS);
    }

    static long hash(long first, long second) {
        long mixed = first * MIX + Long.rotateLeft(second * 0xBF58476D1CE4E5B9L, 29);
        return (mixed ^ mixed >>> 32) * MIX;
    }

    long hash(long[] words, int start) {
        long hash = hash(words[start], words[start + 1]);
        return squares.width == 2 ? hash : hashRest(hash, words, start);
    }

    private long hashRest(long begun, long[] words, int start) {
        long hash = begun;
        for (int i = 2; i < squares.width; i += 2) {
            hash = hash(Long.rotateLeft(hash, 31) + words[start + i], words[start + i + 1]);
        }
        return hash;
    }

    int slot(long hash) {
        return (int) ((hash >>> 32) * table.length >>> 32);
    }

    /** Returns the slot after this one; the first follows the last. */
    int following(int slot) {
        return slot + 1 == table.length ? 0 : slot + 1;
    }

    /** Fills a slot that was free. Returns false if another thread has filled it first. */
    boolean fill(int slot, int entry) {
        if (squares.shared) {
            return Platform.CURRENT.compareAndSet(table, slot, 0, entry);
        }
        table[slot] = entry;
        return true;
    }

    /** Reserves more node numbers for a finder. Returns true if the hash table grew, and so must be filled again. */
    synchronized boolean giveRun(Finder finder) {
        boolean isTableFull = squares.end() >= mostEntries;
        if (squares.shared && (isTableFull || squares.mustMoveToGrow())) {
            throw new Cramped(this);
        }
        makeRoom();
        finder.next = squares.end();
        finder.runEnd = squares.add(Math.min(LONGEST_RUN, mostEntries - squares.end()));
        return isTableFull;
    }

    /** Makes room for one more square at least. */
    void makeRoom() {
        squares.makeRoom();
        if (squares.end() >= mostEntries) {
            growTable();
        }
    }

    /** Enlarges the hash table, but not beyond what the squares that fit the remaining memory would need. */
    private void growTable() {
        double bytesPerSlot = Integer.BYTES + MOST_LOAD * squares.bytesEach;
        double affordable = Math.min(
                (allowance.left() + squares.unusedBytes()) / bytesPerSlot, allowance.left() / (double) Integer.BYTES);
        long wanted = (long) GROWTH * table.length;
        long size = Math.min(MOST_SLOTS, Math.min(wanted, table.length + (long) affordable));
        if (size < 1.1 * table.length) {
            throw new StoreFull();
        }
        try {
            resizeTable((int) size);
        } catch (OutOfMemoryError e) {
            throw allowance.exhaust();
        }
    }

    private void resizeTable(int size) {
        int before = table.length;
        table = new int[size];
        allowance.take((long) (size - before) * Integer.BYTES);
        tagBits = ~(-1 >>> Integer.numberOfLeadingZeros(size - 1));
        mostEntries = (int) (MOST_LOAD * size);
        unentered = squares.end();
    }

    /** Tells whether a number is reserved by some finder, and has not been given to a square yet. */
    boolean isUnused(int number) {
        for (int i = 0; i < finders.size(); i++) {
            if (number >= finders.get(i).next && number < finders.get(i).runEnd) {
                return true;
            }
        }
        return false;
    }

    /** Empties the hash table and forgets the squares from {@code end} on. This is the last step of a collection. */
    void truncate(int end, boolean release) {
        // Unused pages are freed if there are many, because leaves and inner nodes share one memory limit.
        squares.truncate(end, release || squares.unusedBytes() > squares.usedBytes() / 4);
        finders.forEach(finder -> finder.next = finder.runEnd);
        Arrays.fill(table, 0);
        unentered = end;
    }
}
