package org.lifeform.pattern.internal.tree;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifeform.pattern.internal.PlacedCells;

/** Compares cells as trees, each pair of shared squares once, so that a pattern is never expanded. */
public final class TreeComparison {
    private final Quadtree deeper;
    private final Quadtree other;
    private final Set<Pair> seen = new HashSet<>();

    private record Pair(int inDeeper, int inOther, int level) {}

    private TreeComparison(Quadtree one, Quadtree two) {
        this.deeper = one.level() >= two.level() ? one : two;
        this.other = one.level() >= two.level() ? two : one;
    }

    /** Tells whether both have the same state at every place. */
    public static boolean areSame(PlacedCells one, PlacedCells two) {
        Quadtree moved = Quadtrees.moved(
                Quadtrees.of(two.cells()), two.x().subtract(one.x()), two.y().subtract(one.y()));
        TreeComparison comparison = new TreeComparison(Quadtrees.of(one.cells()), moved);
        return IntStream.range(0, 4).allMatch(comparison::isSameQuarter);
    }

    /** The deeper root's quarter must be empty but for the corner that touches the centre. */
    private boolean isSameQuarter(int quarter) {
        int node = deeper.child(deeper.root(), quarter);
        for (int level = deeper.level() - 1; level >= other.level(); level--) {
            for (int corner = 0; corner < 4; corner++) {
                if (corner != 3 - quarter && deeper.child(node, corner) != 0) {
                    return false;
                }
            }
            node = deeper.child(node, 3 - quarter);
        }
        return isSame(node, other.child(other.root(), quarter), other.level() - 1);
    }

    private boolean isSame(int inDeeper, int inOther, int level) {
        // A pair that differed would have ended the comparison.
        if (!seen.add(new Pair(inDeeper, inOther, level))) {
            return true;
        }
        int side = Quadtree.LEAF_SIDE;
        boolean same = true;
        if (level == Quadtree.LEAF_LEVEL) {
            for (int i = 0; same && i < side * side; i++) {
                same = deeper.leafState(inDeeper, i % side, i / side) == other.leafState(inOther, i % side, i / side);
            }
        } else {
            for (int quarter = 0; same && quarter < 4; quarter++) {
                same = isSame(deeper.child(inDeeper, quarter), other.child(inOther, quarter), level - 1);
            }
        }
        return same;
    }
}
