package org.lifeform.engine.internal.tiled;

import java.util.Arrays;

/**
 * The cells of all tiles in one generation. A tile has one word for each row and bit plane, with the halo bits clear.
 * Tiles lie end to end in large arrays called pages, so stepping them in order of number reads memory in order. The
 * blank tile's words stay zero.
 */
final class TileWords {
    /** A page holds 2^8 tiles. With smaller pages, reading each array's length would often miss the processor's cache. */
    private static final int SHIFT = 8;

    private static final int PER_PAGE = 1 << SHIFT;

    private final int words;
    private long[][] pages = {{}};
    private int pageCount = 1;

    TileWords(TileShape shape) {
        this.words = shape.words();
        makeRoomFor(TileIndex.BLANK);
    }

    long[] page(int tile) {
        return pages[tile >>> SHIFT];
    }

    /** Returns the index at which a tile's words start in its page. */
    int offset(int tile) {
        return (tile & (PER_PAGE - 1)) * words;
    }

    /** Makes room for all tiles up to this one. New tiles' words are zero. */
    void makeRoomFor(int tile) {
        // The first page grows by doubling, so that a small pattern takes little memory.
        int firstPageWords = Math.min(PER_PAGE, 2 * Integer.highestOneBit(tile + 1)) * words;
        if (pages[0].length < firstPageWords) {
            pages[0] = Arrays.copyOf(pages[0], firstPageWords);
        }
        while (tile >>> SHIFT >= pageCount) {
            if (pageCount == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pageCount);
            }
            pages[pageCount] = new long[PER_PAGE * words];
            pageCount++;
        }
    }

    boolean isEmpty(int tile) {
        long[] page = page(tile);
        int start = offset(tile);
        for (int i = start; i < start + words; i++) {
            if (page[i] != 0) {
                return false;
            }
        }
        return true;
    }

    void copy(int tile, TileWords target, int targetTile) {
        System.arraycopy(page(tile), offset(tile), target.page(targetTile), target.offset(targetTile), words);
    }

    /** Clears every tile after {@code last}, and gives back their pages. */
    void keepUpTo(int last) {
        long[] page = page(last);
        Arrays.fill(page, offset(last) + words, page.length, 0);
        pageCount = (last >>> SHIFT) + 1;
        Arrays.fill(pages, pageCount, pages.length, null);
    }

    void clear() {
        for (int page = 0; page < pageCount; page++) {
            Arrays.fill(pages[page], 0);
        }
    }
}
