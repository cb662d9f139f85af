package org.lifeform.rule.internal;

import java.util.function.IntBinaryOperator;

/**
 * Says how a rule finds a cell's next state. Most rules are {@link Transitions}. A rule table is a {@link Diagram}, a
 * rule with weights or a very long range is a {@link WeightedSum}, and a B0 rule is an {@link Alternation}.
 */
public sealed interface Behaviour permits Transitions, Diagram, WeightedSum, Alternation {
    /** Returns how many columns or rows away the furthest neighbour lies. */
    int range();

    /** Tells whether the cell {@code dx} to the right and {@code dy} down is a neighbour of a cell in this state. */
    boolean reads(int state, int dx, int dy);

    /** Returns the next state of a cell, given the state at each offset (dx, dy) from it. */
    int next(IntBinaryOperator stateAt);

    /** Tells whether cells whose x + y is odd see their neighbours upside down, as on a grid of triangles. */
    default boolean flipsOddCells() {
        return false;
    }
}
