package org.lifeform.rule.internal;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.rule.Neighbourhood;

/**
 * What becomes of a cell in one state. Its input is either the number of live neighbours or, for a table, their
 * arrangement as the sum of these values:
 *
 * <pre>
 * 128 64 32
 *  16  .  8
 *   4  2  1
 * </pre>
 *
 * @param next the state that follows for each input, which must not be changed
 * @param besideWall the state that follows beside a wall, or {@link #NONE} if walls make no difference
 */
@SuppressWarnings("ArrayRecordComponent") // The next states are compared by their contents.
public record Transition(Neighbourhood neighbourhood, boolean isByCount, int[] next, int besideWall) {
    /** Means that there is no such state, for example in a rule that has no walls. */
    public static final int NONE = -1;

    /** {@code next[n]} is the state that follows with n live neighbours. */
    public static Transition byCount(Neighbourhood neighbourhood, int[] next) {
        if (next.length != neighbourhood.size() + 1) {
            throw new IllegalArgumentException("one state is needed for each count");
        }
        return new Transition(neighbourhood, true, next.clone(), NONE);
    }

    /** {@code next} has a state for each of 256 arrangements; cells outside the neighbourhood read as dead. */
    public static Transition byTable(Neighbourhood neighbourhood, int[] next) {
        if (next.length != 256 || neighbourhood.range() != 1) {
            throw new IllegalArgumentException("a table covers the 256 arrangements of range 1");
        }
        return new Transition(neighbourhood, false, next.clone(), NONE);
    }

    /** Returns what one live neighbour adds to a table's input, as in the picture above. */
    public static int tableBit(int dx, int dy) {
        int position = (dy + 1) * 3 + dx + 1;
        return 128 >> (position < 4 ? position : position - 1);
    }

    /** The same transition, except that a cell with a wall among its neighbours goes to {@code state}. */
    public Transition withBesideWall(int state) {
        return new Transition(neighbourhood, isByCount, next, state);
    }

    /** The number of different inputs, which run from 0. */
    public int inputs() {
        return next.length;
    }

    public int next(int input) {
        return next[input];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transition that
                && neighbourhood.equals(that.neighbourhood)
                && isByCount == that.isByCount
                && besideWall == that.besideWall
                && Arrays.equals(next, that.next);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(next) * 31 + neighbourhood.hashCode();
    }

    /** Returns a copy in which each next state is replaced by another, and walls have no effect. */
    public Transition mapped(IntUnaryOperator outcome) {
        return new Transition(
                neighbourhood, isByCount, Arrays.stream(next).map(outcome).toArray(), NONE);
    }
}
