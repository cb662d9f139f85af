package org.lifeform.engine.internal.hash;

/**
 * Every distinct square that HashLife has met. A square is an int: 0 for an empty one of any size, a positive number for
 * an inner node, and a number with the sign bit set for a leaf. {@link Leaves} says what a leaf holds.
 * An inner node is two words, NORTH (nw, ne) and SOUTH (sw, se), and one of {@link Memos}. With its
 * table entry that makes about 28 bytes.
 */
final class Nodes {
    static final int NORTH = 0;
    static final int SOUTH = 1;

    static final int LEAF = Integer.MIN_VALUE;

    final Cancellation cancellation = new Cancellation();
    final Store innerStore;
    final Store leafStore;
    final Pages inner;
    final Pages leaves;
    final Memos memos;

    /** A leaf is 2 to this power cells wide. */
    final int leafLevel;

    private final long memory;
    private final Allowance allowance;
    private final long[] key = new long[2];

    Nodes(int leafLevel, int leafWords, long memory) {
        this.leafLevel = leafLevel;
        this.memory = memory;
        this.allowance = new Allowance(memory);
        this.inner = new Pages(2, true, allowance);
        this.leaves = new Pages(leafWords, false, allowance);
        this.innerStore = new Store(inner, allowance, cancellation);
        this.leafStore = new Store(leaves, allowance, cancellation);
        this.memos = new Memos(inner, allowance);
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

    /** The square that a node's memo holds, or 0. */
    int result(int node) {
        long quarters = inner.word(node, NORTH) | inner.word(node, SOUTH);
        return Memos.result(inner.memo(node), (high(quarters) | low(quarters)) & LEAF);
    }

    long leafWord(int leaf, int index) {
        return leaves.word(leaf & ~LEAF, index);
    }

    /** The memory that squares take up. */
    long bytes() {
        return inner.usedBytes() + leaves.usedBytes();
    }
}
