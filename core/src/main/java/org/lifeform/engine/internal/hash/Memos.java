package org.lifeform.engine.internal.hash;

/**
 * Encodes a node's <b>memo</b>, the int in which HashLife caches its result. A negative memo holds the number of the
 * result, and a bit that says whether it was reused since the last garbage collection. A positive memo means that a
 * thread is computing the result, and is the number of that {@link Attempt}.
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

    /** Returns the square in a memo. Pass {@link Nodes#LEAF} as {@code leaf} if that square is a leaf, and 0 if not. */
    static int result(int memo, int leaf) {
        int number = memo & NUMBER;
        return number | (-number & leaf);
    }
}
