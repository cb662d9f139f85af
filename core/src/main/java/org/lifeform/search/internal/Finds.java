package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.search.SearchResult;
import org.lifeform.search.SearchResult.Outcome;

/** Runs the solver for one search, and collects what it finds. Patterns that differ only in place, turning or phase count once. */
public final class Finds {
    private final Solver solver;
    private final int wanted;
    private final BooleanSupplier cancelled;
    private final Consumer<Pattern> listener;
    private final long start = System.nanoTime();

    /** The time limit of the search, which is infinite if there is none. */
    private final double allowedNanos;

    private final List<Pattern> patterns = new ArrayList<>();

    /** Every phase and orientation of every find, moved to the origin. */
    private final Set<Pattern> seen = new HashSet<>();

    public Finds(
            Solver solver, int wanted, double allowedNanos, BooleanSupplier cancelled, Consumer<Pattern> listener) {
        this.solver = solver;
        this.wanted = wanted;
        this.allowedNanos = allowedNanos;
        this.cancelled = cancelled;
        this.listener = listener;
    }

    double nanosLeft() {
        return allowedNanos - (double) (System.nanoTime() - start);
    }

    /** Returns how many more patterns must be found to reach the number that the user asked for. */
    int missing() {
        return wanted - patterns.size();
    }

    Optional<BitSet> solve(Formula formula) {
        return solver.solve(formula, () -> isCancelled() || nanosLeft() < 0);
    }

    boolean isCancelled() {
        return cancelled.getAsBoolean();
    }

    /** Throws an exception that blames the solver, if running its pattern has shown that the pattern is wrong. */
    void check(boolean isRight) {
        if (!isRight) {
            throw new LifeException(solver.name() + " answered wrongly: its pattern does not do what was sought");
        }
    }

    boolean isNew(Pattern pattern) {
        return !seen.contains(pattern.withBoard(Board.PLANE).normalised());
    }

    /** Adds a pattern, given with all its phases, unless it has been found before. */
    void add(Pattern pattern, List<Pattern> phases) {
        if (isNew(pattern)) {
            for (Pattern phase : phases) {
                for (int turns = 0; turns < 4; turns++) {
                    Pattern turned = phase.withBoard(Board.PLANE).turned(turns);
                    seen.add(turned.normalised());
                    seen.add(turned.flippedLeftRight().normalised());
                }
            }
            patterns.add(pattern);
            listener.accept(pattern);
        }
    }

    /** Returns the result of a search that ran to its end. The phrase {@code scope} says where it looked. */
    SearchResult result(String sought, String scope) {
        String sentence = patterns.isEmpty()
                ? "There is no " + sought + " " + scope + "."
                : found(sought) + (missing() > 0 ? " There is no other " + scope + "." : "");
        return new SearchResult(patterns.isEmpty() ? Outcome.NONE : Outcome.FOUND, patterns, false, sentence);
    }

    SearchResult stopped(String sought) {
        String cause = cancelled.getAsBoolean()
                ? "The search was cancelled"
                : nanosLeft() < 0 ? "Time ran out" : "The solver gave up";
        String sentence = patterns.isEmpty()
                ? cause + ", so it is not known whether there is any " + sought + "."
                : found(sought) + " " + cause + " before another was found.";
        return new SearchResult(patterns.isEmpty() ? Outcome.UNKNOWN : Outcome.FOUND, patterns, false, sentence);
    }

    private String found(String sought) {
        return "Found " + patterns.size() + " "
                + (patterns.size() == 1 ? sought : sought.replaceFirst("^(still )?\\w+", "$0s")) + ".";
    }
}
