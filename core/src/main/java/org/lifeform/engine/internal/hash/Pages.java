package org.lifeform.engine.internal.hash;

import java.util.Arrays;

/**
 * Squares of one kind, {@link #width} words each, numbered from 1; number 0 is all zeros. They lie in pages, which are
 * not copied once they are full size, so memory grows no faster than the squares do.
 */
final class Pages {
    /** A page of inner nodes is 3 MB: large enough for G1 to give it a region of its own and never move it. */
    private static final int SHIFT = 17;

    private static final int SQUARES = 1 << SHIFT;
    private static final int FIRST_SQUARES = 64;

    final int width;

    private final Allowance allowance;
    private long[][] pages = {{}};
    private int capacity;
    private int end = 1;

    Pages(int width, Allowance allowance) {
        this.width = width;
        this.allowance = allowance;
        resizeTo(FIRST_SQUARES);
    }

    /** One more than the highest number. */
    int end() {
        return end;
    }

    long[] page(int number) {
        return pages[number >>> SHIFT];
    }

    /** Where a square's words start in its page. */
    int offset(int number) {
        return (number & (SQUARES - 1)) * width;
    }

    long word(int number, int index) {
        return page(number)[offset(number) + index];
    }

    /** Returns the number of a new square, whose words the caller must set. */
    int add() {
        if (end == capacity) {
            grow();
        }
        return end++;
    }

    /** Takes no more than half of what is left, since the other kind of square needs room too. */
    private void grow() {
        long affordable = allowance.left() / 2 / width / Long.BYTES;
        long wanted = Math.max(FIRST_SQUARES, 7L * capacity);
        int more = (int) Math.min(affordable, Math.min(wanted, SQUARES - capacity % SQUARES));
        if (more < FIRST_SQUARES) {
            throw new Full();
        }
        try {
            resizeTo(capacity + more);
        } catch (OutOfMemoryError e) {
            allowance.exhaust();
            throw new Full();
        }
    }

    /** Forgets the squares from {@code newEnd} on, and gives back their memory if {@code release} is set. */
    void truncate(int newEnd, boolean release) {
        end = newEnd;
        // Of a long run of squares only whole pages are given back, which needs no copy.
        int kept = newEnd <= SQUARES / 8 ? newEnd : Math.min(capacity, ((newEnd - 1) | (SQUARES - 1)) + 1);
        if (release && kept < capacity) {
            resizeTo(kept);
        }
    }

    private void resizeTo(int squares) {
        int last = (squares - 1) >>> SHIFT;
        int words = offset(squares - 1) + width;
        long[] page = last < pages.length ? pages[last] : new long[words];
        page = page.length == words ? page : Arrays.copyOf(page, words);
        pages = Arrays.copyOf(pages, last + 1);
        pages[last] = page;
        allowance.take((long) (squares - capacity) * width * Long.BYTES);
        capacity = squares;
    }

    /** The bytes held for squares not yet made. */
    long unusedBytes() {
        return (long) (capacity - end) * width * Long.BYTES;
    }
}
