package org.lifeform.pattern.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.rule.Rule;

/** Some of a rule's states, never 0, and the way to pick their cells out of bit planes. */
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

    /** Refuses a state that a caller gave and the rule lacks. */
    public static void checkState(Rule rule, int state) {
        if (state < 0 || state >= rule.stateCount()) {
            throw new LifeException(
                    "the rule " + rule + " has states 0 to " + (rule.stateCount() - 1) + ", not " + state);
        }
    }

    /** The cells of a {@link Block}'s row that are in the set. */
    public long inRow(long[] block, int row) {
        return select(block, row, Block.SIDE, block.length / Block.SIDE);
    }

    /** The cells that are in the set, where the planes' words are {@code stride} apart from {@code index} on. */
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateSet that && kind == that.kind && Arrays.equals(listed, that.listed);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(listed);
    }
}
