package org.lifeform.rule.internal;

import java.util.function.IntBinaryOperator;

/**
 * A B0 rule, held as two ordinary two-state rules that take turns. Under B0 the empty background flashes on and off, so
 * the cells that are stored are those that differ from the background, as in Golly.
 *
 * <p>An engine need not know which rule is next, because the cells' states record it. Cells in state 1 are stepped by
 * {@code first}, which gives cells in state 2. Those are stepped by {@code second}, which gives cells in state 1 again.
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
