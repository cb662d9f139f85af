package org.lifeform.soup.internal.quick;

import java.util.List;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.KernelCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.kernel.program.Pass;
import org.lifeform.kernel.program.Pass.Op;
import org.lifeform.kernel.program.Program;

/**
 * The loop that writes stepped rows back to a stripe of a {@link Field}, updates the copies of those cells in the
 * neighbouring stripes, and notes which rows and columns changed. It is written in a kernel's instructions, so that it
 * is compiled to vector code as a rule is.
 */
final class WriteBack {
    /**
     * The most rows that one run of the write-back loop can write, since its 64-bit masks have one bit for each row.
     */
    static final int MOST_ROWS = Long.SIZE;

    // The loop leaves four masks: the rows that changed anywhere, in the six leftmost columns and in the six rightmost,
    // and the columns that changed.
    static final int ANYWHERE = 0;
    static final int AT_LEFT = 1;
    static final int AT_RIGHT = 2;
    private static final int COLUMNS = 3;

    /**
     * The write-back loop keeps its masks in the array of stepped rows, and may overwrite this many words before the
     * first of those rows.
     */
    static final int ROOM_BEFORE = COLUMNS * MOST_ROWS;

    private static final int LANES = Kernel.LANES;
    private static final int STRIDE = Field.STRIDE;

    static final Kernel KERNEL = KernelCompiler.CURRENT.compile(threeInputGates -> new WriteBack().program());

    private final Pass pass = new Pass(0, 0);

    private WriteBack() {}

    private Program program() {
        int ones = pass.add(Op.CONSTANT, 1, 0);
        int stepped = pass.steps.size();
        pass.steps.add(new Pass.Step(Op.LOAD, 0, 0, 1));
        int owned = shift(shift(ones, -2 * STRIDE), STRIDE);
        int change = pass.add(Op.AND, pass.add(Op.XOR, stepped, pass.add(Op.LOAD, 0, 0)), owned);
        for (int side = -1; side <= 1; side++) {
            int offset = side * Field.PITCH / LANES;
            int moved = side == 0 ? change : shift(change, side * Field.WIDTH);
            pass.add(Op.STORE, offset, pass.add(Op.XOR, pass.add(Op.LOAD, 0, offset), moved));
        }
        // In inSix, bit b is set if any of the six cells from bit b on changed. In inAll, it is set if any of 54 did,
        // which covers a whole stripe.
        int inSix = smeared(smeared(change, 1, 2), 3, 1);
        int inAll = smeared(smeared(inSix, 6, 2), 18, 2);
        int topBit = shift(ones, 1 - Long.SIZE);
        accumulate(ANYWHERE, pass.add(Op.AND, shift(inAll, STRIDE + 1 - Long.SIZE), topBit), LANES);
        accumulate(AT_LEFT, pass.add(Op.AND, shift(inSix, STRIDE + 1 - Long.SIZE), topBit), LANES);
        accumulate(AT_RIGHT, pass.add(Op.AND, shift(inSix, Field.WIDTH + 1 - Long.SIZE), topBit), LANES);
        accumulate(COLUMNS, change, 0);
        return new Program(1, Field.PITCH / LANES, Packing.STACKED, List.of(pass), 0);
    }

    /** Returns a word in which each bit is the OR of that bit of {@code value} and {@code count} higher ones, {@code gap} apart. */
    private int smeared(int value, int gap, int count) {
        int result = value;
        for (int i = 1; i <= count; i++) {
            result = pass.add(Op.OR, result, shift(value, i * gap));
        }
        return result;
    }

    /**
     * Adds instructions that build one of the masks of changes. On each turn of the loop they shift the mask right by
     * some bits, OR a value into it, and store it over stepped rows that have already been read.
     */
    private void accumulate(int mask, int value, int bits) {
        int earlier = pass.add(Op.PREVIOUS, pass.steps.size() + 2, 0);
        int sum = pass.add(Op.OR, shift(earlier, bits), value);
        pass.steps.add(new Pass.Step(Op.STORE, -mask * MOST_ROWS / LANES, sum, 1));
    }

    private int shift(int value, int right) {
        return pass.add(Op.SHIFT, value, right);
    }

    /**
     * Returns a mask of the rows that the write-back loop changed, with the last row in the top bit. The rows that the
     * loop read end at the index {@code end}.
     */
    static long rows(long[] words, int end, int where) {
        int at = end - LANES - where * MOST_ROWS;
        long rows = 0;
        for (int lane = 0; lane < LANES; lane++) {
            rows = rows >>> 1 | words[at + lane];
        }
        return rows;
    }

    /**
     * Returns a mask of the columns that the write-back loop changed. The rows that the loop read end at the index
     * {@code end}.
     */
    static long columns(long[] words, int end) {
        int at = end - LANES - COLUMNS * MOST_ROWS;
        long columns = 0;
        for (int lane = 0; lane < LANES; lane++) {
            columns |= words[at + lane];
        }
        return columns;
    }
}
