package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What each inner node remembers of its future. A memo is an int: two bits for its kind, and the number of the result.
 *
 * <p>Most results are at full speed, where the node's level tells the step. The step of a shorter one is kept aside, in
 * blocks that are made only when needed.
 */
final class Memos {
    static final int NONE = 0;

    /** Says that a node with no result is on the list being made. */
    static final int LISTED = 1;

    /** The bytes that a node may need aside. */
    static final int BYTES_ASIDE = Character.BYTES;

    private static final int NUMBER = (1 << 30) - 1;
    private static final int SHORT = 1 << 30;
    private static final int FULL = 2 << 30;
    private static final int FULL_AND_REUSED = 3 << 30;

    private static final int SHORT_REUSED = 1 << 15;
    private static final int SHIFT = 12;
    private static final int PER_BLOCK = 1 << SHIFT;

    private final Pages inner;
    private final Allowance allowance;
    private char[] @Nullable [] steps = new char[1][];

    Memos(Pages inner, Allowance allowance) {
        this.inner = inner;
        this.allowance = allowance;
    }

    /** The square in a memo, given {@link Nodes#LEAF} if the node's quarters are leaves, or else 0. */
    static int result(int memo, int leaf) {
        int number = memo & NUMBER;
        return number | (-number & leaf);
    }

    static int withResult(int memo, int result) {
        return (memo & ~NUMBER) | (result & NUMBER);
    }

    static boolean isFullSpeed(int memo) {
        return memo < 0;
    }

    static boolean isShort(int memo) {
        return memo >= SHORT;
    }

    /** The step of a node's short result. */
    int step(int node) {
        return aside(node) & ~SHORT_REUSED;
    }

    void recordFullSpeed(int node, int result) {
        inner.setMemo(node, withResult(FULL, result));
    }

    void recordShort(int node, int result, int step) {
        try {
            block(node)[node & (PER_BLOCK - 1)] = (char) step;
        } catch (OutOfMemoryError e) {
            throw allowance.exhaust();
        }
        inner.setMemo(node, withResult(SHORT, result));
    }

    /** Tells whether a node's result was used again since the last collection. */
    boolean isReused(int node, int memo) {
        return isShort(memo) ? aside(node) >= SHORT_REUSED : (memo & ~NUMBER) == FULL_AND_REUSED;
    }

    void noteReuse(int node, int memo) {
        if (isShort(memo)) {
            block(node)[node & (PER_BLOCK - 1)] |= (char) SHORT_REUSED;
        } else if (!isReused(node, memo)) {
            inner.setMemo(node, memo | FULL_AND_REUSED);
        }
    }

    /** Makes sure that {@link #move} loses nothing when the new numbers are below {@code end}. */
    void reserve(int end) {
        for (int node = 0; node < end; node += PER_BLOCK) {
            block(node);
        }
    }

    /** Gives a node that gets a lower number its memo, as not yet reused. It takes no memory, so it cannot fail. */
    void move(int from, int to, int memo) {
        char[] block = to >>> SHIFT < steps.length ? steps[to >>> SHIFT] : null;
        if (isShort(memo) && block != null) {
            block[to & (PER_BLOCK - 1)] = (char) step(from);
            inner.setMemo(to, memo);
        } else {
            inner.setMemo(to, isFullSpeed(memo) ? withResult(FULL, memo) : NONE);
        }
    }

    /** Forgets the memos of the nodes from {@code end} on. */
    void truncate(int end) {
        for (int node = end; node < inner.end(); node++) {
            inner.setMemo(node, NONE);
        }
        Arrays.fill(steps, Math.min(steps.length, ((end - 1) >>> SHIFT) + 1), steps.length, null);
    }

    private int aside(int node) {
        return block(node)[node & (PER_BLOCK - 1)];
    }

    private char[] block(int node) {
        int index = node >>> SHIFT;
        if (index >= steps.length) {
            steps = Arrays.copyOf(steps, 2 * index);
        }
        char[] block = steps[index];
        if (block == null) {
            block = new char[PER_BLOCK];
            steps[index] = block;
        }
        return block;
    }
}
