package org.lifeform.kernel.sums;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * A weighted sum as a few terms over running sums. Differencing the weights along a direction leaves little of a regular
 * shape, and running sums of the cells along the same direction undo it: a square of any size is its four corners.
 *
 * @param directions those of the running sums; each leads down, or along a row to the right
 */
record Stencil(List<Direction> directions, List<Term> terms) {
    /** How far beyond the range terms can lie. */
    static final int MARGIN = 4;

    private static final Direction RIGHT = new Direction(1, 0);
    private static final Direction DOWN = new Direction(0, 1);
    private static final Direction FALLING = new Direction(1, 1);
    private static final Direction RISING = new Direction(-1, 1);

    /** Between them these suit every shape that has a name. */
    private static final List<List<Direction>> CHOICES = List.of(
            List.of(),
            List.of(DOWN),
            List.of(RIGHT, DOWN),
            List.of(FALLING, RISING),
            List.of(RIGHT, DOWN, FALLING),
            List.of(RIGHT, FALLING, RISING),
            List.of(RIGHT, DOWN, FALLING, RISING),
            List.of(RIGHT, RIGHT, DOWN, DOWN),
            List.of(new Direction(2, 0), new Direction(0, 2)));

    /** A running sum takes as long as this many terms. */
    private static final int TERMS_PER_DIRECTION = 3;

    record Direction(int dx, int dy) {}

    record Term(int dx, int dy, int weight) {}

    static Stencil of(int range, IntBinaryOperator weightAt) {
        int reach = range + MARGIN;
        int side = 2 * reach + 1;
        int[] weights = new int[side * side];
        Arrays.setAll(weights, i -> weightAt.applyAsInt(i % side - reach, i / side - reach));
        ToLongFunction<List<Direction>> cost = choice -> IntStream.of(differenced(weights, side, choice))
                        .filter(weight -> weight != 0)
                        .count()
                + (long) TERMS_PER_DIRECTION * choice.size();
        List<Long> costs = CHOICES.stream().map(cost::applyAsLong).toList();
        List<Direction> best = CHOICES.get(costs.indexOf(Collections.min(costs)));
        int[] left = differenced(weights, side, best);
        return new Stencil(
                best,
                IntStream.range(0, left.length)
                        .filter(i -> left[i] != 0)
                        .mapToObj(i -> new Term(i % side - reach, i / side - reach, left[i]))
                        .toList());
    }

    private static int[] differenced(int[] weights, int side, List<Direction> directions) {
        int[] left = weights.clone();
        for (Direction direction : directions) {
            int step = direction.dy * side + direction.dx;
            for (int i = 0; i + step < left.length; i++) {
                left[i] -= left[i + step];
            }
        }
        return left;
    }
}
