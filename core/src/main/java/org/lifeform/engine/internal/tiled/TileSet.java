package org.lifeform.engine.internal.tiled;

import java.util.Arrays;

/**
 * A set of {@link RowGroups} in any number of tiles. It has a byte for each tile, eight to a word, and a bit for each
 * word that is not 0, so that millions of sleeping tiles can be skipped quickly.
 */
final class TileSet {
    private static final long LOW_BITS = 0x7f7f_7f7f_7f7f_7f7fL;

    private long[] words = {};
    private long[] wordsInUse = {};

    /** Grows the set so that it can hold a tile number. This must be done before that tile is added. */
    void makeRoomFor(int tile) {
        if (tile >>> 3 >= words.length) {
            long[] groups = Arrays.copyOf(wordsInUse, (tile >>> 8) + 1);
            words = Arrays.copyOf(words, groups.length * Long.SIZE);
            wordsInUse = groups;
        }
    }

    void add(int tile, int groups) {
        words[tile >>> 3] |= (long) groups << (tile << 3);
        wordsInUse[tile >>> 9] |= 1L << (tile >>> 3);
    }

    boolean has(int tile) {
        return (words[tile >>> 3] >>> (tile << 3) & 0xff) != 0;
    }

    /** Moves everything in another set into this one. */
    void takeAll(TileSet other) {
        for (int group = 0; group < other.wordsInUse.length; group++) {
            for (long rest = other.wordsInUse[group]; rest != 0; rest &= rest - 1) {
                int word = group * Long.SIZE + Long.numberOfTrailingZeros(rest);
                words[word] |= other.words[word];
                wordsInUse[group] |= 1L << word;
                other.words[word] = 0;
            }
            other.wordsInUse[group] = 0;
        }
    }

    /** Counts the tiles that have any group in the set. */
    int size() {
        int size = 0;
        for (int group = 0; group < wordsInUse.length; group++) {
            for (long rest = wordsInUse[group]; rest != 0; rest &= rest - 1) {
                size += Long.bitCount(tilesIn(words[group * Long.SIZE + Long.numberOfTrailingZeros(rest)]));
            }
        }
        return size;
    }

    /** Sets the top bit of each byte that is not 0. A tile has at most seven row groups, so no byte overflows. */
    private static long tilesIn(long word) {
        return (word + LOW_BITS) & ~LOW_BITS;
    }

    /** Empties the set into two lists, in order of tile number, and returns how many tiles there were. */
    int drainInto(int[] tiles, byte[] groups) {
        int count = 0;
        for (int group = 0; group < wordsInUse.length; group++) {
            for (long rest = wordsInUse[group]; rest != 0; rest &= rest - 1) {
                count = drainWord(group * Long.SIZE + Long.numberOfTrailingZeros(rest), tiles, groups, count);
            }
            wordsInUse[group] = 0;
        }
        return count;
    }

    private int drainWord(int word, int[] tiles, byte[] groups, int from) {
        int count = from;
        for (long rest = tilesIn(words[word]); rest != 0; rest &= rest - 1) {
            int place = Long.numberOfTrailingZeros(rest) >>> 3;
            tiles[count] = word * Long.BYTES + place;
            groups[count++] = (byte) (words[word] >>> (place << 3));
        }
        words[word] = 0;
        return count;
    }

    /** Renumbers the tiles as {@link TileMap#dropEmpty} did, and removes those that it dropped. */
    void renumber(int[] numbers) {
        int[] tiles = new int[size()];
        byte[] groups = new byte[tiles.length];
        drainInto(tiles, groups);
        for (int i = 0; i < tiles.length; i++) {
            if (numbers[tiles[i]] != TileIndex.BLANK) {
                add(numbers[tiles[i]], groups[i]);
            }
        }
    }
}
