package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A problem for a SAT solver: a list of clauses, each of which needs at least one of its literals to be true. As in the
 * DIMACS format, a literal is the number of a variable, from 1, or its negative for "not".
 */
public final class Formula {
    /** A literal that is known to be true. It and its negation are simplified away, and never reach the SAT solver. */
    static final int TRUE = Integer.MAX_VALUE;

    static final int FALSE = -TRUE;

    final List<int[]> clauses = new ArrayList<>();
    private int variables;

    int variables() {
        return variables;
    }

    int newVariable() {
        return ++variables;
    }

    static int constant(boolean value) {
        return value ? TRUE : FALSE;
    }

    /** Tells whether a literal is true, given the set of true variables. */
    static boolean holds(int literal, BitSet solution) {
        return Math.abs(literal) == TRUE ? literal > 0 : solution.get(Math.abs(literal)) == literal > 0;
    }

    /** Requires at least one of some literals to be true. */
    void require(int... literals) {
        int[] open = new int[literals.length];
        int count = 0;
        for (int literal : literals) {
            if (literal == TRUE) {
                return;
            }
            if (literal != FALSE) {
                open[count++] = literal;
            }
        }
        clauses.add(count == open.length ? open : Arrays.copyOf(open, count));
    }

    /** Returns a literal that is true exactly when any of some literals is. */
    int or(int... literals) {
        if (literals.length == 1) {
            return literals[0];
        }
        int result = newVariable();
        IntStream.of(literals).forEach(literal -> require(-literal, result));
        require(ArrayUtils.add(literals, -result));
        return result;
    }

    /** Returns a literal that can be true only if two literals differ. */
    int differing(int a, int b) {
        int result = newVariable();
        require(-result, a, b);
        require(-result, -a, -b);
        return result;
    }

    /** Requires fewer than {@code limit} of some literals to be true, by counting them one after another. */
    void requireFewer(int[] literals, int limit) {
        // The variable at index n is true if at least n of the literals seen so far are true.
        int[] atLeast = new int[limit + 1];
        Arrays.setAll(atLeast, count -> constant(count == 0));
        for (int literal : literals) {
            for (int count = limit; count > 0; count--) {
                int next = newVariable();
                require(-atLeast[count], next);
                require(-atLeast[count - 1], -literal, next);
                atLeast[count] = next;
            }
        }
        require(-atLeast[limit]);
    }

    /** Reads two lists of literals as binary numbers, highest digit first, and requires the first to be at least the second. */
    void requireNotSmaller(int[] first, int[] second) {
        int equalSoFar = TRUE;
        for (int i = 0; i < first.length; i++) {
            int stillEqual = newVariable();
            require(-equalSoFar, first[i], -second[i]);
            require(-equalSoFar, first[i], stillEqual);
            require(-equalSoFar, -second[i], stillEqual);
            equalSoFar = stillEqual;
        }
    }

    boolean isMetBy(BitSet solution) {
        return clauses.stream().allMatch(clause -> IntStream.of(clause).anyMatch(literal -> holds(literal, solution)));
    }
}
