package org.lifeform.kernel.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a small circuit for each {@link Goal}, which is a boolean function whose result matters only for some inputs.
 * Gates found for earlier goals are reused. A <b>signal</b> is an input or a gate, together with its truth table.
 *
 * <p>If no signal and no gate on two signals meets a goal, the goal is reduced in one of two ways. Either it is written
 * as the AND (or the OR) of a gate on two signals and a simpler goal, or it is split in two by the value of one input.
 * For a goal with few inputs, every choice of first reduction is tried and the one that needs the fewest gates is kept.
 * For other goals, the first good reduction is taken.
 */
final class Synthesizer {
    private static final int MOST_INPUTS_TO_SEARCH = 5;

    /**
     * The operands of a new gate are chosen from the inputs and from this many of the most recently made gates. The
     * limit bounds the time that a large truth table takes.
     */
    private static final int RECENT_SIGNALS = 48;

    /**
     * The number of gates needed for each of the 16 boolean functions of two values a and b. The index is the
     * function's truth table, in which bit 2b + a holds the result for a and b.
     */
    private static final int[] PAIR_COST = {0, 2, 2, 1, 2, 1, 1, 2, 1, 2, 0, 2, 0, 2, 1, 0};

    private static final int FIRST_INPUT = 2;
    private static final int NONE = -1;

    private final Circuit circuit;
    private final int inputs;
    private final List<Signal> signals = new ArrayList<>();

    @SuppressWarnings("ArrayRecordComponent") // Signals are never compared.
    private record Signal(int node, long[] table) {}

    /**
     * A boolean function of the signals {@code a} and {@code b}, given as a four-bit truth table. It is false for
     * {@code excluded} of the inputs for which the goal must be false.
     */
    private record Pair(int a, int b, int function, int excluded) {}

    /**
     * Makes a synthesizer for functions of the given circuit nodes. In a goal, the inputs are packed into a number
     * whose bit i is the value of node number i in the list.
     */
    Synthesizer(Circuit circuit, List<Integer> inputNodes) {
        this.circuit = circuit;
        this.inputs = inputNodes.size();
        long[] ones = new long[Goal.words(inputs)];
        Arrays.fill(ones, -1L);
        signals.add(new Signal(Circuit.ZERO, new long[ones.length]));
        signals.add(new Signal(Circuit.ONE, ones));
        for (int input = 0; input < inputs; input++) {
            long[] table = new long[ones.length];
            for (int value = 0; value < 1 << inputs; value++) {
                table[value >> 6] |= (long) (value >> input & 1) << value;
            }
            signals.add(new Signal(inputNodes.get(input), table));
        }
    }

    /** Returns a circuit node that computes the function that a goal asks for, and adds any gates that it needs. */
    int nodeFor(Goal goal) {
        return signals.get(build(goal, inputs <= MOST_INPUTS_TO_SEARCH ? 1 : 0)).node;
    }

    private int build(Goal goal, int searchDepth) {
        for (int i = 0; i < signals.size(); i++) {
            if (goal.isMetBy(table(i))) {
                return i;
            }
        }
        Pair factor = bestFactor(goal);
        if (factor.excluded == Goal.count(goal.off)) {
            return make(factor);
        }
        Pair dual = bestFactor(goal.negated());
        if (searchDepth > 0) {
            return search(goal, factor, dual, searchDepth - 1);
        }
        if (4 * factor.excluded >= Goal.count(goal.off)) {
            return peelAnd(goal, factor, 0);
        }
        if (4 * dual.excluded >= Goal.count(goal.on)) {
            return peelOr(goal, dual, 0);
        }
        int input = inputs - 1;
        while (!splits(goal, input)) {
            input--;
        }
        return split(goal, input, false, 0);
    }

    private int search(Goal goal, Pair factor, Pair dual, int depth) {
        int known = signals.size();
        List<Signal> best = List.of();
        int result = NONE;
        for (int way = -2; way < 2 * inputs; way++) {
            int found = NONE;
            if (way == -2 && factor.excluded > 0) {
                found = peelAnd(goal, factor, depth);
            } else if (way == -1 && dual.excluded > 0) {
                found = peelOr(goal, dual, depth);
            } else if (way >= 0 && splits(goal, way / 2)) {
                found = split(goal, way / 2, way % 2 == 1, depth);
            }
            List<Signal> added = signals.subList(known, signals.size());
            if (found != NONE && (result == NONE || added.size() < best.size())) {
                best = new ArrayList<>(added);
                result = found;
            }
            added.clear();
        }
        signals.addAll(best);
        return result;
    }

    private int peelAnd(Goal goal, Pair factor, int depth) {
        int first = make(factor);
        return gate(Circuit.Op.AND, first, build(goal.where(table(first), true), depth));
    }

    private int peelOr(Goal goal, Pair dual, int depth) {
        int first = make(new Pair(dual.a, dual.b, dual.function ^ 15, 0));
        return gate(Circuit.Op.OR, first, build(goal.where(table(first), false), depth));
    }

