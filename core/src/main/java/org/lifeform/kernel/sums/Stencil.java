package org.lifeform.kernel.sums;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * A cheap way to add up a large neighbourhood, as in a summed-area table. The cells are first replaced by their running
 * sums along some directions. The total of a regular shape is then a few of those sums, added or subtracted: a square
 * of any size needs only its four corners.
 *
 * @param directions the directions of the running sums, each of which leads down or to the right
 * @param terms the running sums that make up a cell's total, by their offsets from that cell
 */
record Stencil(List<Direction> directions, List<Term> terms) {
    /** The running sums that make up a cell's total can lie up to this many cells beyond the rule's range. */
    static final int MARGIN = 4;

    private static final Direction RIGHT = new Direction(1, 0);
    private static final Direction DOWN = new Direction(0, 1);
    private static final Direction FALLING = new Direction(1, 1);
    private static final Direction RISING = new Direction(-1, 1);

    /** The candidate sets of directions for running sums. For each named neighbourhood, one set needs few terms. */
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

    /** Computing the running sums along one direction takes as long as adding this many of them to each total. */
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
