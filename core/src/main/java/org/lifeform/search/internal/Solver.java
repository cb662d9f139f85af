package org.lifeform.search.internal;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A SAT solver. */
public interface Solver {
    /** Thrown when a solver is stopped before it has an answer. */
    final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Returns the variables that are true in a solution, or nothing if there is none. It asks {@code stop} as it works. */
    Optional<BitSet> solve(Formula formula, BooleanSupplier stop);

    /** Returns the solver as a message names it. */
    String name();
}
