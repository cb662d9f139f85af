package org.lifeform.engine.internal.tiled;

import java.util.Arrays;

/** A set of tile numbers: a bit for each, and a bit for each word of those in use, to skip the millions that sleep. */
final class TileSet {
    private long[] bits = {};
    private long[] wordsInUse = {};

    /** Only tiles that there is room for may be added. */
    void makeRoomFor(int tile) {
        if (tile >>> 6 >= bits.length) {
            wordsInUse = Arrays.copyOf(wordsInUse, (tile >>> 11) + 1);
            bits = Arrays.copyOf(bits, wordsInUse.length * Long.SIZE);
        }
    }

    void add(int tile) {
        bits[tile >>> 6] |= 1L << tile;
        wordsInUse[tile >>> 12] |= 1L << (tile >>> 6);
    }

    boolean has(int tile) {
        return (bits[tile >>> 6] >>> tile & 1) != 0;
    }

    /** Moves another set's tiles into this one. */
    void takeAll(TileSet other) {
        for (int group = 0; group < other.wordsInUse.length; group++) {
            for (long rest = other.wordsInUse[group]; rest != 0; rest &= rest - 1) {
                int word = group * Long.SIZE + Long.numberOfTrailingZeros(rest);
                bits[word] |= other.bits[word];
                wordsInUse[group] |= 1L << word;
                other.bits[word] = 0;
            }
            other.wordsInUse[group] = 0;
        }
    }

    int size() {
        int size = 0;
        for (int group = 0; group < wordsInUse.length; group++) {
            for (long rest = wordsInUse[group]; rest != 0; rest &= rest - 1) {
                size += Long.bitCount(bits[group * Long.SIZE + Long.numberOfTrailingZeros(rest)]);
            }
        }
        return size;
    }

    /** Moves the tiles to a list, in order, and returns how many there were. */
    int drainInto(int[] list) {
        int count = 0;
        for (int group = 0; group < wordsInUse.length; group++) {
            for (long rest = wordsInUse[group]; rest != 0; rest &= rest - 1) {
                count = drainWord(group * Long.SIZE + Long.numberOfTrailingZeros(rest), list, count);
            }
            wordsInUse[group] = 0;
        }
        return count;
    }

    private int drainWord(int word, int[] list, int from) {
        int count = from;
        for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
            list[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        }
        bits[word] = 0;
        return count;
    }

    /** Gives each tile the number that {@code numbers} holds for it, which is no higher, or drops it for the blank. */
    void renumber(int[] numbers) {
        int[] tiles = new int[size()];
        drainInto(tiles);
        for (int tile : tiles) {
            if (numbers[tile] != TileIndex.BLANK) {
                add(numbers[tile]);
            }
        }
    }
}
