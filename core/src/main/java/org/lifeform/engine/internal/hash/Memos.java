package org.lifeform.engine.internal.hash;

/**
 * What an inner node remembers of its future, in an int. A result is negative: a bit that says whether it was used again
 * since the last collection, and the number of a square. A positive memo is a claim: the number of the attempt in which
 * some thread undertook to find the result.
 */
final class Memos {
    static final int NONE = 0;
    static final int REUSED = 1 << 30;
    private static final int NUMBER = REUSED - 1;

    private Memos() {}

    static int of(int result) {
        return Integer.MIN_VALUE | (result & NUMBER);
    }

    static boolean hasResult(int memo) {
        return memo < 0;
    }

    /** The square in a memo, given {@link Nodes#LEAF} if it is a leaf, or else 0. */
    static int result(int memo, int leaf) {
        int number = memo & NUMBER;
        return number | (-number & leaf);
    }
}
