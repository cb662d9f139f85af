package org.lifeform.rule.internal;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.rule.Neighbourhood;

/**
 * Gives the next state of a cell that is in one particular state. The <b>input</b> is either the number of live
 * neighbours or, if their positions matter, the sum of these values for the live neighbours:
 *
 * <pre>
 * 128 64 32
 *  16  .  8
 *   4  2  1
 * </pre>
 *
 * @param next the state that follows for each input, which must not be changed
 * @param besideWall the next state if a neighbour is a History rule's boundary cell (a wall), or {@link #NONE} if walls
 *     make no difference
 */
@SuppressWarnings("ArrayRecordComponent") // The next states are compared by their contents.
public record Transition(Neighbourhood neighbourhood, boolean isByCount, int[] next, int besideWall) {
    /** Stands in for a state number when there is none, such as the boundary state of a rule that has no such state. */
    public static final int NONE = -1;

    /** Returns a transition in which {@code next[n]} is the next state of a cell with n live neighbours. */
    public static Transition byCount(Neighbourhood neighbourhood, int[] next) {
        if (next.length != neighbourhood.size() + 1) {
            throw new IllegalArgumentException("one state is needed for each count");
        }
        return new Transition(neighbourhood, true, next.clone(), NONE);
    }

    /** Returns a transition from a table of the next state for each of the 256 arrangements of live neighbours. */
    public static Transition byTable(Neighbourhood neighbourhood, int[] next) {
        if (next.length != 256 || neighbourhood.range() != 1) {
            throw new IllegalArgumentException("a table covers the 256 arrangements of range 1");
        }
        return new Transition(neighbourhood, false, next.clone(), NONE);
    }

    /** Returns the bit that stands for the neighbour at (dx, dy), from 128 for north-west down to 1 for south-east. */
    public static int tableBit(int dx, int dy) {
        int position = (dy + 1) * 3 + dx + 1;
        return 128 >> (position < 4 ? position : position - 1);
    }

    /** Returns a copy in which a cell next to a History rule's boundary cell always goes to {@code state}. */
    public Transition withBesideWall(int state) {
        return new Transition(neighbourhood, isByCount, next, state);
    }

    /** Returns how many neighbour counts, or arrangements of live neighbours, this transition covers. */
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

    /** Returns a copy whose next states have been passed through a function, and which ignores boundary cells. */
    public Transition mapped(IntUnaryOperator outcome) {
        return new Transition(
                neighbourhood, isByCount, Arrays.stream(next).map(outcome).toArray(), NONE);
    }
}
