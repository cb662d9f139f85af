package org.lifeform.search.internal;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A SAT solver, which finds values for true-or-false variables that satisfy a list of clauses. */
public interface Solver {
    /** Thrown when a solver is stopped before it has an answer. */
    final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /**
     * Returns the variables that are true in a solution, or nothing if there is no solution. It throws {@link Stopped}
     * soon after {@code stop} returns true.
     */
    Optional<BitSet> solve(Formula formula, BooleanSupplier stop);

    /** Returns the solver's name, for use in an error message. */
    String name();
}
