package org.lifeform.search.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** Works with the truth tables of functions of a few inputs. Bit v of a table is the value when the inputs spell v in binary. */
final class TruthTables {
    private static final byte MIXED = 2;

    private TruthTables() {}

    /** Returns the table of the function that is simply one of its inputs. */
    static BigInteger ofInput(int input, int inputs) {
        BigInteger table = BigInteger.ZERO;
        for (int value = 0; value < 1 << inputs; value++) {
            table = (value >> input & 1) == 1 ? table.setBit(value) : table;
        }
        return table;
    }

    /**
     * Returns clauses that tie an output to a function of some inputs. Variable 1 is the output, and the inputs follow.
     * There is a clause for each smallest set of input values that settles the output (each prime implicant), so a solver
     * sees every consequence of what it knows without guessing.
     */
    static List<int[]> clauses(BigInteger table, int inputs) {
        // A partial setting of the inputs is a number in base 3, with a digit for each input: 0, 1, or 2 for "either".
        int[] powers =
                IntStream.iterate(1, power -> 3 * power).limit(inputs + 1L).toArray();
        byte[] outputs = new byte[powers[inputs]];
        for (int each = 0; each < outputs.length; each++) {
            int value = 0;
            int input = 0;
            for (; input < inputs && each / powers[input] % 3 < 2; input++) {
                value |= each / powers[input] % 3 << input;
            }
            if (input == inputs) {
                outputs[each] = (byte) (table.testBit(value) ? 1 : 0);
            } else {
                byte ifSet = outputs[each - powers[input]];
                outputs[each] = ifSet == outputs[each - 2 * powers[input]] ? ifSet : MIXED;
            }
        }
        List<int[]> clauses = new ArrayList<>();
        for (int each = 0; each < outputs.length; each++) {
            int[] clause = {outputs[each] == 1 ? 1 : -1};
            boolean isSmallest = outputs[each] != MIXED;
            for (int input = 0; input < inputs && isSmallest; input++) {
                int digit = each / powers[input] % 3;
                if (digit < 2) {
                    isSmallest = outputs[each + (2 - digit) * powers[input]] == MIXED;
                    clause = ArrayUtils.add(clause, digit == 1 ? -(input + 2) : input + 2);
                }
            }
            if (isSmallest) {
                clauses.add(clause);
            }
        }
        return clauses;
    }
}
