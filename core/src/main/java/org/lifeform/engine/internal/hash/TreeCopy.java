package org.lifeform.engine.internal.hash;

import java.util.Arrays;
import org.lifeform.pattern.internal.tree.Quadtree;

/** Copies quadtrees into and out of HashLife's {@link Nodes}. A node that occurs many times is copied only once. */
final class TreeCopy {
    private TreeCopy() {}

    /** Copies a tree into the store, and returns its root there. The tree may have fewer bit planes than the store. */
    static int into(Leaves leaves, Quadtree tree, int planes) {
        return new Import(leaves, tree, planes).copy(tree.root(), tree.level());
    }

    static Quadtree outOf(Leaves leaves, int planes, int root, int level) {
        Export export = new Export(leaves, planes * Quadtree.LEAF_WORDS);
        int copy = export.copy(root, level);
        return new Quadtree(
                planes,
                level,
                copy,
                Arrays.copyOf(export.children, 4 * export.innerCount),
                Arrays.copyOf(export.leaves, export.width * export.leafCount));
    }

    /** Copies out a store of {@link PlaneLeaves} that holds just one tree. This needs no memory besides the copy. */
    static Quadtree ofAll(Nodes nodes, int root, int level) {
        int width = nodes.leaves.width;
        int[] children = new int[4 * nodes.inner.end()];
        Arrays.setAll(children, i -> nodes.child(i / 4, i % 4) & ~Nodes.LEAF);
        long[] leaves = new long[width * nodes.leaves.end()];
        Arrays.setAll(leaves, i -> nodes.leaves.word(i / width, i % width));
        return new Quadtree(width / Quadtree.LEAF_WORDS, level, root, children, leaves);
    }

    private static final class Import {
        private final Leaves kind;
        private final Quadtree tree;
        private final int[] inner;
        private final int[] leaves;
        private final long[] cells;

        Import(Leaves kind, Quadtree tree, int planes) {
            this.kind = kind;
            this.tree = tree;
            this.inner = new int[tree.innerCount()];
            this.leaves = new int[tree.leafCount()];
            this.cells = new long[planes * Quadtree.LEAF_WORDS];
        }

        int copy(int square, int level) {
            int[] copies = level == Quadtree.LEAF_LEVEL ? leaves : inner;
            if (square != 0 && copies[square] == 0) {
                copies[square] = level == Quadtree.LEAF_LEVEL ? copyLeaf(square) : copyInner(square, level);
            }
            return copies[square];
        }

        private int copyLeaf(int leaf) {
            for (int i = 0; i < Math.min(cells.length, tree.planes() * Quadtree.LEAF_WORDS); i++) {
                cells[i] = tree.leafWord(leaf, i);
            }
            return kind.fromPlanes(cells);
        }

        private int copyInner(int node, int level) {
            return kind.nodes()
                    .node(
                            copy(tree.child(node, 0), level - 1),
                            copy(tree.child(node, 1), level - 1),
                            copy(tree.child(node, 2), level - 1),
                            copy(tree.child(node, 3), level - 1));
        }
    }

    /** Copies a tree out of HashLife's store. Its nodes are already distinct, so they only need to be renumbered. */
    private static final class Export {
        private final Leaves kind;
        private final int width;
        private int[] children = new int[64];
        private long[] leaves;
        private int innerCount = 1;
        private int leafCount = 1;

        /** A hash table with linear probing, whose entries are pairs of a square and its copy. */
        private long[] copies = new long[64];

        Export(Leaves kind, int width) {
            this.kind = kind;
            this.width = width;
            this.leaves = new long[16 * width];
        }

        int copy(int square, int level) {
            long known = square == 0 ? 0 : copies[slot(square)];
            if (square == 0 || known != 0) {
                return Nodes.low(known);
            }
            int copy = level == Quadtree.LEAF_LEVEL ? copyLeaf(square) : copyInner(square, level);
            if (2 * (innerCount + leafCount) > copies.length) {
                long[] old = copies;
                copies = new long[2 * old.length];
                for (long entry : old) {
                    copies[slot(Nodes.high(entry))] = entry;
                }
            }
            copies[slot(square)] = Nodes.pair(square, copy);
            return copy;
        }

        private int slot(int square) {
            int slot = square * 0x9E3779B9 >>> (Integer.numberOfLeadingZeros(copies.length) + 1);
            while (copies[slot] != 0 && Nodes.high(copies[slot]) != square) {
                slot = (slot + 1) & (copies.length - 1);
            }
            return slot;
        }

        private int copyLeaf(int leaf) {
            if (leafCount * width == leaves.length) {
                leaves = Arrays.copyOf(leaves, 2 * leaves.length);
            }
            kind.toPlanes(leaf, leaves, leafCount * width);
            return leafCount++;
        }

        private int copyInner(int node, int level) {
            if (4 * innerCount == children.length) {
                children = Arrays.copyOf(children, 2 * children.length);
            }
            int number = innerCount++;
            for (int quarter = 0; quarter < 4; quarter++) {
                int child = copy(kind.nodes().child(node, quarter), level - 1);
                children[4 * number + quarter] = child;
            }
            return number;
        }
    }
}
