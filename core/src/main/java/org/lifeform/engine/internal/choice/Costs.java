package org.lifeform.engine.internal.choice;

import org.lifeform.kernel.Plan;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Rule;

/** Rough estimates of what one generation costs in each engine, for one rule on one board. Times are in nanoseconds. */
final class Costs {
    private static final double SIMPLE_NANOS_PER_NEIGHBOUR = 300;
    private static final double DENSE_NANOS_PER_CELL = 0.01;
    private static final double NANOS_PER_TILE = 40;
    private static final double NANOS_PER_LOOKED_UP_TILE = 4000;
    private static final double BYTES_PER_TILE_AND_PLANE = 1100;

    /** The average number of tiles that the tiled engine needs to hold one block of 64 by 64 cells. */
    static final double TILES_PER_BLOCK = 2;

    /** Moving cells from one engine to another takes about as long as this many generations of the tiled engine. */
    static final double HANDOVER_GENERATIONS = 100;

    /**
     * About how long HashLife takes, for each live cell, to compute and cache the future of a settled pattern whose
     * parts all differ.
     */
    static final double HASH_NANOS_PER_CELL = 4000;

    private final Rule rule;
    private final Board board;
    private final boolean looksUp;
    private final long memory;

    Costs(Rule rule, Board board, Plan plan, long memory) {
        this.rule = rule;
        this.board = board;
        this.looksUp = plan instanceof Plan.TableWalk;
        this.memory = memory;
    }

    double simple(double cells) {
        int width = 2 * rule.range() + 1;
        return SIMPLE_NANOS_PER_NEIGHBOUR * (cells + 1) * width * width;
    }

    /** Returns the cost of stepping the whole board, including the ghost cells, which matter if the board is thin. */
    double dense() {
        return DENSE_NANOS_PER_CELL * (board.width() + 192.0) * (board.height() + 16.0) * rule.range() * rule.planes();
    }

    /** Returns the cost of stepping some tiles once, in the tiled engine or in the engine that replaces it. */
    double tiled(double tiles) {
        return tiles * (looksUp ? NANOS_PER_LOOKED_UP_TILE : NANOS_PER_TILE * rule.range() * rule.planes());
    }

    boolean fitsTiled(double tiles) {
        return tiles * BYTES_PER_TILE_AND_PLANE * rule.planes() < (double) memory;
    }

    /** Returns how long a run must take for HashLife to be worth starting. Under a large rule table it is longer. */
    double hashStart() {
        return looksUp ? 5e8 : 2e7;
    }
}
