package org.lifeform.engine.internal.hash;

import org.lifeform.pattern.internal.Quadtree;

/**
 * Every distinct square that HashLife has met. A square is an int: 0 for an empty one of any size, a positive number for
 * an inner node, and a number with the sign bit set for a leaf. A leaf is 16 by 16 cells, laid out as in
 * {@link Quadtree}. An inner node is three words, which with its table entry makes about 32 bytes:
 *
 * <pre>
 * NORTH: nw, ne | SOUTH: sw, se | MEMO: reused (1 bit), 1 + log2 of the result's generations (16 bits), result
 * </pre>
 */
final class Nodes {
    static final int NORTH = 0;
    static final int SOUTH = 1;
    static final int MEMO = 2;
    static final int LEAF = Integer.MIN_VALUE;
    static final long REUSED = 1L << 62;

    final Cancellation cancellation = new Cancellation();
    final Store innerStore;
    final Store leafStore;
    final Pages inner;
    final Pages leaves;

    private final long memory;
    private final Allowance allowance;
    private final long[] key = new long[2];

    Nodes(int planes, long memory) {
        int leafWords = planes * Quadtree.LEAF_WORDS;
        this.memory = memory;
        this.allowance = new Allowance(memory);
        this.innerStore = new Store(3, 2, allowance, cancellation);
        this.leafStore = new Store(leafWords, leafWords, allowance, cancellation);
        this.inner = innerStore.squares;
        this.leaves = leafStore.squares;
    }

    int node(int nw, int ne, int sw, int se) {
        return node(pair(nw, ne), pair(sw, se));
    }

    /** The inner node with these upper and lower quarters, made if it is new. */
    int node(long north, long south) {
        key[0] = north;
        key[1] = south;
        return innerStore.find(key, 0);
    }

    /** The leaf with these words, made if it is new. */
    int leaf(long[] cells) {
        int number = leafStore.find(cells, 0);
        return number == 0 ? 0 : LEAF | number;
    }

    /** The same for leaves whose words lie end to end. */
    void findLeaves(long[] cells, int count, int[] found) {
        leafStore.findEach(cells, count, found);
        for (int i = 0; i < count; i++) {
            found[i] |= -found[i] & LEAF;
        }
    }

    /** Tells whether a collection may come soon, and so whether it is worth noting which results are reused. */
    boolean isFillingUp() {
        return allowance.left() < memory / 2;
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
        long pair = inner.word(node, quarter / 2);
        return quarter % 2 == 0 ? high(pair) : low(pair);
    }

    long leafWord(int leaf, int index) {
        return leaves.word(leaf & ~LEAF, index);
    }

    /** The words that squares take up. */
    long words() {
        return (long) inner.end() * inner.width + (long) leaves.end() * leaves.width;
    }
}
