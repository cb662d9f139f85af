package org.lifeform.search;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.search.internal.DimacsSolver;
import org.lifeform.search.internal.Exploration;
import org.lifeform.search.internal.Finds;
import org.lifeform.search.internal.ParentSearch;
import org.lifeform.search.internal.PeriodicSearch;
import org.lifeform.search.internal.Sat4jSolver;
import org.lifeform.search.internal.Solver;
import org.lifeform.search.internal.SymmetricBox;
import org.lifeform.search.internal.World;

/**
 * Finds parents, oscillators and spaceships with a SAT solver, under any rule that has a circuit. Set any options, and then
 * ask for what you want. Bad input, or a solver that fails, throws a {@link LifeException}.
 *
 * <pre>{@code
 * SearchResult result = new PatternSearch().timeout(Duration.ofSeconds(10)).spaceship(Rule.LIFE, 4, 1, 1, 4, 4);
 * }</pre>
 */
public final class PatternSearch {

    private int count = 1;
    private double allowedNanos = Double.POSITIVE_INFINITY;
    private @Nullable String command;
    private String symmetry = "C1";
    private BooleanSupplier cancelled = () -> false;
    private Consumer<Pattern> listener = pattern -> {};

    /** Starts with the default options: one find, no time limit, no symmetry, and the built-in solver. */
    public PatternSearch() {}

    /** Sets how many different patterns to find. Those that differ only in position, turning or phase count once. */
    public PatternSearch count(int wanted) {
        count = atLeast(1, wanted, "the number of finds");
        return this;
    }

    /** Sets a time limit. Once a parent is found, the rest of the time is spent on removing needless cells from it. */
    public PatternSearch timeout(Duration limit) {
        allowedNanos = 1e9 * (double) limit.toSeconds() + limit.toNanosPart();
        return this;
    }

    /** Uses an outside SAT solver that reads the DIMACS format, such as {@code cadical}, and not the built-in one. */
    public PatternSearch solver(String program) {
        command = program;
        return this;
    }

    /** Looks only for oscillators and spaceships with a symmetry, such as {@code left-right}, {@code C2} or {@code D8}. */
    public PatternSearch symmetry(String name) {
        symmetry = name;
        return this;
    }

    /** Sets a test that is called many times a second, on the searching thread. The search ends when it passes. */
    public PatternSearch cancelledWhen(BooleanSupplier question) {
        cancelled = question;
        return this;
    }

    /** Sets what to do with each pattern as soon as it is found, on the searching thread. */
    public PatternSearch onFind(Consumer<Pattern> action) {
        listener = action;
        return this;
    }

    /**
     * Finds a pattern that becomes exactly {@code target} after some generations. It may reach beyond the target's
     * bounding box by the rule's range for each generation, plus one cell.
     */
    public SearchResult parent(Pattern target, int generations) {
        return parent(target, generations, (int)
                Math.min(Integer.MAX_VALUE, (long) generations * target.rule().range() + 1));
    }

    /**
     * Finds a pattern that becomes exactly {@code target} after some generations. Where the board has no edge, it is sought
     * within {@code margin} cells of the target's bounding box.
     */
    public SearchResult parent(Pattern target, int generations, int margin) {
        return new ParentSearch(
                        target,
                        atLeast(1, generations, "the number of generations"),
                        atLeast(0, margin, "the margin"),
                        finds())
                .run();
    }

    /** Finds an oscillator with exactly this period that stays within a rectangle. Period 1 gives a still life. */
    public SearchResult oscillator(Rule rule, int period, int width, int height) {
        return periodic(plane(rule), period, 0, 0, width, height);
    }

    /**
     * Finds a spaceship with exactly this period, in which it moves {@code dx} to the right and {@code dy} down. It stays
     * within one rectangle from generation 0 until it has come back, moved.
     */
    public SearchResult spaceship(Rule rule, int period, int dx, int dy, int width, int height) {
        if (dx == 0 && dy == 0) {
            throw new LifeException(
                    "a spaceship must move: for a pattern that stays in place, search for an oscillator");
        }
        return periodic(plane(rule), period, dx, dy, width, height);
    }

    private SearchResult periodic(World world, int period, int dx, int dy, int width, int height) {
        SymmetricBox box =
                SymmetricBox.of(symmetry, atLeast(1, width, "the width"), atLeast(1, height, "the height"), dx, dy);
        return new PeriodicSearch(world, atLeast(1, period, "the period"), dx, dy, box).run(finds());
    }

    /**
     * Looks for one oscillator of each small period, and one spaceship of each small period and speed, in ever larger boxes.
     * It can take hours, so set a time limit, or cancel it when {@link #onFind} has shown enough.
     */
    public List<Pattern> explore(Rule rule) {
        return new Exploration(plane(rule))
                .run(finds(), nanos -> new Finds(newSolver(), 1, nanos, cancelled, listener));
    }

    private static World plane(Rule rule) {
        return new World(rule, Board.PLANE, BigInteger.ZERO);
    }

    private Finds finds() {
        return new Finds(newSolver(), count, allowedNanos, cancelled, listener);
    }

    private Solver newSolver() {
        return command == null ? new Sat4jSolver() : new DimacsSolver(command);
    }

    private static int atLeast(int least, int value, String what) {
        if (value < least) {
            throw new LifeException(what + " must be at least " + least + ", not " + value);
        }
        return value;
    }
}
