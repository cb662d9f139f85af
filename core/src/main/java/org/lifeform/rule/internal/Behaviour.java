package org.lifeform.rule.internal;

import java.util.function.IntBinaryOperator;

/** How a rule finds a cell's next state. Each kind has a kernel that does the same quickly. */
public sealed interface Behaviour permits Transitions, Diagram, WeightedSum, Alternation {
    /** How many columns or rows away the furthest cell that matters lies. */
    int range();

    /** Tells whether a cell in a state looks at the one {@code dx} to the right and {@code dy} down. */
    boolean reads(int state, int dx, int dy);

    /** The definition of a step: the next state of a cell, given the state at each offset (dx, dy) from it. */
    int next(IntBinaryOperator stateAt);

    /** Tells whether cells whose x + y is odd see their neighbours upside down, as triangles do. */
    default boolean flipsOddCells() {
        return false;
    }
}
