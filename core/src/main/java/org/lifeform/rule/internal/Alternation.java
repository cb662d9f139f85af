package org.lifeform.rule.internal;

import java.util.function.IntBinaryOperator;

/**
 * Two two-state behaviours of one neighbourhood, taken in turn: what a B0 rule is, once its cells are those that differ
 * from the flashing background.
 *
 * <p>No engine knows whose turn it is, since the cells say so. Those in state 1 are next stepped by {@code first}, to
 * state 2, and those in state 2 by {@code second}, back to state 1. Where a cell sees neither, both leave it empty.
 */
public record Alternation(Behaviour first, Behaviour second) implements Behaviour {
    @Override
    public int range() {
        return first.range();
    }

    @Override
    public boolean reads(int state, int dx, int dy) {
        return first.reads(0, dx, dy);
    }

    @Override
    public int next(IntBinaryOperator stateAt) {
        int[] seen = {0};
        IntBinaryOperator occupied = (dx, dy) -> {
            int state = stateAt.applyAsInt(dx, dy);
            seen[0] |= state;
            return Integer.signum(state);
        };
        int afterFirst = first.next(occupied);
        return seen[0] < 2 ? 2 * afterFirst : second.next(occupied);
    }

    @Override
    public boolean flipsOddCells() {
        return first.flipsOddCells();
    }
}
