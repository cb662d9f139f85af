package org.lifeform.engine.internal.hash;

import java.util.ArrayList;
import java.util.List;

/**
 * Gives equal squares one number, through an open-addressed table of ints. The bits of an entry that the number does not
 * need hold some of the hash, so a look-up seldom reads a square that is not the one wanted. Each thread looks squares
 * up through a {@link Finder}, and takes numbers for new ones a run at a time.
 */
final class Store {
    private static final double MOST_LOAD = 0.75;
    private static final int GROWTH = 3;
    private static final int FIRST_SLOTS = 128;
    private static final int MOST_SLOTS = 1 << 30;
    private static final int LONGEST_RUN = 1024;
    private static final long MIX = 0x9E3779B97F4A7C15L;

    final Pages squares;
    final Slots table = new Slots();
    final List<Finder> finders = new ArrayList<>();
    int tagBits;

    /** The squares from 1 to just before this one are not in the table, and go in before the next look-up. */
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
        return (int) ((hash >>> 32) * table.size() >>> 32);
    }

    /** Gives a finder numbers for new squares. Returns whether the table had to be emptied for that. */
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

    /** Grows no further than the memory that is left could fill it. */
    private void growTable() {
        double bytesPerSlot = Integer.BYTES + MOST_LOAD * squares.bytesEach;
        double affordable = Math.min(
                (allowance.left() + squares.unusedBytes()) / bytesPerSlot, allowance.left() / (double) Integer.BYTES);
        long wanted = (long) GROWTH * table.size();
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
        unentered = squares.end();
    }

    /** Tells whether a number is in some finder's run, and no square's yet. */
    boolean isUnused(int number) {
        for (int i = 0; i < finders.size(); i++) {
            if (number >= finders.get(i).next && number < finders.get(i).runEnd) {
                return true;
            }
        }
        return false;
    }

    /** After a collection: forgets the squares from {@code end} on, and finds the rest in their new places. */
    void truncate(int end, boolean release) {
        // Memory that this kind of square hardly uses any more may be wanted by the other kind.
        squares.truncate(end, release || squares.unusedBytes() > squares.usedBytes() / 4);
        finders.forEach(finder -> finder.next = finder.runEnd);
        table.clear();
        unentered = end;
    }
}
