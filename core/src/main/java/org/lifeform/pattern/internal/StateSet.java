package org.lifeform.pattern.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.rule.Rule;

/** A set of a rule's states, never including 0, with methods that pick out the cells that are in those states. */
public final class StateSet {
    /** Every state but 0. */
    public static final StateSet OCCUPIED = new StateSet(Kind.OCCUPIED, new int[0]);

    private static final StateSet ODD = new StateSet(Kind.ODD, new int[0]);

    private enum Kind {
        OCCUPIED,
        ODD,
        LISTED
    }

    private final Kind kind;
    private final int[] listed;

    private StateSet(Kind kind, int[] listed) {
        this.kind = kind;
        this.listed = listed;
    }

    public static StateSet only(int state) {
        return new StateSet(Kind.LISTED, new int[] {state});
    }

    public static StateSet alive(Rule rule) {
        int[] states = new int[rule.stateCount()];
        int count = 0;
        boolean odd = true;
        for (int state = 1; state < states.length; state++) {
            odd &= rule.isAlive(state) == (state % 2 == 1);
            if (rule.isAlive(state)) {
                states[count++] = state;
            }
        }
        return odd
                ? ODD
                : count == states.length - 1 ? OCCUPIED : new StateSet(Kind.LISTED, Arrays.copyOf(states, count));
    }

    /** Throws an error if the rule has no such state. */
    public static void checkState(Rule rule, int state) {
        if (state < 0 || state >= rule.stateCount()) {
            throw new LifeException(
                    "the rule " + rule + " has states 0 to " + (rule.stateCount() - 1) + ", not " + state);
        }
    }

    /** Returns a bit for each cell in a row of a {@link Block}, which is set if the cell's state is in this set. */
    public long inRow(long[] block, int row) {
        return select(block, row, Block.SIDE, block.length / Block.SIDE);
    }

    /**
     * Returns a bit for each of 64 cells, which is set if the cell's state is in this set. The cells' first bit plane
     * is {@code words[index]}, and each further plane lies {@code stride} words later.
     */
    public long select(long[] words, int index, int stride, int planes) {
        if (kind == Kind.ODD) {
            return words[index];
        }
        long chosen = 0;
        if (kind == Kind.OCCUPIED) {
            for (int plane = 0; plane < planes; plane++) {
                chosen |= words[index + plane * stride];
            }
        }
        for (int state : listed) {
            long match = state >> planes == 0 ? -1L : 0;
            for (int plane = 0; plane < planes; plane++) {
                long word = words[index + plane * stride];
                match &= (state >> plane & 1) == 1 ? word : ~word;
            }
            chosen |= match;
        }
        return chosen;
    }

    /** Counts the cells in this set in the words from {@code from} up to {@code to}, which hold one row after another, with all its bit planes together. */
    public int count(long[] words, int from, int to, int planes) {
        int count = 0;
        boolean isLowestPlane = kind == Kind.ODD || (kind == Kind.OCCUPIED && planes == 1);
        for (int i = from; i < to; i += planes) {
            count += Long.bitCount(isLowestPlane ? words[i] : select(words, i, 1, planes));
        }
        return count;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateSet that && kind == that.kind && Arrays.equals(listed, that.listed);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(listed);
    }
}
