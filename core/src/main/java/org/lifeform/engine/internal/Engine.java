package org.lifeform.engine.internal;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtree;

/** One way to hold and step cells. It belongs to one thread, though it may put others to work within a call. */
public interface Engine extends AutoCloseable {
    /**
     * Advances by a number of generations of its own choosing, up to {@code most}, and returns that number. One such
     * call is a <b>stride</b>. A stride that can be long asks {@code stop} as it goes, and may then return 0 with
     * nothing changed. If it throws {@link org.lifeform.LifeException} for want of memory, the cells are unchanged too.
     */
    BigInteger stride(BigInteger most, BooleanSupplier stop);

    /** Returns the current cells without copying them. They may be read only until the next change. */
    PlacedCells view();

    /** Returns the current cells in a form that later changes do not affect. */
    default PlacedCells snapshot() {
        return view();
    }

    /** Sets a cell, which is on the board, to one of the rule's states. */
    void set(long x, long y, int state);

    /**
     * How many blocks of about 64 by 64 cells an engine holds, and how many it must step. The simple engine counts
     * cells.
     */
    record Load(double held, double busy) {
        /**
         * Returns the load of a quadtree. It is infinite if the cells lie too far apart for any engine but HashLife.
         */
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
