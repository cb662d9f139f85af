package org.lifeform.rule.internal;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The weight that each cell of a square neighbourhood has in the sum for the cell at its middle. */
public final class Weights {
    private final int range;
    private final int[] weights;
    private final int least;
    private final int most;

    public Weights(int range, IntBinaryOperator weightAt) {
        int side = 2 * range + 1;
        this.range = range;
        this.weights = new int[side * side];
        Arrays.setAll(weights, i -> weightAt.applyAsInt(i % side - range, i / side - range));
        this.least = IntStream.of(weights).filter(weight -> weight < 0).sum();
        this.most = IntStream.of(weights).sum() - least;
    }

    public int range() {
        return range;
    }

    /** The weight of the cell {@code dx} to the right and {@code dy} down; 0 beyond the range. */
    public int at(int dx, int dy) {
        return Math.max(Math.abs(dx), Math.abs(dy)) > range ? 0 : weights[(dy + range) * (2 * range + 1) + dx + range];
    }

    /** The sum of the negative weights. */
    public int least() {
        return least;
    }

    /** The sum of the positive weights. */
    public int most() {
        return most;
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
