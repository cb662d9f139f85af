package org.lifeform.kernel.circuit;

/**
 * A boolean function that gates must be found for. It must be true on some input values and false on others, and may be
 * either on the rest. Both sets are truth tables, with one bit for each input value.
 */
final class Goal {
    final long[] on;
    final long[] off;

    private Goal(long[] on, long[] off) {
        this.on = on;
        this.off = off;
    }

    /** Returns a goal for a function of the given number of inputs, with no result required yet for any input value. */
    static Goal over(int inputs) {
        return new Goal(new long[words(inputs)], new long[words(inputs)]);
    }

    static int words(int inputs) {
        return 1 << Math.max(0, inputs - 6);
    }

    void require(int value, boolean result) {
        (result ? on : off)[value >> 6] |= 1L << value;
    }

    Goal negated() {
        return new Goal(off, on);
    }

    /**
     * Returns a copy of this goal that keeps its requirements only for the inputs at which the truth table {@code
     * table} equals {@code value}.
     */
    Goal where(long[] table, boolean value) {
        Goal part = new Goal(on.clone(), off.clone());
        for (int i = 0; i < on.length; i++) {
            part.on[i] &= value ? table[i] : ~table[i];
            part.off[i] &= value ? table[i] : ~table[i];
        }
        return part;
    }

    /** Returns the goal that a function f must meet so that f XOR {@code table} meets this goal. */
    Goal xor(long[] table) {
        Goal rest = new Goal(on.clone(), off.clone());
        for (int i = 0; i < on.length; i++) {
            long swapped = (on[i] | off[i]) & table[i];
            rest.on[i] ^= swapped;
            rest.off[i] ^= swapped;
        }
        return rest;
    }

    boolean isMetBy(long[] table) {
        for (int i = 0; i < on.length; i++) {
            if ((on[i] & ~table[i] | off[i] & table[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    static int count(long[] table) {
        int count = 0;
        for (long word : table) {
            count += Long.bitCount(word);
        }
        return count;
    }
}
