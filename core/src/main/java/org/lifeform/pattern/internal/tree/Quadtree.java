package org.lifeform.pattern.internal.tree;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Cells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.Sampler;
import org.lifeform.pattern.internal.StateSet;

/**
 * Immutable cells stored as a quadtree in which equal squares are stored once. A node of level k is 2^k cells a side.
 * The root is centred on the origin, so that (0, 0) is the top-left cell of its south-east quarter.
 *
 * <p>A node is an int, and 0 is the empty square at every level. A node of level 4 is a leaf of 16 by 16 cells, with
 * four words to a bit plane: the cell (x, y) has bit {@code 16 * (y % 4) + x} of word {@code 4 * plane + y / 4}. Leaves
 * and inner nodes are numbered separately, so a node's number means nothing without its level. The quarters of a node
 * are numbered NW 0, NE 1, SW 2 and SE 3.
 */
public final class Quadtree implements Cells {
    public static final int LEAF_LEVEL = 4;
    public static final int LEAF_SIDE = 1 << LEAF_LEVEL;
    public static final int LEAF_WORDS = 4;

    /** The lowest level that a root may have. At this level, each of its quarters is one {@link Block}. */
    public static final int LEAST_ROOT_LEVEL = 7;

    private final int planes;
    private final int level;
    private final int root;
    private final int[] children;
    private final long[] leaves;

    /** The cached number of cells under each node, which the window needs again for every frame that it draws. */
    private volatile @Nullable NodeCounts counts;

    /**
     * Creates a tree that uses the given arrays without copying them. {@code children} has four entries for each inner
     * node, and {@code leaves} has the cells of each leaf. Both start with node 0, which is empty.
     */
    public Quadtree(int planes, int level, int root, int[] children, long[] leaves) {
        this.planes = planes;
        this.level = level;
        this.root = root;
        this.children = children;
        this.leaves = leaves;
    }

    @Override
    public int planes() {
        return planes;
    }

    public int level() {
        return level;
    }

    public int root() {
        return root;
    }

    /** One more than the highest number of an inner node. */
    public int innerCount() {
        return children.length / 4;
    }

    /** One more than the highest number of a leaf. */
    public int leafCount() {
        return leaves.length / (planes * LEAF_WORDS);
    }

    public int child(int node, int quarter) {
        return children[4 * node + quarter];
    }

    public long leafWord(int leaf, int index) {
        return leaves[leaf * planes * LEAF_WORDS + index];
    }

    /** Returns one row of one bit plane of a leaf, as 16 bits. */
    public long leafRow(int leaf, int plane, int y) {
        return leafWord(leaf, plane * LEAF_WORDS + y / 4) >>> (LEAF_SIDE * (y % 4)) & 0xffff;
    }

    /** Returns a mask for four rows of a leaf, with a bit set for each cell whose state is in the set. */
    long select(int leaf, int word, StateSet states) {
        return states.select(leaves, leaf * planes * LEAF_WORDS + word, LEAF_WORDS, planes);
    }

    public int leafState(int leaf, int x, int y) {
        int state = 0;
        for (int plane = 0; plane < planes; plane++) {
            state |= (int) (leafRow(leaf, plane, y) >>> x & 1) << plane;
        }
        return state;
    }

    /** Returns half the side of the root, which is how far the tree extends from (0, 0) in each direction. */
    public BigInteger half() {
        return BigInteger.ONE.shiftLeft(level - 1);
    }

    @Override
    public int stateAt(long x, long y) {
        return stateAt(BigInteger.valueOf(x), BigInteger.valueOf(y));
    }

    public int stateAt(BigInteger x, BigInteger y) {
        if (x.bitLength() >= level || y.bitLength() >= level) {
            return 0;
        }
        BigInteger column = x.add(half());
        BigInteger row = y.add(half());
        int node = root;
        for (int bit = level - 1; bit >= LEAF_LEVEL; bit--) {
            node = child(node, (row.testBit(bit) ? 2 : 0) + (column.testBit(bit) ? 1 : 0));
        }
        return leafState(node, column.intValue() & (LEAF_SIDE - 1), row.intValue() & (LEAF_SIDE - 1));
    }

    @Override
    public void forEachBlock(Region region, Block.Visitor visitor) {
        new TreeBlocks(this, region, visitor).visitAll();
    }

    @Override
    public void forEachBlock(Block.Visitor visitor) {
        if (!isWithinReach()) {
            throw Region.outOfReach();
        }
        forEachBlock(Region.ALL, visitor);
    }

    /** Tells whether all cells lie within {@link Region#REACH} of the origin, as they must to be read as blocks. */
    public boolean isWithinReach() {
        if (level <= TreeBlocks.REACH_LEVEL) {
            return true;
        }
        Bounds reach = Bounds.of(-Region.REACH, -Region.REACH, 2 * Region.REACH, 2 * Region.REACH);
        return bounds(StateSet.OCCUPIED)
                .map(bounds -> bounds.union(reach).equals(reach))
                .orElse(true);
    }

    /** Counts the non-empty blocks of 64 by 64 cells, which shows how much memory the tree would take if expanded. */
    public double blockCount() {
        return TreeBlocks.count(this, root, level, new double[innerCount()]);
    }

    @Override
    public BigInteger count(StateSet states) {
        return counts(states).total();
    }

    @Override
    public Optional<Bounds> bounds(StateSet states) {
        return counts(states).bounds();
    }

    @Override
    public Cells select(StateSet states, int state) {
        return Quadtrees.select(this, states, state);
    }

    /** Estimates the tree's memory: the leaves, and for each inner node four children and a cached cell count. */
    @Override
    public long bytes() {
        return (long) innerCount() * (4 * Integer.BYTES + Long.BYTES) + (long) leaves.length * Long.BYTES;
    }

    /** Returns the same cells under a root of a higher level, which has an empty margin around them. */
    Quadtree grownTo(int newLevel) {
        if (newLevel == level || root == 0) {
            return new Quadtree(planes, newLevel, root, children, leaves);
        }
        int[] more = Arrays.copyOf(children, children.length + 4 * (4 * (newLevel - level) + 1));
        int newRoot = innerCount();
        int next = newRoot + 1;
        for (int quarter = 0; quarter < 4; quarter++) {
            int node = child(root, quarter);
            for (int added = level; added < newLevel && node != 0; added++) {
                more[4 * next + 3 - quarter] = node;
                node = next++;
            }
            more[4 * newRoot + quarter] = node;
        }
        return new Quadtree(planes, newLevel, newRoot, more, leaves);
    }

    @Override
    public void sample(Sampler sampler) {
        new TreeSampler(this, counts(sampler.alive()), sampler).sampleAll();
    }

    private NodeCounts counts(StateSet states) {
        NodeCounts latest = counts;
        if (latest == null || !latest.states().equals(states)) {
            latest = new NodeCounts(this, states);
            counts = latest;
        }
        return latest;
    }

    @Override
    public Quadtree tree() {
        return this;
    }
}
