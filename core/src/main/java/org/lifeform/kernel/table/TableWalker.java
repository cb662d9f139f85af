package org.lifeform.kernel.table;

import java.util.Arrays;
import org.lifeform.rule.internal.CellOrder;
import org.lifeform.rule.internal.Diagram;

/**
 * Finds the next states of cells, kept a byte each, by following a rule table's decision {@link Diagram} from its root.
 * Each result of the diagram is stored as a node that leads back to itself, so every cell takes the same number of
 * look-ups. The loop therefore has no branch to mispredict, and the processor can work on several cells at once.
 */
public final class TableWalker {
    /** The distance in bytes from one row of cells to the next: 64 cells, and one more on either side. */
    public static final int ROW = 66;

    private static final int SHORT = 5;
    private static final int LONG = 9;

    private final int[] entries;
    private final int root;

    /** Each possible next state has a node in the table, whose index is the state shifted left by this many bits. */
    private final int shift;

    private final int[] offsets = new int[LONG];
    private final boolean isLong;

    public TableWalker(Diagram diagram) {
        this.shift = Integer.SIZE - Integer.numberOfLeadingZeros(diagram.states() - 1);
        int answers = diagram.states() << shift;
        this.entries = new int[answers + diagram.entries().length];
        Arrays.setAll(entries, i -> i < answers ? i >> shift << shift : moved(diagram.entries()[i - answers], answers));
        this.root = moved(diagram.root(), answers);
        CellOrder order = diagram.order();
        Arrays.setAll(offsets, cell -> cell < order.size() ? order.dy(cell) * ROW + order.dx(cell) : 0);
        this.isLong = order.size() > SHORT;
    }

    private int moved(int node, int answers) {
        return node < 0 ? ~node << shift : node + answers;
    }

    public boolean readsDiagonals() {
        return isLong;
    }

    /**
     * Steps some cells of the row that begins at {@code start}, and writes their next states into the row that begins
     * at {@code to}. Both {@code columns} and the result have a bit for each column; the result marks the cells that
     * changed.
     */
    public long step(byte[] cells, int start, long columns, byte[] next, int to) {
        long changed = 0;
        for (long rest = columns; rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            int index = start + column;
            int node = ask(root, cells[index + offsets[0]]);
            node = ask(node, cells[index + offsets[1]]);
            node = ask(node, cells[index + offsets[2]]);
            node = ask(node, cells[index + offsets[3]]);
            node = ask(node, cells[index + offsets[4]]);
            if (isLong) {
                node = ask(node, cells[index + offsets[5]]);
                node = ask(node, cells[index + offsets[6]]);
                node = ask(node, cells[index + offsets[7]]);
                node = ask(node, cells[index + offsets[8]]);
            }
            changed |= (long) (-((node >> shift) ^ (cells[index] & 0xff)) >>> 31) << column;
            next[to + column] = (byte) (node >> shift);
        }
        return changed;
    }

    private int ask(int node, byte state) {
        return entries[node + (state & 0xff)];
    }
}
