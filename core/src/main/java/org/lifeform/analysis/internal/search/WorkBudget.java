package org.lifeform.analysis.internal.search;

import java.util.Optional;
import org.lifeform.Limits;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.SoupCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.Rule;

/**
 * Limits the stepping that one search may do, so that an exploding rule gets its answer in seconds rather than days. Work is counted in blocks
 * of 64 by 64 cells times generations, and not by the clock, so that the answer is the same on every machine.
 */
public final class WorkBudget {
    public static final String SIZE_LIMIT =
            Limits.IDENTIFY_BLOCKS + " blocks of 64 by 64 cells, at most 2^60 cells apart";

    /** On a bounded board, a search may step this many blocks of 64 by 64 cells per generation of its limit. */
    private static final int BOARD_ALLOWANCE = 4096;

    private static final int PLANE_ALLOWANCE = 256;

    /** A search that is asked to run fewer generations than this is still allowed the work for this many. */
    private static final int LEAST_GENERATIONS = 100_000;

    /** In HashLife, this many copies of a block are taken to cost as much as one new block. */
    private static final int COPIES_PER_BLOCK = 256;

    /** HashLife is assumed to be this many times cheaper per block than other engines, since it skips generations. */
    private static final int HASH_GAIN = 4;

    private final int workPerBlock;
    private double remaining;
    private double workPerGeneration = 1;

    WorkBudget(Rule rule, Board board, long limit) {
        workPerBlock = rule.range() * rule.range() * rule.planes();
        remaining =
                (double) Math.max(limit, LEAST_GENERATIONS) * (board.isBounded() ? BOARD_ALLOWANCE : PLANE_ALLOWANCE);
    }

    /** Tells whether the cells are too many or too far apart to read one by one. It does not read them to find out. */
    public static boolean isTooLarge(Pattern pattern) {
        Cells cells = pattern.cells().cells();
        if (cells instanceof SoupCells) {
            Board board = pattern.board();
            if ((double) board.width() * board.height() / Block.SIDE / Block.SIDE > Limits.IDENTIFY_BLOCKS) {
                return true;
            }
        }
        if (cells instanceof Quadtree tree && tree.blockCount() > Limits.IDENTIFY_BLOCKS) {
            return true;
        }
        Optional<Bounds> bounds = cells.bounds(StateSet.OCCUPIED);
        return bounds.isPresent()
                && bounds.get().width().max(bounds.get().height()).bitLength() > 60;
    }

    /** Estimates the cost of each coming generation from the size of the latest. */
    void estimateFrom(Scan scan, boolean suitsHash) {
        long blocks = suitsHash ? (scan.distinct.size() + scan.blocks / COPIES_PER_BLOCK) / HASH_GAIN : scan.blocks;
        workPerGeneration = (double) Math.max(1, blocks) * workPerBlock;
    }

    long affordableGenerations() {
        return (long) Math.max(0, remaining / workPerGeneration);
    }

    void spend(long generations) {
        remaining -= generations * workPerGeneration;
    }
}
