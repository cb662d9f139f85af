package org.lifeform.pattern.internal.tree;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Mirror;
import org.lifeform.pattern.internal.StateSet;

/** Makes a quadtree from other cells or from another tree. A tree is never expanded into its single cells. */
public final class Quadtrees {

    private Quadtrees() {}

    private record FourNodes(int level, int nw, int ne, int sw, int se) {}

    /** Returns the same cells, at the same coordinates, as a tree. */
    public static Quadtree of(Cells cells) {
        if (cells instanceof Quadtree tree) {
            return tree;
        }
        QuadtreeBuilder builder = new QuadtreeBuilder(cells.planes());
        Map<Point, int[]> lowest = new HashMap<>();
        cells.forEachBlock((x, y, words) ->
                place(lowest, x >> Block.LEVEL, y >> Block.LEVEL, fromBlock(builder, words, Block.LEVEL, 0, 0)));
        Map<Point, int[]> squares = lowest;
        for (int level = Block.LEVEL + 1; ; level++) {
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

    /** Records a node as one quarter of its parent. Its position (x, y) is in units of the node's own width. */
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

    /** Returns a tree in which each cell whose state is in the set becomes {@code state}, and the others become 0. */
    static Quadtree select(Quadtree tree, StateSet states, int state) {
        int planes = Block.planesFor(state);
        QuadtreeBuilder builder = new QuadtreeBuilder(planes);
        IntUnaryOperator newLeaf = leaf -> {
            long[] words = new long[planes * Quadtree.LEAF_WORDS];
            Arrays.setAll(
                    words,
                    i -> (state >> (i / Quadtree.LEAF_WORDS) & 1) * tree.select(leaf, i % Quadtree.LEAF_WORDS, states));
            return builder.leaf(words);
        };
        return new Copier(tree, builder, newLeaf, quarter -> quarter).copy();
    }

    /** Returns the tree reflected in a line through its centre. */
    public static Quadtree mirrored(Quadtree tree, Mirror mirror) {
        QuadtreeBuilder builder = new QuadtreeBuilder(tree.planes());
        // To reflect a leaf, copy it into a corner of a 64 by 64 block, reflect the block, and read the leaf back.
        int far = Block.SIDE - Quadtree.LEAF_SIDE;
        int corner = mirror.quarter(0);
        IntUnaryOperator newLeaf = leaf -> {
            long[] block = new long[tree.planes() * Block.SIDE];
            TreeBlocks.draw(tree, leaf, Quadtree.LEAF_LEVEL, 0, 0, block);
            return fromBlock(builder, mirror.block(block), Quadtree.LEAF_LEVEL, corner % 2 * far, corner / 2 * far);
        };
        return new Copier(tree, builder, newLeaf, mirror::quarter).copy();
    }

    /**
     * Copies a tree with changes, visiting each distinct node once.
     *
     * @param newLeaf makes the leaf that takes the place of an old one
     * @param oldQuarter gives, for each quarter of a new node, the quarter of the old node that it is made from
     */
    private record Copier(
            Quadtree tree, QuadtreeBuilder builder, IntUnaryOperator newLeaf, IntUnaryOperator oldQuarter) {
        Quadtree copy() {
            int[] known = new int[tree.innerCount()];
            Arrays.fill(known, 1, known.length, -1);
            return builder.build(copy(known, tree.root(), tree.level()), tree.level());
        }

        private int copy(int[] known, int node, int level) {
            if (level == Quadtree.LEAF_LEVEL) {
                return node == 0 ? 0 : newLeaf.applyAsInt(node);
            }
            if (known[node] < 0) {
                known[node] = builder.node(
                        level, quarter -> copy(known, tree.child(node, oldQuarter.applyAsInt(quarter)), level - 1));
            }
            return known[node];
        }
    }

    /** Returns the tree with every cell moved right by {@code dx} and down by {@code dy}. */
    public static Quadtree moved(Quadtree tree, BigInteger dx, BigInteger dy) {
        return dx.signum() == 0 && dy.signum() == 0 ? tree : new Shifter(tree, dx, dy).move();
    }

    /**
     * Shifts a quadtree by any distance. Each new node overlaps a square of 2 by 2 old nodes of the same level, and is
     * cut out of that square. The offset of the cut is the same for all nodes of a level, so the same four old nodes
     * always give the same new node, and the result is cached.
     */
    private static final class Shifter {
        private final Quadtree tree;
        private final QuadtreeBuilder builder;
        private final Map<FourNodes, Integer> known = new HashMap<>();
        private final int level;
        private final BigInteger offsetX;
        private final BigInteger offsetY;

        Shifter(Quadtree tree, BigInteger dx, BigInteger dy) {
            this.builder = new QuadtreeBuilder(tree.planes());
            this.level = Math.max(
                            tree.level(),
                            Math.max(dx.abs().bitLength(), dy.abs().bitLength()) + 1)
                    + 1;
            this.tree = tree.grownTo(level + 1);
            this.offsetX = BigInteger.ONE.shiftLeft(level - 1).subtract(dx);
            this.offsetY = BigInteger.ONE.shiftLeft(level - 1).subtract(dy);
        }

        /** Returns the shifted tree. Its root is cut out of the old tree, which was first padded with empty space. */
        Quadtree move() {
            int root = tree.root();
            FourNodes whole = new FourNodes(
                    level, tree.child(root, 0), tree.child(root, 1), tree.child(root, 2), tree.child(root, 3));
            return builder.buildSmallest(cut(whole), level);
        }

        private int cut(FourNodes four) {
            if ((four.nw | four.ne | four.sw | four.se) == 0) {
                return 0;
            }
            Integer node = known.get(four);
            if (node == null) {
                node = four.level == Quadtree.LEAF_LEVEL ? cutLeaf(four) : cutInner(four);
                known.put(four, node);
            }
            return node;
        }

        private int cutInner(FourNodes four) {
            int[] nodes = {four.nw, four.ne, four.sw, four.se};
            int[] grid = new int[16];
            for (int i = 0; i < grid.length; i++) {
                grid[i] = tree.child(nodes[i / 8 * 2 + i % 4 / 2], i / 4 % 2 * 2 + i % 2);
            }
            int below = four.level - 1;
            int corner = (offsetY.testBit(below) ? 4 : 0) + (offsetX.testBit(below) ? 1 : 0);
            return builder.node(four.level, quarter -> {
                int at = corner + quarter / 2 * 4 + quarter % 2;
                return cut(new FourNodes(below, grid[at], grid[at + 1], grid[at + 4], grid[at + 5]));
            });
        }

        private int cutLeaf(FourNodes four) {
            int side = Quadtree.LEAF_SIDE;
            long[] block = new long[tree.planes() * Block.SIDE];
            TreeBlocks.draw(tree, four.nw, four.level, 0, 0, block);
            TreeBlocks.draw(tree, four.ne, four.level, side, 0, block);
            TreeBlocks.draw(tree, four.sw, four.level, 0, side, block);
            TreeBlocks.draw(tree, four.se, four.level, side, side, block);
            return fromBlock(
                    builder, block, four.level, offsetX.intValue() & (side - 1), offsetY.intValue() & (side - 1));
        }
    }
}
