package org.lifeform.rule.internal;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * A rule in which birth and survival depend on a weighted sum of the neighbours. Any states above 1 are dying cells,
 * which age by one state in each generation, as in a Generations rule.
 *
 * @param values for each state, the number by which a neighbour's weight is multiplied
 * @param born the sums, counted from {@link #least}, on which a dead cell is born
 * @param survives the sums, counted in the same way, on which a live cell survives
 */
public record WeightedSum(Weights weights, boolean flipsOddCells, List<Integer> values, BitSet born, BitSet survives)
        implements Behaviour {
    /** Returns the lowest weighted sum that a cell's neighbours can have. */
    public static int least(Weights weights, List<Integer> values) {
        return weights.least() * Collections.max(values);
    }

    @Override
    public int range() {
        return weights.range();
    }

    @Override
    public boolean reads(int state, int dx, int dy) {
        return (dx != 0 || dy != 0) && weights.at(dx, dy) != 0;
    }

    @Override
    public int next(IntBinaryOperator stateAt) {
        int state = stateAt.applyAsInt(0, 0);
        if (state > 1) {
            return (state + 1) % values.size();
        }
        return (state == 0 ? born : survives).get(sum(stateAt) - least(weights, values))
                ? 1
                : 2 * state % values.size();
    }

    public int sum(IntBinaryOperator stateAt) {
        int sum = 0;
        for (int dy = -range(); dy <= range(); dy++) {
            for (int dx = -range(); dx <= range(); dx++) {
                int weight = weights.at(dx, dy);
                sum += weight == 0 ? 0 : weight * values.get(stateAt.applyAsInt(dx, dy));
            }
        }
        return sum;
    }
}
