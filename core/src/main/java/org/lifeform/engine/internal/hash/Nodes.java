package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.lifeform.pattern.internal.Quadtree;

/**
 * Every distinct square that HashLife has met, once each, one after another in a single array.
 *
 * <p>A square is an int: 0 for an empty one of any size, the index of its words for an inner node, and that index with
 * the sign bit set for a leaf. A leaf is 16 by 16 cells, laid out as in {@link Quadtree}. An inner node is three words,
 * 24 bytes:
 *
 * <pre>
 * nw, ne | sw, se | reused (1 bit), 1 + log2 of the result's generations (16 bits), result
 * </pre>
 *
 * <p>Squares are found through an open-addressed table. The bits of an entry that the index does not need hold some of
 * the hash, so a look-up seldom reads a square that is not the one wanted.
 */
final class Nodes {
    static final int NODE_WORDS = 3;
    static final int LEAF = Integer.MIN_VALUE;
    static final long REUSED = 1L << 62;

    /** A word, its half of a table entry, and its bits in the collector's maps, rounded up. */
    private static final double BYTES_PER_WORD = 10.5;

    private static final int FIRST_CAPACITY = 1 << 14;
    private static final int MOST_WORDS = Integer.MAX_VALUE - 127;
    private static final long MIX = 0x9E3779B97F4A7C15L;

    /** Thrown when the array cannot grow. All squares are still there, and a collection can make room. */
    static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1;

        Full() {
            super(null, null, false, false);
        }
    }

    final int leafWords;
    long[] words;

    /** The first free word. */
    int end = NODE_WORDS;

    /** A bit for each word at which a leaf starts, by which the array can be walked. */
    long[] leafStarts;

    private int mostWords;
    private int[] table = {};
    private int indexBits;

    Nodes(int planes, long memory) {
        this.leafWords = planes * Quadtree.LEAF_WORDS;
        this.mostWords = (int) Math.max(64, Math.min(MOST_WORDS, memory / BYTES_PER_WORD));
        this.words = new long[Math.min(FIRST_CAPACITY, mostWords)];
        this.leafStarts = new long[words.length / Long.SIZE + 1];
        reindex();
    }

    static int high(long pair) {
        return (int) (pair >> 32);
    }

    static int low(long pair) {
        return (int) pair;
    }

    static long pair(int high, int low) {
        return (long) high << 32 | (low & 0xffffffffL);
    }

    int child(int node, int quarter) {
        long pair = words[node + quarter / 2];
        return quarter % 2 == 0 ? high(pair) : low(pair);
    }

    long leafWord(int leaf, int index) {
        return leaf == 0 ? 0 : words[(leaf & ~LEAF) + index];
    }

    boolean isLeafAt(int index) {
        return (leafStarts[index >> 6] >>> index & 1) != 0;
    }

    int node(int nw, int ne, int sw, int se) {
        return node(pair(nw, ne), pair(sw, se));
    }

    /** The inner node with these upper and lower quarters, made if it is new. */
    int node(long north, long south) {
        if ((north | south) == 0) {
            return 0;
        }
        long hash = hash(north, south);
        int tag = tag(hash);
        int[] entries = table;
        long[] store = words;
        int slot = slot(hash);
        for (int entry = entries[slot]; entry != 0; entry = entries[slot]) {
            int index = entry ^ tag;
            if ((index & ~indexBits) == 0 && store[index] == north && store[index + 1] == south) {
                return index;
            }
            slot = slot + 1 == entries.length ? 0 : slot + 1;
        }
        int index = end;
        if (index > store.length - NODE_WORDS) {
            grow();
            return node(north, south);
        }
        store[index] = north;
        store[index + 1] = south;
        store[index + 2] = 0;
        entries[slot] = tag | index;
        end = index + NODE_WORDS;
        return index;
    }

    /** The leaf with these words, made if it is new. */
    int leaf(long[] cells) {
        long any = 0;
        for (int i = 0; i < leafWords; i++) {
            any |= cells[i];
        }
        if (any == 0) {
            return 0;
        }
        long hash = hash(cells, 0);
        int tag = tag(hash) | LEAF;
        int slot = slot(hash);
        for (int entry = table[slot]; entry != 0; entry = table[slot]) {
            int index = entry ^ tag;
            if ((index & ~indexBits) == 0 && holds(index, cells)) {
                return LEAF | index;
            }
            slot = slot + 1 == table.length ? 0 : slot + 1;
        }
        int index = end;
        if (index > words.length - leafWords) {
            grow();
            return leaf(cells);
        }
        System.arraycopy(cells, 0, words, index, leafWords);
        leafStarts[index >> 6] |= 1L << index;
        table[slot] = tag | index;
        end = index + leafWords;
        return LEAF | index;
    }

    private boolean holds(int index, long[] cells) {
        long difference = 0;
        for (int i = 0; i < leafWords; i++) {
            difference |= words[index + i] ^ cells[i];
        }
        return difference == 0;
    }

    private static long hash(long first, long second) {
        long mixed = first * MIX + Long.rotateLeft(second * 0xBF58476D1CE4E5B9L, 29);
        return (mixed ^ mixed >>> 32) * MIX;
    }

    private long hash(long[] leaf, int start) {
        long hash = 0;
        for (int i = start; i < start + leafWords; i += 2) {
            hash = hash(Long.rotateLeft(hash, 31) + leaf[i], leaf[i + 1]);
        }
        return hash;
    }

    private int slot(long hash) {
        return (int) ((hash >>> 32) * table.length >>> 32);
    }

    private int tag(long hash) {
        return (int) hash & ~indexBits & ~LEAF;
    }

    /** Doubles, but goes straight to the limit from a quarter of it: old arrays hold memory until Java collects them. */
    private void grow() {
        if (words.length >= mostWords) {
            throw new Full();
        }
        int capacity = words.length > mostWords / 6 ? mostWords : 2 * words.length;
        try {
            int[] larger = new int[capacity / 2];
            long[] starts = Arrays.copyOf(leafStarts, capacity / Long.SIZE + 1);
            words = Arrays.copyOf(words, capacity);
            leafStarts = starts;
            table = larger;
        } catch (OutOfMemoryError e) {
            mostWords = words.length;
            throw new Full();
        }
        enterAll();
    }

    /** Builds the table anew, after squares have moved. */
    void reindex() {
        if (table.length == 0) {
            table = new int[words.length / 2];
        }
        Arrays.fill(table, 0);
        enterAll();
    }

    private void enterAll() {
        indexBits = -1 >>> Integer.numberOfLeadingZeros(words.length - 1);
        int index = NODE_WORDS;
        while (index < end) {
            boolean leaf = isLeafAt(index);
            long hash = leaf ? hash(words, index) : hash(words[index], words[index + 1]);
            int slot = slot(hash);
            while (table[slot] != 0) {
                slot = slot + 1 == table.length ? 0 : slot + 1;
            }
            table[slot] = tag(hash) | index | (leaf ? LEAF : 0);
            index += leaf ? leafWords : NODE_WORDS;
        }
    }
}
