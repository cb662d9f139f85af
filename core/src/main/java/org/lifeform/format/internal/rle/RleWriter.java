package org.lifeform.format.internal.rle;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.internal.Headers;
import org.lifeform.format.internal.cells.Runs;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.StateSet;

/** Writes run-length encoding, in lines of at most 70 characters. */
public final class RleWriter implements Runs.Visitor {
    private static final int LINE = 70;

    private final TextSink out;
    private final boolean twoStates;
    private final long left;
    private long x;
    private long y;
    private int column;

    private RleWriter(TextSink out, boolean twoStates, long left, long top) {
        this.out = out;
        this.twoStates = twoStates;
        this.left = left;
        this.x = left;
        this.y = top;
    }

    public static void write(Pattern pattern, TextSink out) {
        PlacedCells cells = Headers.centred(pattern);
        Bounds box = cells.bounds(StateSet.OCCUPIED).orElse(Bounds.of(0, 0, 0, 0));
        boolean placed = box.x().signum() != 0
                || box.y().signum() != 0
                || !pattern.board().isPlane();
        if (Math.max(box.x().bitLength(), box.y().bitLength()) > Limits.POSITION_BITS) {
            throw new LifeException("the position is past RLE's number limit of 2^" + Limits.POSITION_BITS
                    + ": save it as macrocell (.mc)");
        }
        BigInteger generation = pattern.generation();
        if (placed || generation.signum() > 0) {
            out.line("#CXRLE Pos=" + box.x() + "," + box.y() + (generation.signum() > 0 ? " Gen=" + generation : ""));
        }
        Headers.writeTagged(pattern, out);
        String table = pattern.rule().annotations().file();
        if (table.isEmpty()) {
            Headers.writeDefinitions(pattern.rule(), "#C ", out);
        }
        out.line("x = " + box.width() + ", y = " + box.height() + ", rule = " + Headers.rule(pattern));
        RleWriter writer = new RleWriter(
                out,
                pattern.rule().stateCount() == 2,
                box.x().subtract(cells.x()).longValue(),
                box.y().subtract(cells.y()).longValue());
        Runs.forEach(cells.cells(), writer);
        writer.item(1, 0, '!');
        out.put('\n');
        if (!table.isEmpty()) {
            out.line(table.stripTrailing());
        }
    }

    @Override
    public void run(long runX, long runY, long length, int state) {
        if (runY > y) {
            item(runY - y, 0, '$');
            y = runY;
            x = left;
        }
        if (runX > x) {
            item(runX - x, 0, twoStates ? 'b' : '.');
        }
        int group = (state - 1) / RleReader.LETTERS;
        item(length, group == 0 ? 0 : 'p' + group - 1, twoStates ? 'o' : 'A' + (state - 1) % RleReader.LETTERS);
        x = runX + length;
    }

    /** Writes a run length and its symbol on one line. {@code prefix} is a state's first letter if it has two, or 0. */
    private void item(long count, int prefix, int symbol) {
        int size = prefix == 0 ? 1 : 2;
        for (long rest = count == 1 ? 0 : count; rest > 0; rest /= 10) {
            size++;
        }
        if (column + size > LINE) {
            out.put('\n');
            column = 0;
        }
        column += size;
        if (count > 1) {
            out.number(count);
        }
        if (prefix != 0) {
            out.put(prefix);
        }
        out.put(symbol);
    }
}
