package org.lifeform.pattern.internal.tree;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Overlay;
import org.lifeform.pattern.internal.PlacedCells;

/** Combines and crops quadtrees. A node that occurs in many places is worked on only once. */
public final class TreeAlgebra {
    private final QuadtreeBuilder builder;
    private final int planes;

    /** A cache of the node that resulted from combining each pair of nodes, or from cropping each node. */
    private final Map<Object, Integer> known = new HashMap<>();

    private record Pair(int lower, int upper, int level) {}

    /** A node to be cropped, and the rectangle to keep, measured from the node's top-left cell. */
    private record Cut(int node, int level, BigInteger left, BigInteger top, BigInteger right, BigInteger bottom) {}

    private TreeAlgebra(int planes) {
        this.planes = planes;
        this.builder = new QuadtreeBuilder(planes);
    }

    /** Combines two sets of cells as quadtrees, after giving the smaller set the same origin as the larger. */
    public static PlacedCells combined(PlacedCells lower, PlacedCells upper, Overlay overlay) {
        PlacedCells larger = lower.cells().bytes() >= upper.cells().bytes() ? lower : upper;
        Quadtree below = withOriginOf(larger, lower);
        Quadtree above = withOriginOf(larger, upper);
        int level = Math.max(below.level(), above.level());
        below = below.grownTo(level);
        above = above.grownTo(level);
        TreeAlgebra algebra = new TreeAlgebra(Math.max(below.planes(), above.planes()));
        int root = algebra.combine(below, above, overlay, new Pair(below.root(), above.root(), level));
        return larger.with(algebra.builder.buildSmallest(root, level));
    }

    private static Quadtree withOriginOf(PlacedCells model, PlacedCells placed) {
        return Quadtrees.moved(
                Quadtrees.of(placed.cells()),
                placed.x().subtract(model.x()),
                placed.y().subtract(model.y()));
    }

    private int combine(Quadtree below, Quadtree above, Overlay overlay, Pair pair) {
        Integer node = (pair.lower | pair.upper) == 0 ? Integer.valueOf(0) : known.get(pair);
        if (node == null) {
            node = pair.level == Quadtree.LEAF_LEVEL
                    ? builder.leaf(
                            overlay.apply(words(below, pair.lower), words(above, pair.upper), Quadtree.LEAF_WORDS))
                    : builder.node(pair.level, quarter -> {
                        Pair quarters = new Pair(
                                below.child(pair.lower, quarter), above.child(pair.upper, quarter), pair.level - 1);
                        return combine(below, above, overlay, quarters);
                    });
            known.put(pair, node);
        }
        return node;
    }

    /** Returns a copy of a leaf's words, with as many bit planes as the result has. */
    private long[] words(Quadtree tree, int leaf) {
        long[] words = new long[planes * Quadtree.LEAF_WORDS];
        for (int i = 0; i < tree.planes() * Quadtree.LEAF_WORDS; i++) {
            words[i] = tree.leafWord(leaf, i);
        }
        return words;
    }

    /** Keeps only the cells that lie in a rectangle. */
    public static Quadtree cropped(Quadtree tree, Bounds area) {
        TreeAlgebra algebra = new TreeAlgebra(tree.planes());
        BigInteger left = area.x().add(tree.half());
        BigInteger top = area.y().add(tree.half());
        Cut all = new Cut(tree.root(), tree.level(), left, top, left.add(area.width()), top.add(area.height()));
        return algebra.builder.buildSmallest(algebra.crop(tree, all), tree.level());
    }

    private int crop(Quadtree tree, Cut cut) {
        if (cut.node == 0 || cut.left.compareTo(cut.right) >= 0 || cut.top.compareTo(cut.bottom) >= 0) {
            return 0;
        }
        Integer node = known.get(cut);
        if (node == null) {
            node = cut.level == Quadtree.LEAF_LEVEL
                    ? cropLeaf(tree, cut)
                    : builder.node(cut.level, quarter -> crop(tree, quarterOf(tree, cut, quarter)));
            known.put(cut, node);
        }
        return node;
    }

    /** Returns the crop for one quarter of a node, clipped to that quarter so that equal crops share a cache entry. */
    private static Cut quarterOf(Quadtree tree, Cut cut, int quarter) {
        BigInteger side = BigInteger.ONE.shiftLeft(cut.level - 1);
        BigInteger x = quarter % 2 == 0 ? BigInteger.ZERO : side;
        BigInteger y = quarter / 2 == 0 ? BigInteger.ZERO : side;
        return new Cut(
                tree.child(cut.node, quarter),
                cut.level - 1,
                cut.left.subtract(x).max(BigInteger.ZERO),
                cut.top.subtract(y).max(BigInteger.ZERO),
                cut.right.subtract(x).min(side),
                cut.bottom.subtract(y).min(side));
    }

    private int cropLeaf(Quadtree tree, Cut cut) {
        long columns = Block.lowBits(cut.right.intValue()) & ~Block.lowBits(cut.left.intValue());
        long[] rectangle = new long[planes * Quadtree.LEAF_WORDS];
        for (int y = cut.top.intValue(); y < cut.bottom.intValue(); y++) {
            rectangle[y / 4] |= columns << (Quadtree.LEAF_SIDE * (y % 4));
        }
        return builder.leaf(Overlay.INTERSECTION.apply(words(tree, cut.node), rectangle, Quadtree.LEAF_WORDS));
    }
}
