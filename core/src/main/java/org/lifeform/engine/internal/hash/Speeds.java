package org.lifeform.engine.internal.hash;

import java.util.List;
import org.lifeform.pattern.internal.tree.Quadtree;

/**
 * Finds out whether a node's cells only move along one {@link Heading}, as a stream of gliders does, and how fast.
 *
 * <p>It runs the node's overlapping squares of 32 by 32 cells, 16 apart, for {@link #PERIOD} generations. If the middle
 * of every square has only moved, and by the same distance, the cells keep moving like that until cells from outside
 * the node reach them.
 */
final class Speeds {
    static final int PERIOD = 8;

    /**
     * The distances in cells that a stream may move in eight generations: none, or at c/4 or c/2 in either direction.
     */
    static final List<Integer> MOVES = List.of(0, 2, -2, 4, -4);

    private static final int ALL = (1 << MOVES.size()) - 1;
    private static final int SIDE = Quadtree.LEAF_SIDE;

    private final Leaves leaves;
    private final Nodes nodes;
    private final Heading heading;

    /** A cache in which each entry holds a node's number and a bit for each speed at which its cells may be moving. */
    private final long[] cache;

    /** The number of cache entries must be a power of two. */
    Speeds(Leaves leaves, Heading heading, int entries) {
        this.leaves = leaves;
        this.nodes = leaves.nodes();
        this.heading = heading;
        this.cache = new long[entries];
    }

    /**
     * Returns a bit for each of the {@link #MOVES} that fits how a node's cells move. Several can fit a sparse node.
     */
    int of(int node, int level) {
        if (node == 0) {
            return ALL;
        }
        int slot = node * 0x9E3779B9 >>> 8 & cache.length - 1;
        if (Nodes.high(cache[slot]) != node) {
            int moves = level == Quadtree.LEAF_LEVEL + 1 ? byStepping(node) : ofNine(node, level);
            cache[slot] = Nodes.pair(node, moves);
        }
        return Nodes.low(cache[slot]);
    }

    private int ofNine(int node, int level) {
        int moves = ALL;
        for (int part = 0; part < 9 && moves != 0; part++) {
            moves &= of(nodes.part(node, level, part % 3 << level - 2, part / 3 << level - 2, level - 1), level - 1);
        }
        return moves;
    }

    private int byStepping(int node) {
        long[] key = {nodes.inner.word(node, Nodes.NORTH), nodes.inner.word(node, Nodes.SOUTH)};
        int later = leaves.middlesAfter(key, 0, 1, PERIOD)[0];
        int moves = ALL;
        for (int plane = 0; plane < nodes.leaves.width / Quadtree.LEAF_WORDS; plane++) {
            for (int y = 0; y < SIDE; y++) {
                for (int rest = moves; rest != 0; rest &= rest - 1) {
                    int move = MOVES.get(Integer.numberOfTrailingZeros(rest));
                    int from = SIDE / 2 + y - move * heading.dy;
                    int before = row(nodes.child(node, from / SIDE * 2), plane, from % SIDE)
                            | row(nodes.child(node, from / SIDE * 2 + 1), plane, from % SIDE) << SIDE;
                    if ((before >>> SIDE / 2 - move * heading.dx & 0xffff) != row(later, plane, y)) {
                        moves &= ~Integer.lowestOneBit(rest);
                    }
                }
            }
        }
        return moves;
    }

    private int row(int leaf, int plane, int y) {
        return (int) (nodes.leafWord(leaf, plane * Quadtree.LEAF_WORDS + y / 4) >>> y % 4 * SIDE) & 0xffff;
    }
}
