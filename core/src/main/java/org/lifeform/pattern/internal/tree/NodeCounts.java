package org.lifeform.pattern.internal.tree;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.StateSet;

/** Counts the cells under each quadtree node whose state is in a given set, and finds their bounding box. */
final class NodeCounts {
    /** Up to this level, the number of cells in a node fits in a long. */
    private static final int SMALL_LEVEL = 31;

    private final Quadtree tree;
    private final StateSet states;

    /** For each inner node whose cell count fits a long, that count plus one, or 0 if it has not been counted yet. */
    private final long[] small;

    private final Map<Integer, BigInteger> large = new HashMap<>();
    private final BigInteger total;

    NodeCounts(Quadtree tree, StateSet states) {
        this.tree = tree;
        this.states = states;
        this.small = new long[tree.innerCount()];
        this.total = count(tree.root(), tree.level());
    }

    StateSet states() {
        return states;
    }

    BigInteger total() {
        return total;
    }

    private BigInteger count(int node, int level) {
        if (node == 0 || level <= SMALL_LEVEL) {
            return BigInteger.valueOf(smallCount(node, level));
        }
        BigInteger sum = large.get(node);
        if (sum == null) {
            sum = BigInteger.ZERO;
            for (int quarter = 0; quarter < 4; quarter++) {
                sum = sum.add(count(tree.child(node, quarter), level - 1));
            }
            large.put(node, sum);
        }
        return sum;
    }

    private long smallCount(int node, int level) {
        if (node == 0) {
            return 0;
        }
        long sum = 0;
        if (level == Quadtree.LEAF_LEVEL) {
            for (int word = 0; word < Quadtree.LEAF_WORDS; word++) {
                sum += Long.bitCount(tree.select(node, word, states));
            }
            return sum;
        }
        if (small[node] == 0) {
            for (int quarter = 0; quarter < 4; quarter++) {
                sum += smallCount(tree.child(node, quarter), level - 1);
            }
            small[node] = sum + 1;
        }
        return small[node] - 1;
    }

    boolean holdsAny(int node, int level) {
        return level <= SMALL_LEVEL
                ? smallCount(node, level) > 0
                : count(node, level).signum() > 0;
    }

    /** Returns the fraction of a node's area that its counted cells cover. */
    float share(int node, int level) {
        if (level <= SMALL_LEVEL) {
            return Math.scalb((float) smallCount(node, level), -2 * level);
        }
        return Math.scalb(count(node, level).shiftRight(2 * level - 60).floatValue(), -60);
    }

    Optional<Bounds> bounds() {
        if (total.signum() == 0) {
            return Optional.empty();
        }
        BigInteger left = edge(false, 0);
        BigInteger top = edge(true, 0);
        return Optional.of(new Bounds(
                left.subtract(tree.half()),
                top.subtract(tree.half()),
                edge(false, 1).subtract(left).add(BigInteger.ONE),
                edge(true, 1).subtract(top).add(BigInteger.ONE)));
    }

    /**
     * Finds one side of the bounding box: the first row or column with a cell if {@code end} is 0, or the last if it is
     * 1. The search goes down the quadtree a level at a time, keeping only the nodes that lie along that side.
     */
    private BigInteger edge(boolean rows, int end) {
        BigInteger position = BigInteger.ZERO;
        Set<Integer> front = Set.of(tree.root());
        for (int level = tree.level() - 1; level >= Quadtree.LEAF_LEVEL; level--) {
            Set<Integer> outer = half(front, level, rows, end);
            int taken = outer.isEmpty() ? 1 - end : end;
            front = outer.isEmpty() ? half(front, level, rows, taken) : outer;
            position = taken == 1 ? position.setBit(level) : position;
        }
        int lines = 0;
        for (int leaf : front) {
            for (int y = 0; y < Quadtree.LEAF_SIDE; y++) {
                int row = (int) (tree.select(leaf, y / 4, states) >>> (Quadtree.LEAF_SIDE * (y % 4))) & 0xffff;
                lines |= rows ? Integer.signum(row) << y : row;
            }
        }
        int line = end == 0 ? Integer.numberOfTrailingZeros(lines) : 31 - Integer.numberOfLeadingZeros(lines);
        return position.add(BigInteger.valueOf(line));
    }

    /** Returns these nodes' non-empty children in the top or left half (0), or in the bottom or right half (1). */
    private Set<Integer> half(Set<Integer> parents, int level, boolean rows, int half) {
        Set<Integer> found = new HashSet<>();
        for (int parent : parents) {
            for (int along = 0; along < 2; along++) {
                int child = tree.child(parent, rows ? 2 * half + along : 2 * along + half);
                if (holdsAny(child, level)) {
                    found.add(child);
                }
            }
        }
        return found;
    }
}
