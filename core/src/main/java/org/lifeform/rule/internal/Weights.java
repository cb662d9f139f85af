package org.lifeform.rule.internal;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The weight that each cell of a square neighbourhood has in the sum for the cell at its middle.
 *
 * @param least the sum of the negative weights
 * @param most the sum of the positive weights
 */
@SuppressWarnings("ArrayRecordComponent") // The weights are compared by their contents.
public record Weights(int range, int[] weights, int least, int most) {

    public static Weights of(int range, IntBinaryOperator weightAt) {
        int side = 2 * range + 1;
        int[] weights = new int[side * side];
        Arrays.setAll(weights, i -> weightAt.applyAsInt(i % side - range, i / side - range));
        int least = IntStream.of(weights).filter(weight -> weight < 0).sum();
        return new Weights(range, weights, least, IntStream.of(weights).sum() - least);
    }

    /** The weight of the cell {@code dx} to the right and {@code dy} down; 0 beyond the range. */
    public int at(int dx, int dy) {
        return Math.max(Math.abs(dx), Math.abs(dy)) > range ? 0 : weights[(dy + range) * (2 * range + 1) + dx + range];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Weights that && Arrays.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(weights);
    }
}
