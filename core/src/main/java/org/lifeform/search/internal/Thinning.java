package org.lifeform.search.internal;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Region;

/**
 * Removes needless cells from a parent pattern. It asks the SAT solver to refill one small square of the parent at a
 * time with fewer cells. When no square improves, it tries larger squares, until one holds the whole parent or time
 * runs out.
 */
final class Thinning {
    private static final int FIRST_SIDE = 4;

    /**
     * The side of the largest square to refill. Limiting a square's population takes a SAT variable for each pair of a
     * cell and a count, which is too many for larger squares.
     */
    private static final int LAST_SIDE = 32;

    private final World world;
    private final Region area;

    /** The built-in solver is always used here, since starting a program for each small problem would take longer. */
    private final Solver solver = new Sat4jSolver();

    private final BooleanSupplier isLate;
    private List<Map<Point, Integer>> history;

    /**
     * Prepares to remove cells for up to {@code nanos} nanoseconds from a parent, which is the first pattern in {@code
     * history} and must stay within {@code area}.
     */
    Thinning(World world, Region area, List<Pattern> history, Finds finds, double nanos) {
        long start = System.nanoTime();
        this.world = world;
        this.area = area;
        this.history = history.stream().map(World::statesOf).toList();

        this.isLate = () -> finds.isCancelled() || (double) (System.nanoTime() - start) > nanos;
    }

    /** Removes cells until none can go or time runs out, and returns the parent with the fewest cells. */
    Map<Point, Integer> run() {
        long longest = Math.max(area.right() - area.left(), area.bottom() - area.top());
        try {
            int side = FIRST_SIDE;
            while (side <= LAST_SIDE) {
                if (!improveEverywhere(side)) {
                    side = side < longest ? side * 3 / 2 : Integer.MAX_VALUE;
                }
            }
        } catch (Solver.Stopped late) {
            // When time runs out, the best parent so far is returned.
        }
        return history.get(0);
    }

    private boolean improveEverywhere(int side) {
        int before = history.get(0).size();
        for (long top = area.top(); top == area.top() || top + side / 2 < area.bottom(); top += side / 2) {
            for (long left = area.left(); left == area.left() || left + side / 2 < area.right(); left += side / 2) {
                improve(new Region(
                        left, top, Math.min(area.right(), left + side), Math.min(area.bottom(), top + side)));
            }
        }
        return history.get(0).size() < before;
    }

    private void improve(Region square) {
        int count = (int) world.cellsIn(square).stream()
                .filter(history.get(0)::containsKey)
                .count();
        if (count > 0) {
            ParentProblem problem = new ParentProblem(world, square, history);
            problem.formula.requireFewer(problem.first.occupied(), count);
            solver.solve(problem.formula, isLate).ifPresent(solution -> history = problem.read(solution));
        }
    }
}
