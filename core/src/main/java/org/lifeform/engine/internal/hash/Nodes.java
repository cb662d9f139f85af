package org.lifeform.engine.internal.hash;

/**
 * Stores every distinct square (quadtree node or leaf) that HashLife has met. A square is named by an int: 0 if it is
 * empty, positive for an inner node, and negative for a leaf. {@link Leaves} says what a leaf holds. An inner node is
 * two words, NORTH (nw, ne) and SOUTH (sw, se), and a memo; with its hash table entry it takes 25 to 41 bytes. Each
 * thread has its own {@code Nodes} object, but they all share the squares.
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
    final Finder innerFinder;
    final Finder leafFinder;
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

        this.innerStore = new Store(inner, allowance);
        this.leafStore = new Store(leaves, allowance);
        this.innerFinder = new Finder(innerStore, cancellation);
        this.leafFinder = new Finder(leafStore, cancellation);
    }

    /** Makes a view of the same squares for another thread. */
    Nodes(Nodes first) {
        this.leafLevel = first.leafLevel;
        this.memory = first.memory;
        this.allowance = first.allowance;
        this.inner = first.inner;
        this.leaves = first.leaves;
        this.innerStore = first.innerStore;
        this.leafStore = first.leafStore;
        this.innerFinder = new Finder(innerStore, cancellation);
        this.leafFinder = new Finder(leafStore, cancellation);
    }

    /** Switches atomic updates on before several threads use the nodes, or off afterwards. */
    void share(boolean shared) {
        if (shared) {
            innerFinder.prepare(0);
            leafFinder.prepare(0);
        }
        inner.shared = shared;
        leaves.shared = shared;
    }

    /** Returns the inner node with these four quarters, and adds it if it is new. */
    int node(int nw, int ne, int sw, int se) {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        key[0] = pair(nw, ne);
        key[1] = pair(sw, se);
        return innerFinder.find(key, 0);
    }

    /** Returns the sub-square of level {@code partLevel} at (x, y) within a square. Its sides must not cut any leaf. */
    int part(int square, int level, int x, int y, int partLevel) {
        int half = 1 << level - 1;
        int last = (1 << partLevel) - 1;
        if (square == 0 || level == partLevel) {
            return square;
        }
        if (((x ^ x + last) & half) == 0 && ((y ^ y + last) & half) == 0) {
            return part(
                    child(square, 2 * (y >> level - 1) + (x >> level - 1)),
                    level - 1,
                    x & half - 1,
                    y & half - 1,
                    partLevel);
        }
        int step = 1 << partLevel - 1;
        return node(
                part(square, level, x, y, partLevel - 1),
                part(square, level, x + step, y, partLevel - 1),
                part(square, level, x, y + step, partLevel - 1),
                part(square, level, x + step, y + step, partLevel - 1));
    }

    /** Returns the leaf with these words, and adds it if it is new. */
    int leaf(long[] cells) {
        int number = leafFinder.find(cells, 0);
        return number == 0 ? 0 : LEAF | number;
    }

    /** Finds or adds {@code count} leaves, whose words lie one after another in an array. */
    void findLeaves(long[] cells, int count, int[] found) {
        leafFinder.findEach(cells, count, found);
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

    /** Tells whether a node exists only to cache the result of another node's short step: see {@link Distance}. */
    boolean isQuestion(int node) {
        return child(node, 0) > 0 && child(node, 1) < 0;
    }

    /** Returns the result that a node remembers, or 0 if it has none. */
    int result(int node) {
        long quarters = (isQuestion(node) ? 0 : inner.word(node, NORTH)) | inner.word(node, SOUTH);
        int memo = inner.memo(node);
        return Memos.hasResult(memo) ? Memos.result(memo, (high(quarters) | low(quarters)) & LEAF) : 0;
    }

    long leafWord(int leaf, int index) {
        return leaves.word(leaf & ~LEAF, index);
    }

    /** Returns the memory that the squares take up. */
    long bytes() {
        return inner.usedBytes() + leaves.usedBytes();
    }
}
