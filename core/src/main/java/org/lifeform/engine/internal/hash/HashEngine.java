package org.lifeform.engine.internal.hash;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.ThreadedEngine;
import org.lifeform.internal.Memory;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;

/**
 * HashLife, for rules of range 1 or 2 on the plane. One call at most doubles the generations done so far, so a long run
 * has points along the way at which it can report progress or stop.
 */
public final class HashEngine extends ThreadedEngine {
    private static final int FIRST_STEP = 6;

    /** The share of the heap for nodes. Java can waste as much again around large arrays, and collection needs room. */
    private static final double MOST_OF_HEAP = 0.42;

    /** The bytes of heap left for Java itself, without which even the out-of-memory message could not be built. */
    private static final long JAVAS_OWN_BYTES = 16 << 20;

    /** The engine gives up if a garbage collection leaves more than this share of the nodes' memory in use. */
    private static final double MOST_TO_NEED = 0.9;

    /** After this many garbage collections in one stride, the engine gives up if the run would need hours of them. */
    private static final int THRASHING_COLLECTIONS = 256;

    private static final double HOPELESS_COLLECTIONS = 2e4;
    private static final double HOPELESS_BYTES = 8e10;

    private final Nodes nodes;
    private final Leaves leaves;
    private final int planes;

    /** The logarithm to base 2 of the rule's range. */
    private final int rangeBits;

    private final Evolvers evolvers;

    /** The node that holds the whole pattern. Its middle is the origin. */
    private int root;

    private int level;
    private BigInteger travelled = BigInteger.ZERO;
    private int collections;
    private int collectionsInStride;

    /** The generations still to be run, divided by the generations in the current stride. */
    private double stridesLeft;

    private @Nullable PlacedCells view;

    /** Starts an engine for a rule that has a circuit. To follow streams with {@link StreamLife}, its range must be 1. */
    public HashEngine(Pattern pattern, Kernel kernel, int threads, long budget, boolean followsStreams) {
        this(
                pattern,
                memory -> new PlaneLeaves(kernel, memory),
                threads,
                budget,
                Evolvers.FEWEST_NODES_TO_SHARE,
                followsStreams);
    }

    /** Starts an engine for a large rule table. */
    public HashEngine(Pattern pattern, TableWalker walker, int threads, long budget) {
        this(
                pattern,
                memory -> new TableLeaves(walker, pattern.rule().planes(), memory),
                threads,
                budget,
                Evolvers.FEWEST_NODES_TO_SHARE,
                false);
    }

    HashEngine(
            Pattern pattern,
            LongFunction<Leaves> leavesWithin,
            int threads,
            long budget,
            int fewestNodesToShare,
            boolean followsStreams) {
        super(pattern, Math.min(threads, Evolvers.MOST_THREADS), Math.min(budget, mostMemory(Memory.heap())));
        Rule rule = pattern.rule();
        Quadtree tree = Quadtrees.of(pattern.cells().cells());
        this.planes = rule.planes();
        this.rangeBits = rule.range() - 1;
        this.leaves = leavesWithin.apply(memory);
        this.nodes = leaves.nodes();
        this.evolvers = new Evolvers(leaves, workers, memory, fewestNodesToShare, followsStreams);
        this.level = tree.level();
        this.view = placed(tree);
        try {
            this.root = TreeCopy.into(leaves, tree, planes);
        } catch (StoreFull e) {
            throw tooSmall(memory);
        }
    }

    private static long mostMemory(long heap) {
        return (long) (MOST_OF_HEAP * (double) Math.max(heap - JAVAS_OWN_BYTES, heap / 4));
    }

    private static LifeException tooSmall(long memory) {
        return new LifeException("the memory limit of " + Figures.bytes(memory)
                        + " is too small for the hash engine to make progress on this pattern")
                .advising(Budget.ADVICE);
    }

    public boolean hasFollowedStreams() {
        return evolvers.hasFollowedStreams();
    }

    /** Returns how many garbage collections there have been. */
    public int collections() {
        return collections;
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        if (root == 0) {
            return most;
        }
        BigInteger longest = most.min(BigInteger.ONE.shiftLeft(Math.max(FIRST_STEP, travelled.bitLength() - 1)));
        int dropped = Math.max(0, longest.bitLength() - Distance.MOST_BITS);
        BigInteger generations = longest.shiftRight(dropped).shiftLeft(dropped);
        BigInteger distance = generations.shiftLeft(rangeBits);
        collectionsInStride = 0;
        stridesLeft = most.divide(generations).doubleValue();
        nodes.cancellation.watch(stop);
        try {
            // The cells must lie so far inside the root that they cannot leave its middle within the step.
            while (level < distance.subtract(BigInteger.ONE).bitLength() + 3 || !isMarginEmpty()) {
                expand();
            }
            root = withRoom(() -> evolvers.evolve(root, level, distance, stop));
        } catch (Cancellation.Stopped e) {
            return BigInteger.ZERO;
        } finally {
            nodes.cancellation.stopWatching();
        }
        level--;
        view = null;
        travelled = travelled.add(generations);
        return generations;
    }

