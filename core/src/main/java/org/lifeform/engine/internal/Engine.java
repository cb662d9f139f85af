package org.lifeform.engine.internal;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtree;

/** One way to store and step cells. Only one thread may call an engine, though the engine may use worker threads. */
public interface Engine extends AutoCloseable {
    /**
     * Advances by as many generations as suits the engine, up to {@code most}, and returns that number. One call is a
     * <b>stride</b>. A long stride polls {@code stop}, and if told to stop may return 0 with the cells unchanged. They
     * are also unchanged if memory runs out, which throws a {@link org.lifeform.LifeException}.
     */
    BigInteger stride(BigInteger most, BooleanSupplier stop);

    /** Returns the current cells without copying them. They may be read only until the next change. */
    PlacedCells view();

    /** Returns the current cells in a form that later changes do not affect. */
    default PlacedCells snapshot() {
        return view();
    }

    /** Sets the state of a cell. The caller has checked that the cell is on the board and that the state is valid. */
    void set(long x, long y, int state);

    /**
     * The size of an engine's job: how many blocks of about 64 by 64 cells it stores, and how many of those it must
     * step. The simple engine counts single cells instead of blocks.
     */
    record Load(double held, double busy) {
        /** Counts a quadtree's blocks. {@code held} is infinite if only HashLife can hold cells so far apart. */
        public static Load of(Quadtree tree) {
            return new Load(tree.isWithinReach() ? tree.blockCount() : Double.POSITIVE_INFINITY, tree.blockCount());
        }
    }

    Load load();

    /** Frees all memory but that of the cells themselves. */
    default void releaseSpareMemory() {}

    /** Names the kernel that ran last, as the command line reports it. */
    default String kernel() {
        return "none";
    }

    /** Returns the most threads that have stepped at the same time. */
    default int threads() {
        return 1;
    }

    @Override
    default void close() {}
}
