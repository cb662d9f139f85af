package org.lifeform.engine.internal.hash;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.tree.Quadtree;

/**
 * Leaves of 4 by 4 cells, a byte each, for a large rule table. Looking a cell up in the table costs far more than
 * stepping it with a circuit does, so results are worth remembering for much smaller squares.
 */
final class TableLeaves implements Leaves {
    private static final int LEVEL = 2;
    private static final int SIDE = 1 << LEVEL;
    private static final int ROW = TableWalker.ROW;
    private static final int WIDTH = 2 * SIDE;
    private static final int WORDS = SIDE * SIDE / Long.BYTES;

    private final Nodes nodes;
    private final TableWalker walk;
    private final int planes;

    /** Room for three generations of 8 by 8 cells, side by side. */
    private final byte[] states = new byte[WIDTH * ROW];

    private final ByteBuffer rows = ByteBuffer.wrap(states).order(ByteOrder.LITTLE_ENDIAN);
    private final long[] cells = new long[BATCH * WORDS];
    private final int[] middles = new int[BATCH];

    TableLeaves(TableWalker walk, int planes, long memory) {
        this(new Nodes(LEVEL, WORDS, memory), walk, planes);
    }

    @Override
    public Leaves forAnotherThread() {
        return new TableLeaves(new Nodes(nodes), walk, planes);
    }

    private TableLeaves(Nodes nodes, TableWalker walk, int planes) {
        this.nodes = nodes;
        this.walk = walk;
        this.planes = planes;
    }

    @Override
    public Nodes nodes() {
        return nodes;
    }

    @Override
    public int[] middlesAfter(long[] keys, int first, int count, int distance) {
        for (int i = 0; i < count; i++) {
            unpack(keys[2 * (first + i)], 0);
            unpack(keys[2 * (first + i) + 1], SIDE * ROW);
            for (int done = 0; done < distance; done++) {
                step(done * WIDTH, SIDE / 2 - (distance - 1 - done));
            }
            int middle = distance * WIDTH + SIDE / 2 * (ROW + 1);
            for (int word = 0; word < WORDS; word++) {
                cells[i * WORDS + word] =
                        Nodes.pair(rows.getInt(middle + (2 * word + 1) * ROW), rows.getInt(middle + 2 * word * ROW));
            }
        }
        nodes.findLeaves(cells, count, middles);
        return middles;
    }

    private void unpack(long pair, int at) {
        for (int word = 0; word < WORDS; word++) {
            long west = nodes.leafWord(Nodes.high(pair), word);
            long east = nodes.leafWord(Nodes.low(pair), word);
            rows.putLong(at + 2 * word * ROW, Nodes.pair(Nodes.low(east), Nodes.low(west)));
            rows.putLong(at + (2 * word + 1) * ROW, Nodes.pair(Nodes.high(east), Nodes.high(west)));
        }
    }

    /** Advances a square of 8 by 8 cells by one generation, leaving out a border of {@code margin} cells. */
    private void step(int generation, int margin) {
        for (int y = margin; y < WIDTH - margin; y++) {
            int start = generation + y * ROW;
            walk.step(states, start, Block.lowBits(WIDTH - 2 * margin) << margin, states, start + WIDTH);
        }
    }

    @Override
    public int fromPlanes(long[] words) {
        return square(words, Quadtree.LEAF_LEVEL, 0);
    }

    /** Stores the part of a 16 by 16 leaf whose first cell has the index {@code corner}, and returns its node. */
    private int square(long[] words, int level, int corner) {
        if (level > LEVEL) {
            int half = 1 << level - 1;
            int below = corner + half * Quadtree.LEAF_SIDE;
            return nodes.node(
                    square(words, level - 1, corner), square(words, level - 1, corner + half),
                    square(words, level - 1, below), square(words, level - 1, below + half));
        }
        long[] leaf = new long[WORDS];
        for (int plane = 0; plane < planes; plane++) {
            long rows = words[plane * Quadtree.LEAF_WORDS + corner / Long.SIZE] >>> corner;
            for (long rest = rows & 0x000f000f000f000fL; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                int cell = bit / Quadtree.LEAF_SIDE * SIDE + bit % SIDE;
                leaf[cell / Long.BYTES] |= 1L << cell * Byte.SIZE + plane;
            }
        }
        return nodes.leaf(leaf);
    }

    @Override
    public void toPlanes(int square, long[] words, int at) {
        spread(square, Quadtree.LEAF_LEVEL, 0, words, at);
    }

    private void spread(int square, int level, int corner, long[] words, int at) {
        for (int quarter = 0; level > LEVEL && quarter < 4; quarter++) {
            int offset = quarter / 2 * Quadtree.LEAF_SIDE + quarter % 2 << level - 1;
            spread(nodes.child(square, quarter), level - 1, corner + offset, words, at);
        }
        for (int word = 0; level == LEVEL && word < WORDS; word++) {
            for (long rest = nodes.leafWord(square, word); rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                int cell = word * Long.BYTES + bit / Byte.SIZE;
                int place = corner + cell / SIDE * Quadtree.LEAF_SIDE + cell % SIDE;
                words[at + bit % Byte.SIZE * Quadtree.LEAF_WORDS + place / Long.SIZE] |= 1L << place;
            }
        }
    }

    @Override
    public String kernel() {
        return "scalar";
    }
}