    private boolean splits(Goal goal, int input) {
        for (boolean value : new boolean[] {false, true}) {
            Goal half = goal.where(table(FIRST_INPUT + input), value);
            if (Goal.count(half.on) + Goal.count(half.off) == 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Builds a function by splitting on one input s. A function g is built that is right for one value of s, and a
     * function h that corrects g for the other value. The result is g ^ (s & h) if g was built for s false, and g ^ (s
     * | h) if it was built for s true.
     */
    private int split(Goal goal, int input, boolean upperFirst, int depth) {
        int selector = FIRST_INPUT + input;
        int first = build((upperFirst ? goal.negated() : goal).where(table(selector), upperFirst), depth);
        int second = build(goal.where(table(selector), !upperFirst).xor(table(first)), depth);
        return gate(Circuit.Op.XOR, first, gate(upperFirst ? Circuit.Op.OR : Circuit.Op.AND, selector, second));
    }

    /**
     * Finds the best first operand for an AND gate that is to meet a goal. Among the functions of two signals that are
     * true wherever the goal must be true, the best is false for the most inputs at which the goal must be false.
     */
    private Pair bestFactor(Goal goal) {
        Pair best = new Pair(0, 0, 15, 0);
        for (int b = FIRST_INPUT; b < signals.size(); b = following(b)) {
            for (int a = FIRST_INPUT; a <= b; a = following(a)) {
                int needed = corners(goal.on, table(a), table(b));
                if (needed == 15) {
                    continue;
                }
                int excluded = 0;
                for (int i = 0; i < goal.off.length; i++) {
                    excluded += Long.bitCount(goal.off[i] & ~apply(needed, table(a)[i], table(b)[i]));
                }
                int function = cheapest(needed, ~corners(goal.off, table(a), table(b)) & 15);
                if (excluded > best.excluded
                        || (excluded == best.excluded && PAIR_COST[function] < PAIR_COST[best.function])) {
                    best = new Pair(a, b, function, excluded);
                }
            }
        }
        return best;
    }

    private int following(int signal) {
        return signal + 1 == FIRST_INPUT + inputs ? Math.max(signal + 1, signals.size() - RECENT_SIGNALS) : signal + 1;
    }

    /**
     * Returns a four-bit mask that tells which combinations of values the truth tables {@code a} and {@code b} take on
     * the inputs in {@code set}.
     */
    private static int corners(long[] set, long[] a, long[] b) {
        int corners = 0;
        for (int i = 0; i < set.length && corners != 15; i++) {
            long withB = set[i] & b[i];
            long withoutB = set[i] & ~b[i];
            corners |= ((withoutB & ~a[i]) != 0 ? 1 : 0)
                    | ((withoutB & a[i]) != 0 ? 2 : 0)
                    | ((withB & ~a[i]) != 0 ? 4 : 0)
                    | ((withB & a[i]) != 0 ? 8 : 0);
        }
        return corners;
    }

    private static long apply(int function, long a, long b) {
        return (-(function & 1L) & ~a & ~b)
                | (-(function >> 1 & 1L) & a & ~b)
                | (-(function >> 2 & 1L) & ~a & b)
                | (-(function >> 3 & 1L) & a & b);
    }

    /**
     * Returns the four-bit truth table that takes the fewest gates, among those that have every bit of {@code needed}
     * set and may also have any bits of {@code free} set.
     */
    private static int cheapest(int needed, int free) {
        int best = needed;
        for (int extra = free; extra != 0; extra = (extra - 1) & free) {
            best = PAIR_COST[needed | extra] < PAIR_COST[best] ? needed | extra : best;
        }
        return best;
    }

    private int make(Pair pair) {
        int a = pair.a;
        int b = pair.b;
        return switch (pair.function) {
            case 0 -> Circuit.ZERO;
            case 2 -> gate(Circuit.Op.AND, a, not(b));
            case 4 -> gate(Circuit.Op.AND, not(a), b);
            case 6 -> gate(Circuit.Op.XOR, a, b);
            case 8 -> gate(Circuit.Op.AND, a, b);
            case 10 -> a;
            case 11 -> gate(Circuit.Op.OR, a, not(b));
            case 12 -> b;
            case 13 -> gate(Circuit.Op.OR, not(a), b);
            case 14 -> gate(Circuit.Op.OR, a, b);
            default -> not(make(new Pair(a, b, pair.function ^ 15, 0)));
        };
    }

    private int not(int signal) {
        return gate(Circuit.Op.XOR, signal, Circuit.ONE);
    }

    private int gate(Circuit.Op op, int a, int b) {
        long[] table = table(a).clone();
        long[] other = table(b);
        for (int i = 0; i < table.length; i++) {
            table[i] = op == Circuit.Op.AND
                    ? table[i] & other[i]
                    : op == Circuit.Op.OR ? table[i] | other[i] : table[i] ^ other[i];
        }
        for (int i = 0; i < signals.size(); i++) {
            if (Arrays.equals(table, table(i))) {
                return i;
            }
        }
        signals.add(new Signal(circuit.gate(op, signals.get(a).node, signals.get(b).node), table));
        return signals.size() - 1;
    }

    private long[] table(int signal) {
        return signals.get(signal).table;
    }
}
