package org.lifeform.pattern.internal.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Region;

/**
 * Visits the blocks of a {@link Quadtree} row by row, each row from left to right. It takes a row of nodes and splits
 * it into an upper and a lower row of smaller nodes, until the nodes are the size of a block.
 */
record TreeBlocks(Quadtree tree, Region region, Block.Visitor visitor) {
    /** The level of the largest quadtree whose cells can all be read with long coordinates. */
    static final int REACH_LEVEL = 62;

    private record Square(long x, int node) {}

    void visitAll() {
        int level = Math.min(tree.level(), REACH_LEVEL) - 1;
        long side = 1L << level;
        for (int half = 0; half < 2; half++) {
            List<Square> squares = new ArrayList<>();
            for (int quarter = 2 * half; quarter < 2 * half + 2; quarter++) {
                int node = tree.child(tree.root(), quarter);
                for (int above = tree.level() - 1; above > level; above--) {
                    node = tree.child(node, 3 - quarter);
                }
                add(squares, node, (quarter % 2 - 1) * side, (half - 1) * side, side);
            }
            visitRow(squares, (half - 1) * side, level);
        }
    }

    private void add(List<Square> squares, int node, long x, long y, long side) {
        if (node != 0 && region.meets(x, y, side)) {
            squares.add(new Square(x, node));
        }
    }

    private void visitRow(List<Square> squares, long y, int level) {
        if (level == Block.LEVEL) {
            long[] words = new long[tree.planes() * Block.SIDE];
            for (Square square : squares) {
                Arrays.fill(words, 0);
                draw(tree, square.node, level, 0, 0, words);
                visitor.visit(square.x, y, words);
            }
            return;
        }
        long side = 1L << (level - 1);
        for (int half = 0; half < 2 && !squares.isEmpty(); half++) {
            List<Square> narrower = new ArrayList<>();
            for (Square square : squares) {
                add(narrower, tree.child(square.node, 2 * half), square.x, y + half * side, side);
                add(narrower, tree.child(square.node, 2 * half + 1), square.x + side, y + half * side, side);
            }
            visitRow(narrower, y + half * side, level - 1);
        }
    }

    /** Copies a node of at most 64 by 64 cells into a block, with the node's top-left cell at column x and row y. */
    static void draw(Quadtree tree, int node, int level, int x, int y, long[] block) {
        if (node == 0) {
            return;
        }
        if (level > Quadtree.LEAF_LEVEL) {
            int side = 1 << (level - 1);
            for (int quarter = 0; quarter < 4; quarter++) {
                draw(tree, tree.child(node, quarter), level - 1, x + quarter % 2 * side, y + quarter / 2 * side, block);
            }
            return;
        }
        for (int plane = 0; plane < tree.planes(); plane++) {
            for (int row = 0; row < Quadtree.LEAF_SIDE; row++) {
                block[plane * Block.SIDE + y + row] |= tree.leafRow(node, plane, row) << x;
            }
        }
    }

    static double count(Quadtree tree, int node, int level, double[] known) {
        if (node == 0 || level == Block.LEVEL) {
            return node == 0 ? 0 : 1;
        }
        if (known[node] == 0) {
            for (int quarter = 0; quarter < 4; quarter++) {
                known[node] += count(tree, tree.child(node, quarter), level - 1, known);
            }
        }
        return known[node];
    }
}
