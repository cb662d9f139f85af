package org.lifeform.search.internal;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;

/** The built-in solver, Sat4j. If it is given the same formula again with more clauses, it keeps what it has learnt. */
public final class Sat4jSolver implements Solver {
    private ISolver solver = SolverFactory.newDefault();
    private @Nullable Formula loaded;
    private int clausesLoaded;

    @Override
    public Optional<BitSet> solve(Formula formula, BooleanSupplier stop) {
        if (!formula.equals(loaded)) {
            solver = SolverFactory.newDefault();
            // Sat4j's limit is set in conflicts, because its default limit in seconds would start a timer thread.
            solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
            loaded = formula;
            clausesLoaded = 0;
        }
        solver.newVar(formula.variables());
        solver.setSearchListener(new SearchListenerAdapter<ISolverService>() {
            @Override
            public void beginLoop() {
                checkNotStopped(stop);
            }
        });
        try {
            for (; clausesLoaded < formula.clauses.size(); clausesLoaded++) {
                checkNotStopped(stop);
                solver.addClause(new VecInt(formula.clauses.get(clausesLoaded)));
            }
            if (!solver.isSatisfiable()) {
                return Optional.empty();
            }
        } catch (ContradictionException alreadyImpossible) {
            return Optional.empty();
        } catch (TimeoutException e) {
            throw new Stopped();
        }
        BitSet solution = new BitSet();
        IntStream.of(solver.model()).filter(literal -> literal > 0).forEach(solution::set);
        return Optional.of(solution);
    }

    private void checkNotStopped(BooleanSupplier stop) {
        if (stop.getAsBoolean()) {
            // An exception leaves Sat4j unusable, so the next call must load its formula into a new solver.
            loaded = null;
            throw new Stopped();
        }
    }

    @Override
    public String name() {
        return "the built-in solver";
    }
}
