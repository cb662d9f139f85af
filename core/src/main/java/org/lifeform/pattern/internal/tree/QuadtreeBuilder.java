package org.lifeform.pattern.internal.tree;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.internal.Memory;

/** Builds a {@link Quadtree} from the leaves up, giving equal squares the same number. */
public final class QuadtreeBuilder {
    private final int planes;
    private final Interner leaves;
    private final Interner inner = new Interner(3);
    private final long[] key = new long[3];

    public QuadtreeBuilder(int planes) {
        this.planes = planes;
        this.leaves = new Interner(planes * Quadtree.LEAF_WORDS);
    }

    /** Returns the number of the leaf that holds these 16 by 16 cells, adding the leaf if it is new. */
    public int leaf(long[] words) {
        return leaves.intern(words);
    }

    /** Returns the node of {@code level} with these quarters, which are nodes of the level below. */
    public int node(int level, int nw, int ne, int sw, int se) {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        key[0] = (long) nw << 32 | ne;
        key[1] = (long) sw << 32 | se;
        key[2] = level;
        return inner.intern(key);
    }

    /** Returns the node of {@code level} whose quarters are given by a function of the quarter's number. */
    public int node(int level, IntUnaryOperator quarter) {
        return node(level, quarter.applyAsInt(0), quarter.applyAsInt(1), quarter.applyAsInt(2), quarter.applyAsInt(3));
    }

    private int child(int node, int quarter) {
        return (int) (inner.words[3 * node + quarter / 2] >> (quarter % 2 == 0 ? 32 : 0));
    }

    /** Returns the finished tree, centred on the origin. The root must be of level 5 or more. */
    public Quadtree build(int root, int level) {
        if (level > Limits.TREE_LEVELS) {
            throw new LifeException("the pattern is past the tree depth limit of " + Limits.TREE_LEVELS + " levels");
        }
        if (level < Quadtree.LEAST_ROOT_LEVEL) {
            int nw = node(level, 0, 0, 0, child(root, 0));
            int ne = node(level, 0, 0, child(root, 1), 0);
            int sw = node(level, 0, child(root, 2), 0, 0);
            int se = node(level, child(root, 3), 0, 0, 0);
            return build(node(level + 1, nw, ne, sw, se), level + 1);
        }
        int[] children = new int[4 * inner.count];
        Arrays.setAll(children, i -> child(i / 4, i % 4));
        return new Quadtree(planes, level, root, children, Arrays.copyOf(leaves.words, leaves.count * leaves.width));
    }

    /** Returns the finished tree without any empty outer levels, so that moving a tree does not keep deepening it. */
    Quadtree buildSmallest(int root, int level) {
        boolean hasMargin = level > Quadtree.LEAST_ROOT_LEVEL;
        for (int i = 0; i < 16; i++) {
            hasMargin &= i % 4 == 3 - i / 4 || child(child(root, i / 4), i % 4) == 0;
        }
        return hasMargin
                ? buildSmallest(node(level - 1, quarter -> child(child(root, quarter), 3 - quarter)), level - 1)
                : build(root, level);
    }

    /**
     * A hash table that gives each distinct array of words a number, in the order in which they arrive. The array of
     * zeros is number 0.
     */
    private static final class Interner {
        final int width;
        long[] words;
        int count = 1;
        private int[] slots = new int[64];

        Interner(int width) {
            this.width = width;
            this.words = new long[width * slots.length / 2];
        }

        int intern(long[] row) {
            if (Arrays.equals(row, 0, width, words, 0, width)) {
                return 0;
            }
            int slot = find(row, 0);
            if (slots[slot] != 0) {
                return slots[slot];
            }
            System.arraycopy(row, 0, words, count * width, width);
            slots[slot] = count++;
            if (count == slots.length / 2) {
                grow();
            }
            return count - 1;
        }

        /** Returns the hash table slot that holds the words at {@code source[start]}, or the free slot for them. */
        private int find(long[] source, int start) {
            long hash = 0;
            for (int i = 0; i < width; i++) {
                hash = (Long.rotateLeft(hash, 29) ^ source[start + i]) * 0x9E3779B97F4A7C15L;
            }
            int slot = (int) (hash >>> (Long.numberOfLeadingZeros(slots.length) + 1));
            while (slots[slot] != 0
                    && !Arrays.equals(
                            source, start, start + width, words, slots[slot] * width, (slots[slot] + 1) * width)) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }

        private void grow() {
            words = Arrays.copyOf(words, Memory.doubled(words.length, 6, "the pattern's tree needs"));
            slots = new int[2 * slots.length];
            for (int number = 1; number < count; number++) {
                slots[find(words, number * width)] = number;
            }
        }
    }
}
