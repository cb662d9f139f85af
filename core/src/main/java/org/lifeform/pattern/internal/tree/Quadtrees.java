package org.lifeform.pattern.internal.tree;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Point;
import org.lifeform.pattern.internal.StateSet;

/** Makes quadtrees from other cells and from each other, never expanding one. */
public final class Quadtrees {
    private static final int BLOCK_LEVEL = 6;

    private Quadtrees() {}

    private record Window(int level, int nw, int ne, int sw, int se) {}

    /** The same cells, at the same coordinates, as a tree. */
    public static Quadtree of(Cells cells) {
        if (cells instanceof Quadtree tree) {
            return tree;
        }
        QuadtreeBuilder builder = new QuadtreeBuilder(cells.planes());
        Map<Point, int[]> lowest = new HashMap<>();
        cells.forEachBlock((x, y, words) ->
                place(lowest, x >> BLOCK_LEVEL, y >> BLOCK_LEVEL, fromBlock(builder, words, BLOCK_LEVEL, 0, 0)));
        Map<Point, int[]> squares = lowest;
        for (int level = BLOCK_LEVEL + 1; ; level++) {
            Map<Point, int[]> parents = new HashMap<>();
            int[] root = new int[4];
            boolean central = true;
            for (Map.Entry<Point, int[]> square : squares.entrySet()) {
                Point at = square.getKey();
                int[] quarters = square.getValue();
                int node = builder.node(level, quarters[0], quarters[1], quarters[2], quarters[3]);
                place(parents, at.x(), at.y(), node);
                central &= at.x() >= -1 && at.x() <= 0 && at.y() >= -1 && at.y() <= 0;
                root[(int) (2 * (~at.y() & 1) + (~at.x() & 1))] = node;
            }
            if (central) {
                return builder.build(builder.node(level + 1, root[0], root[1], root[2], root[3]), level + 1);
            }
            squares = parents;
        }
    }

    /** Files the node at (x, y), counted in nodes of its size, as a quarter of its parent. */
    private static void place(Map<Point, int[]> parents, long x, long y, int node) {
        if (node != 0) {
            parents.computeIfAbsent(new Point(x >> 1, y >> 1), at -> new int[4])[(int) (2 * (y & 1) + (x & 1))] = node;
        }
    }

    private static int fromBlock(QuadtreeBuilder builder, long[] block, int level, int x, int y) {
        if (level > Quadtree.LEAF_LEVEL) {
            int side = 1 << (level - 1);
            return builder.node(level, q -> fromBlock(builder, block, level - 1, x + q % 2 * side, y + q / 2 * side));
        }
        long[] leaf = new long[block.length / Block.SIDE * Quadtree.LEAF_WORDS];
        for (int i = 0; i < 4 * leaf.length; i++) {
            long row = block[i / Quadtree.LEAF_SIDE * Block.SIDE + y + i % Quadtree.LEAF_SIDE];
            leaf[i / 4] |= (row >>> x & 0xffff) << (Quadtree.LEAF_SIDE * (i % 4));
        }
        return builder.leaf(leaf);
    }

    /** A two-state tree that is 1 where the given one is in the set. */
    static Quadtree select(Quadtree tree, StateSet states) {
        QuadtreeBuilder builder = new QuadtreeBuilder(1);
        int[] known = new int[tree.innerCount()];
        Arrays.fill(known, 1, known.length, -1);
        return builder.build(select(tree, states, builder, known, tree.root(), tree.level()), tree.level());
    }

    private static int select(
            Quadtree tree, StateSet states, QuadtreeBuilder builder, int[] known, int node, int level) {
        if (level == Quadtree.LEAF_LEVEL) {
            long[] words = new long[Quadtree.LEAF_WORDS];
            Arrays.setAll(words, word -> tree.select(node, word, states));
            return builder.leaf(words);
        }
        if (known[node] < 0) {
            known[node] =
                    builder.node(level, q -> select(tree, states, builder, known, tree.child(node, q), level - 1));
        }
        return known[node];
    }

    /** The tree with every cell moved right by {@code dx} and down by {@code dy}. */
    public static Quadtree moved(Quadtree tree, BigInteger dx, BigInteger dy) {
        return dx.signum() == 0 && dy.signum() == 0 ? tree : new Mover(tree, dx, dy).move();
    }

    /**
     * Every node of the moved tree is cut from a window of 2 by 2 old nodes, and on each level at the same offset, so
     * equal windows are cut once.
     */
    private static final class Mover {
        private final Quadtree tree;
        private final QuadtreeBuilder builder;
        private final Map<Window, Integer> known = new HashMap<>();
        private final int level;
        private final BigInteger offsetX;
        private final BigInteger offsetY;

        Mover(Quadtree tree, BigInteger dx, BigInteger dy) {
            this.tree = tree;
            this.builder = new QuadtreeBuilder(tree.planes());
            this.level = Math.max(
                            tree.level(),
                            Math.max(dx.abs().bitLength(), dy.abs().bitLength()) + 1)
                    + 1;
            this.offsetX = BigInteger.ONE.shiftLeft(level - 1).subtract(dx);
            this.offsetY = BigInteger.ONE.shiftLeft(level - 1).subtract(dy);
        }

        /** The first window is the old tree in a wide margin: each of its root's quarters is marked by a negative. */
        Quadtree move() {
            return builder.build(cut(new Window(level, ~0, ~1, ~2, ~3)), level);
        }

        /** A quarter of a node of {@code nodeLevel}, where ~q stands for quarter q of the root within its margin. */
        private int child(int node, int nodeLevel, int quarter) {
            if (node >= 0) {
                return tree.child(node, quarter);
            }
            if (quarter != 3 - ~node) {
                return 0;
            }
            return nodeLevel == tree.level() ? tree.child(tree.root(), ~node) : node;
        }

        private int cut(Window window) {
            if ((window.nw | window.ne | window.sw | window.se) == 0) {
                return 0;
            }
            Integer node = known.get(window);
            if (node == null) {
                node = window.level == Quadtree.LEAF_LEVEL ? cutLeaf(window) : cutInner(window);
                known.put(window, node);
            }
            return node;
        }

        private int cutInner(Window window) {
            int[] nodes = {window.nw, window.ne, window.sw, window.se};
            int[] grid = new int[16];
            for (int i = 0; i < grid.length; i++) {
                grid[i] = child(nodes[i / 8 * 2 + i % 4 / 2], window.level, i / 4 % 2 * 2 + i % 2);
            }
            int below = window.level - 1;
            int corner = (offsetY.testBit(below) ? 4 : 0) + (offsetX.testBit(below) ? 1 : 0);
            return builder.node(window.level, quarter -> {
                int at = corner + quarter / 2 * 4 + quarter % 2;
                return cut(new Window(below, grid[at], grid[at + 1], grid[at + 4], grid[at + 5]));
            });
        }

        private int cutLeaf(Window window) {
            int side = Quadtree.LEAF_SIDE;
            long[] block = new long[tree.planes() * Block.SIDE];
            TreeBlocks.draw(tree, window.nw, window.level, 0, 0, block);
            TreeBlocks.draw(tree, window.ne, window.level, side, 0, block);
            TreeBlocks.draw(tree, window.sw, window.level, 0, side, block);
            TreeBlocks.draw(tree, window.se, window.level, side, side, block);
            return fromBlock(
                    builder, block, window.level, offsetX.intValue() & (side - 1), offsetY.intValue() & (side - 1));
        }
    }
}
