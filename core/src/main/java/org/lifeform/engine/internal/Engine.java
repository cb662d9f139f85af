package org.lifeform.engine.internal;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtree;

/** One way to hold and step cells. It belongs to one thread, though it may put others to work within a call. */
public interface Engine extends AutoCloseable {
    /**
     * Advances by one stride of its own choosing, at least 1 generation and at most {@code most}, and returns the
     * number. A stride that can be long asks {@code stop} as it goes, and on true returns 0 with nothing changed. When
     * it throws {@link org.lifeform.LifeException} for want of memory, the cells are unchanged too.
     */
    BigInteger stride(BigInteger most, BooleanSupplier stop);

    /** The cells as they are, to be read before the next change. */
    PlacedCells view();

    /** The cells as they are, for good. */
    PlacedCells snapshot();

    /** Sets a cell, which is on the board, to one of the rule's states. */
    void set(long x, long y, int state);

    /** How much there is to hold and to step, in the engine's own units: cells, words, tiles or a tree's blocks. */
    record Load(double held, double busy) {
        /** The blocks of a tree, which are endless if it cannot be read as blocks. */
        public static Load of(Quadtree tree) {
            return new Load(tree.isWithinReach() ? tree.blockCount() : Double.POSITIVE_INFINITY, tree.blockCount());
        }
    }

    Load load();

    /** Frees all memory but that of the cells themselves. */
    default void releaseSpareMemory() {}

    /** The kernel that ran the latest stride, as the command line reports it. */
    default String kernel() {
        return "none";
    }

    /** The most threads that any stride has used. */
    default int threads() {
        return 1;
    }

    @Override
    default void close() {}
}
