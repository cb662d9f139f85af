package org.lifeform.analysis.internal.search;

import java.util.Optional;
import org.lifeform.Limits;
import org.lifeform.analysis.Identifier;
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
 * Rations the stepping, so that an exploding rule gets its answer in seconds rather than days. Work is counted in blocks
 * of 64 by 64 cells times generations, never by the clock: the answer is the same on every machine.
 */
public final class WorkRation {
    public static final String SIZE_LIMIT =
            Limits.IDENTIFY_BLOCKS + " blocks of 64 by 64 cells, at most 2^60 cells apart";

    /** The work allowed for each generation of the limit: on a board, that of 4096 by 4096 cells. */
    private static final int BOARD_ALLOWANCE = 4096;

    private static final int PLANE_ALLOWANCE = 256;

    /** How many copies of a block cost as much as one that is new, where HashLife can run. */
    private static final int COPIES_PER_BLOCK = 256;

    /** HashLife also skips in time. */
    private static final int HASH_GAIN = 4;

    private final int workPerBlock;
    private double remaining;
    private double workPerGeneration = 1;

    WorkRation(Rule rule, Board board, long limit) {
        workPerBlock = rule.range() * rule.range() * rule.planes();
        remaining = (double) Math.max(limit, Identifier.DEFAULT_LIMIT)
                * (board.isBounded() ? BOARD_ALLOWANCE : PLANE_ALLOWANCE);
    }

    /** Tells, without expanding a tree or a soup, whether the cells are too many or too far apart to go through. */
    public static boolean isTooLarge(Pattern pattern) {
        Cells cells = pattern.cells().cells();
        if (cells instanceof SoupCells) {
            Board board = pattern.board();
            if ((double) board.width() * board.height() / Block.SIDE / Block.SIDE > Limits.IDENTIFY_BLOCKS) {
                return true;
            }
        }
        if (cells instanceof Quadtree tree && (tree.blockCount() > Limits.IDENTIFY_BLOCKS || !tree.isWithinReach())) {
            return true;
        }
        Optional<Bounds> bounds = cells.bounds(StateSet.OCCUPIED);
        return bounds.isPresent()
                && bounds.get().width().max(bounds.get().height()).bitLength() > 60;
    }

    /** Takes the cost of the generations to come from the latest one. */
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