    /** Tells whether all cells lie in the central square that is a quarter as wide as the root. */
    private boolean isMarginEmpty() {
        if (level <= Quadtree.LEAST_ROOT_LEVEL) {
            return false;
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            int node = nodes.child(root, quarter);
            for (int down = 0; down < 2; down++) {
                for (int inner = 0; inner < 4; inner++) {
                    if (inner != 3 - quarter && nodes.child(node, inner) != 0) {
                        return false;
                    }
                }
                node = nodes.child(node, 3 - quarter);
            }
        }
        return true;
    }

    private void expand() {
        if (level > Limits.TREE_LEVELS) {
            throw new LifeException(
                    "the pattern has grown past the tree depth limit of " + Limits.TREE_LEVELS + " levels");
        }
        root = withRoom(() -> nodes.node(
                nodes.node(0, 0, 0, nodes.child(root, 0)),
                nodes.node(0, 0, nodes.child(root, 1), 0),
                nodes.node(0, nodes.child(root, 2), 0, 0),
                nodes.node(nodes.child(root, 3), 0, 0, 0)));
        level++;
    }

    /** Runs work that creates nodes. Whenever memory fills, it collects garbage and starts the work again. */
    private int withRoom(IntSupplier work) {
        while (true) {
            try {
                return work.getAsInt();
            } catch (StoreFull e) {
                collections++;
                collectionsInStride++;
                long bytesBefore = nodes.bytes();
                try {
                    root = Collector.collect(nodes, root, evolvers.inProgress(), Collector.MOVES_BETWEEN_CHECKS);
                } catch (OutOfMemoryError beforeAnythingMoved) {
                    throw giveUp();
                }
                evolvers.afterCollection();
                nodes.cancellation.check();
                if (nodes.bytes() > MOST_TO_NEED * bytesBefore || isThrashing(bytesBefore)) {
                    throw giveUp();
                }
            }
        }
    }

    /** Returns the error for too little memory, after freeing enough of the heap to save the last whole generation. */
    private LifeException giveUp() {
        nodes.cancellation.stopWatching();
        releaseSpareMemory();
        return tooSmall(memory);
    }

    /** Tells whether memory is so short that HashLife keeps recomputing the same results, which could take years. */
    private boolean isThrashing(long bytes) {
        double collectionsLeft = collectionsInStride * stridesLeft;
        return collectionsInStride >= THRASHING_COLLECTIONS
                && collectionsLeft >= HOPELESS_COLLECTIONS
                && collectionsLeft * (double) bytes >= HOPELESS_BYTES;
    }

    @Override
    public void set(long x, long y, int state) {
        collectionsInStride = 0;
        BigInteger column = BigInteger.valueOf(x).subtract(originX);
        BigInteger row = BigInteger.valueOf(y).subtract(originY);
        while (column.bitLength() >= level || row.bitLength() >= level) {
            expand();
        }
        BigInteger half = BigInteger.ONE.shiftLeft(level - 1);
        root = withRoom(() -> withCell(root, level, column.add(half), row.add(half), state));
        view = null;
    }

    private int withCell(int square, int squareLevel, BigInteger x, BigInteger y, int state) {
        if (squareLevel == Quadtree.LEAF_LEVEL) {
            int cell = (y.intValue() & 15) * Quadtree.LEAF_SIDE + (x.intValue() & 15);
            long[] cells = new long[planes * Quadtree.LEAF_WORDS];
            leaves.toPlanes(square, cells, 0);
            for (int plane = 0; plane < planes; plane++) {
                int word = plane * Quadtree.LEAF_WORDS + cell / Long.SIZE;
                cells[word] = (cells[word] & ~(1L << cell)) | (long) (state >> plane & 1) << cell;
            }
            return leaves.fromPlanes(cells);
        }
        int[] quarters = new int[4];
        Arrays.setAll(quarters, quarter -> nodes.child(square, quarter));
        int changed = (y.testBit(squareLevel - 1) ? 2 : 0) + (x.testBit(squareLevel - 1) ? 1 : 0);
        quarters[changed] = withCell(quarters[changed], squareLevel - 1, x, y, state);
        return nodes.node(quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    @Override
    public PlacedCells view() {
        if (view == null) {
            view = placed(copy()).nearOrigin();
        }
        return view;
    }

    /** Copies the pattern out of the node store. If the heap is too full for that, cached results are dropped first. */
    private Quadtree copy() {
        try {
            return TreeCopy.outOf(leaves, planes, root, level);
        } catch (OutOfMemoryError e) {
            releaseSpareMemory();
            return leaves instanceof PlaneLeaves
                    ? TreeCopy.ofAll(nodes, root, level)
                    : TreeCopy.outOf(leaves, planes, root, level);
        }
    }

    @Override
    public void releaseSpareMemory() {
        evolvers.afterCollection();
        root = Collector.keepOnly(nodes, root);
    }

    @Override
    public String kernel() {
        return travelled.signum() > 0 ? leaves.kernel() : "none";
    }

    @Override
    public Load load() {
        return Load.of(Quadtrees.of(view().cells()));
    }
}
