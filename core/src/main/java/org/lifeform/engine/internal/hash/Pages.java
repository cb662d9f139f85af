package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.lifeform.internal.platform.Platform;

/**
 * Stores either HashLife's inner nodes or its leaves, {@link #width} words each, numbered from 1; number 0 is all
 * zeros. They lie in arrays called pages. A full page is never copied, so growing needs no spare memory.
 *
 * <p>An inner node also has a memo of half a word, so two nodes share the word between them:
 *
 * <pre>
 * NORTH | SOUTH | the next node's memo, this node's memo | the next NORTH | the next SOUTH
 * </pre>
 */
final class Pages {
    /**
     * The least size of a full page. Java's garbage collector gives so large an array its own region and never moves
     * it.
     */
    private static final int PAGE_BYTES = 1 << 20;

    private static final int FIRST_SQUARES = 32;

    /** Whether several threads are using the squares, so that memos must be changed atomically. */
    boolean shared;

    private final boolean hasMemos;

    final int width;

    final int bytesEach;

    private final int halfWords;
    private final int shift;
    private final int perPage;
    private final Allowance allowance;

    private long[][] pages = {{}};
    private int capacity;
    private int end = 1;
    /** Squares with numbers below this may hold stale memos from before a garbage collection. */
    private int everUsed;

    Pages(int width, boolean hasMemos, Allowance allowance) {
        this.width = width;
        this.halfWords = 2 * width + (hasMemos ? 1 : 0);
        this.hasMemos = hasMemos;
        this.bytesEach = halfWords * Integer.BYTES;
        this.perPage = Integer.highestOneBit(2 * PAGE_BYTES / (halfWords * Integer.BYTES) - 1);
        this.shift = Integer.numberOfTrailingZeros(perPage);
        this.allowance = allowance;
        resizeTo(FIRST_SQUARES);
    }

    /** Returns one more than the highest number that has been handed out. */
    int end() {
        return end;
    }

    long[] page(int number) {
        return pages[number >>> shift];
    }

    /** Returns the index at which a square's words start in its page. */
    int offset(int number) {
        return ((number & (perPage - 1)) * halfWords + 1) >> 1;
    }

    long word(int number, int index) {
        return page(number)[offset(number) + index];
    }

    /** Copies the contents of one square over those of another, without its memo. */
    void copy(int from, int to) {
        System.arraycopy(page(from), offset(from), page(to), offset(to), width);
    }

    int memo(int number) {
        return memo(page(number), number);
    }

    int memo(long[] page, int number) {
        return (int) (page[memoWord(number)] >> (number << 5));
    }

    void setWords(int number, long[] words, int start) {
        long[] page = page(number);
        int offset = offset(number);
        for (int i = 0; i < width; i++) {
            page[offset + i] = words[start + i];
        }
    }

    void setMemo(int number, int memo) {
        long[] page = page(number);
        while (!replaceMemo(page, number, page[memoWord(number)], memo)) {
            Platform.CURRENT.pause(0);
        }
    }

    /** Reserves a node for the calling thread to solve. Returns false if it is solved or reserved in this attempt. */
    boolean claim(int number, int attempt) {
        long[] page = page(number);
        while (true) {
            long word = page[memoWord(number)];
            int memo = (int) (word >> (number << 5));
            if (Memos.hasResult(memo) || memo == attempt) {
                return false;
            }
            if (replaceMemo(page, number, word, attempt)) {
                return true;
            }
        }
    }

    /** Writes a memo into its half of a word. Returns false if another thread changed the word after it was read. */
    private boolean replaceMemo(long[] page, int number, long word, int memo) {
        int half = number << 5;
        long changed = (word & ~(0xffffffffL << half)) | Integer.toUnsignedLong(memo) << half;
        if (shared) {
            return Platform.CURRENT.compareAndSet(page, memoWord(number), word, changed);
        }
        page[memoWord(number)] = changed;
        return true;
    }

    private int memoWord(int number) {
        return ((number & (perPage - 1)) >> 1) * 5 + 2;
    }

    /** Reads both ends of a square, which brings it into the cache. */
    long touch(int number) {
        long[] page = page(number);
        int first = (number & (perPage - 1)) * halfWords;
        return page[first >> 1] + page[(first + halfWords - 1) >> 1];
    }

    /** Adds {@code count} squares without memos, or as many as fit, and returns the new {@link #end}. */
    int add(int count) {
        int first = end;
        end = Math.min(capacity, first + count);
        for (int number = first; hasMemos && number < Math.min(end, everUsed); number++) {
            if (memo(number) != Memos.NONE) {
                setMemo(number, Memos.NONE);
            }
        }
        return end;
    }

    boolean mustMoveToGrow() {
        return end == capacity && capacity % perPage != 0;
    }

    /** Grows the storage if it is full. It takes at most half the free memory, which leaves and inner nodes share. */
    void makeRoom() {
        if (end < capacity) {
            return;
        }
        long affordable = allowance.left() / 2 / bytesEach;
        long wanted = capacity >= perPage / 32 ? perPage : Math.max(FIRST_SQUARES, 7L * capacity);
        if (affordable < FIRST_SQUARES) {
            throw new StoreFull();
        }
        int more = (int) Math.min(affordable, Math.min(wanted, perPage - capacity % perPage));
        try {
            resizeTo(capacity + more);
        } catch (OutOfMemoryError e) {
            throw allowance.exhaust();
        }
    }

    /** Forgets the squares from {@code newEnd} on, and gives back their memory if {@code release} is set. */
    void truncate(int newEnd, boolean release) {
        everUsed = Math.max(everUsed, end);
        end = newEnd;
        // If many squares are kept, only whole pages are freed, so that nothing has to be copied.
        int kept = newEnd <= perPage / 8 ? newEnd : Math.min(capacity, ((newEnd - 1) | (perPage - 1)) + 1);
        if (release && kept < capacity) {

            resizeTo(kept);
        }
    }

    private void resizeTo(int squares) {
        int last = (squares - 1) >>> shift;
        int words = ((squares - last * perPage) * halfWords + 1) >> 1;
        long[] page = last * perPage < capacity ? pages[last] : new long[words];
        page = page.length == words ? page : Arrays.copyOf(page, words);
        if (last == pages.length || squares < capacity) {
            pages = Arrays.copyOf(pages, squares < capacity ? last + 1 : 2 * last);
        }
        pages[last] = page;
        allowance.take((long) (squares - capacity) * bytesEach);
        capacity = squares;
    }

    long usedBytes() {
        return (long) end * bytesEach;
    }

    /** Returns the memory that is set aside for squares not yet made. */
    long unusedBytes() {
        return (long) (capacity - end) * bytesEach;
    }
}
