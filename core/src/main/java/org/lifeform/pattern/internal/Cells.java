package org.lifeform.pattern.internal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.tree.Quadtree;

/** Cells that can be read as {@link Block}s, any number of times. A cell that no block covers is in state 0. */
public interface Cells {
    /** Returns the number of bit planes in each block, which may be fewer than the rule's states need. */
    int planes();

    /**
     * Visits the blocks that overlap a region, in reading order. Empty blocks may be skipped. A block is passed whole,
     * even if part of it lies outside the region.
     */
    void forEachBlock(Region region, Block.Visitor visitor);

    /** Visits all blocks, or refuses if some are further from the origin than {@link Region#REACH}. */
    default void forEachBlock(Block.Visitor visitor) {
        forEachBlock(Region.ALL, visitor);
    }

    default int stateAt(long x, long y) {
        int[] state = {0};
        forEachBlock(
                new Region(x, y, x + 1, y + 1),
                (left, top, words) -> state[0] = Block.stateAt(words, (int) (x - left), (int) (y - top)));
        return state[0];
    }

    default BigInteger count(StateSet states) {
        long[] count = {0};
        forEachBlock((x, y, words) -> {
            for (int row = 0; row < Block.SIDE; row++) {
                count[0] += Long.bitCount(states.inRow(words, row));
            }
        });
        return BigInteger.valueOf(count[0]);
    }

    default Optional<Bounds> bounds(StateSet states) {
        Extent extent = new Extent();
        forEachBlock((x, y, words) -> {
            for (int row = 0; row < Block.SIDE; row++) {
                extent.add(x, y + row, states.inRow(words, row));
            }
        });
        return extent.bounds();
    }

    /** Returns these cells as a quadtree if they are stored as one, and otherwise null. */
    default @Nullable Quadtree tree() {
        return null;
    }

    /** Estimates the work of reading all these cells, as a number of cells. */
    default double weight() {
        return count(StateSet.OCCUPIED).doubleValue();
    }

    /** Estimates the memory that these cells take. */
    default long bytes() {
        long[] blocks = {0};
        forEachBlock((x, y, words) -> blocks[0]++);
        return blocks[0] * SparseCells.bytesPerBlock(planes());
    }

    /** Returns a copy in which each cell whose state is in the set becomes 1, and every other cell becomes 0. */
    default Cells select(StateSet states) {
        return select(states, 1);
    }

    /** Returns a copy in which each cell whose state is in the set becomes {@code state}, and the others become 0. */
    default Cells select(StateSet states, int state) {
        int planes = Block.planesFor(state);
        SparseCells.Builder selected = new SparseCells.Builder(planes);
        forEachBlock((x, y, words) -> {
            long[] block = new long[planes * Block.SIDE];
            Arrays.setAll(block, i -> (state >> (i / Block.SIDE) & 1) * states.inRow(words, i % Block.SIDE));
            selected.addBlock(x, y, block);
        });
        return selected.build();
    }

    /** Gives a {@link Sampler}, which turns cells into pixels, the cells that lie in its viewport. */
    default void sample(Sampler sampler) {
        forEachBlock(sampler.region(), sampler);
    }
}
