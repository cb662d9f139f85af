package org.lifeform.engine;

import java.math.BigInteger;
import java.util.Optional;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.internal.CancellationCheck;
import org.lifeform.engine.internal.choice.CurrentEngine;
import org.lifeform.kernel.KernelCompiler;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.Rule;

/**
 * Cells that can be stepped, read and edited. A universe belongs to one thread; a {@link #snapshot} or a {@link #read}
 * frame may go to any other.
 *
 * <pre>{@code
 * try (Universe universe = Universe.of(pattern)) {
 *     universe.advance(1000);
 *     System.out.println(universe.population());
 * }
 * }</pre>
 */
public final class Universe implements AutoCloseable {
    private static final long PROGRESS_NANOS = 200_000_000;

    /** The starting pattern without its cells. */
    private final Pattern setting;

    private final CurrentEngine current;
    private BigInteger generation;
    private BigInteger horizon = BigInteger.ZERO;

    private Universe(Pattern pattern, EngineOptions options) {
        this.setting = pattern.withCells(PlacedCells.atOrigin(new SparseCells.Builder(1).build()));
        this.current = new CurrentEngine(pattern, setting, options);
        this.generation = pattern.generation();
    }

    /** Makes a universe from a pattern, with the default options. */
    public static Universe of(Pattern pattern) {
        return of(pattern, EngineOptions.defaults());
    }

    /** Makes a universe from a pattern. Throws a {@link LifeException} if the chosen engine cannot run the pattern. */
    public static Universe of(Pattern pattern, EngineOptions options) {
        return new Universe(pattern, options);
    }

    /** Returns the rule. */
    public Rule rule() {
        return setting.rule();
    }

    /** Returns the board. */
    public Board board() {
        return setting.board();
    }

    /** Returns the current generation. */
    public BigInteger generation() {
        return generation;
    }

    /** Counts the live cells. */
    public BigInteger population() {
        return current.view().cells().count(StateSet.alive(rule()));
    }

    /** Counts the cells in one state other than 0. */
    public BigInteger count(int state) {
        StateSet.checkState(rule(), state);
        if (state == 0) {
            throw new LifeException("state 0 is the background, which is not counted");
        }
        return current.view().cells().count(StateSet.only(state));
    }

    /** Returns the smallest rectangle that holds every live cell, if there is one. */
    public Optional<Bounds> bounds() {
        return current.view().bounds(StateSet.alive(rule()));
    }

    /** Returns the state of the cell in column {@code x} and row {@code y}; 0 beyond a board's edge. */
    public int get(long x, long y) {
        return current.view().stateAt(x, y);
    }

    /** Sets the cell in column {@code x} and row {@code y} to a state: 0 for dead, 1 for alive. */
    public void set(long x, long y, int state) {
        StateSet.checkState(rule(), state);
        if (!board().contains(x, y)) {
            throw new LifeException("column " + x + ", row " + y + " is outside the board (" + board() + ")");
        }
        current.set(x, y, state);
    }

    /** Reads a rectangle of cells at a scale, touching only what is in view. */
    public Frame read(Viewport viewport) {
        return Frame.of(current.viewForFrame(), rule(), viewport);
    }

    /** Returns the current generation as a pattern, with the starting pattern's name and comments. */
    public Pattern snapshot() {
        return setting.withCells(current.snapshot()).withGeneration(generation);
    }

    /** Announces the generation at which a series of advances will end, so that the engine suits the whole run. */
    public void expect(BigInteger lastGeneration) {
        horizon = lastGeneration;
    }

    /** Advances some generations. */
    public void advance(long generations) {
        advance(BigInteger.valueOf(generations), () -> false);
    }

    /**
     * Advances some generations. The run ends early if the monitor cancels or throws, or with a {@link LifeException}
     * if memory runs out. The universe is then left at the last {@link #generation} that was completed.
     *
     * @return true if all the generations were run
     */
    public boolean advance(BigInteger generations, Monitor monitor) {
        if (generations.signum() < 0) {
            throw new LifeException("a universe cannot go back " + generations.negate() + " generations");
        }
        BigInteger target = generation.add(generations);
        if (target.bitLength() > Limits.NUMBER_BITS) {
            throw new LifeException("that is past the generation limit: it must be below 2^" + Limits.NUMBER_BITS);
        }
        BigInteger last = horizon.max(target);
        CancellationCheck stop = new CancellationCheck(monitor);
        long reported = System.nanoTime();
        while (!generation.equals(target)) {
            if (monitor.isCancelled()) {
                return false;
            }
            double distance = last.subtract(generation).doubleValue();
            generation = generation.add(current.stride(target.subtract(generation), distance, stop));
            stop.passOnFailure();
            if (System.nanoTime() - reported >= PROGRESS_NANOS) {
                monitor.progress(this);
                reported = System.nanoTime();
            }
        }
        return true;
    }

    /** Returns the engine that holds the cells now; never {@code AUTO}. */
    public EngineKind engine() {
        return current.kind();
    }

    /**
     * Names the kind of stepping code that ran last: {@code vector-512}, {@code vector-256}, {@code vector-128}, {@code
     * scalar} or {@code none}. Scalar code is used until the vector code is compiled, so a short run uses nothing else.
     */
    public String kernel() {
        return current.kernel();
    }

    /** Says why this JVM will run no vector kernel, such as a missing flag or processor feature; empty if it can. */
    public static Optional<String> whyNoVectors() {
        return KernelCompiler.CURRENT.whyNoVectors();
    }

    /** Returns the largest number of threads that have stepped this universe at the same time. */
    public int threads() {
        return current.threads();
    }

    /** Ends the universe's worker threads now. Otherwise they end by themselves after a few idle seconds. */
    @Override
    public void close() {
        current.close();
    }
}
