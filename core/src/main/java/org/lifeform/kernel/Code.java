package org.lifeform.kernel;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rule as runnable code of one vector width. It works on <b>panels</b>.
 *
 * <p>A <b>strip</b> is a column of words, one per row and plane, in which bit x is the cell in column x. Only the
 * middle of a strip, its <b>core</b>, is its own: the {@link Kernel#halo} bits on either side are copies of its
 * neighbours' cells. Left and right neighbours are then plain shifts, and a strip can run several generations with no
 * word from outside, while wrong cells creep in from the sides no further than the halo.
 *
 * <pre>
 * bit 0    8                                               56      63
 *     halo | core: 48 cells                                | halo
 * </pre>
 *
 * <p>A panel is {@link Kernel#LANES} strips side by side, each in its own vector lane and unrelated to the others: the
 * word of a row, plane and lane is at {@code (row * planes + plane) * lanes + lane}.
 */
public final class Code {
    private static final long[] UNUSED = {};

    private final Program program;
    private final int width;
    private final Routine step;
    private final @Nullable Routine exchange;

    Code(Program program, Backend backend, boolean exchanges) {
        this.program = program;
        this.width = backend.lanes();
        this.step = program.step(backend);
        this.exchange = exchanges ? program.exchange(backend) : null;
    }

    /** The name that the command line reports. */
    public String name() {
        return width == 1 ? "scalar" : "vector-" + width * Long.SIZE;
    }

    /**
     * Advances {@code rows} rows from the word {@code at} by one generation, in place, in at least the first
     * {@code lanes} lanes. It uses the range's rows above and below; twice as many must exist, and those above are left
     * holding rubbish. A kernel for boards clears the cells outside the lanes' masks, which start at {@code maskAt}.
     */
    public void step(long[] cells, int at, int rows, int lanes, long[] masks, int maskAt, long[] scratch) {
        for (int lane = 0; lane < lanes; lane += width) {
            step.run(cells, at + lane, rows, masks, maskAt + lane, scratch, 0, 0);
        }
    }

    /** The same for a kernel that has no masks. */
    public void step(long[] cells, int at, int rows, int lanes, long[] scratch) {
        step(cells, at, rows, lanes, UNUSED, 0, scratch);
    }

    /** Renews the halos of a panel's rows from the cores of the strips at {@code left} and {@code right}. */
    public void exchange(long[] cells, int at, int left, int right, int rows, int lanes) {
        Routine routine = Objects.requireNonNull(exchange, "only a kernel for boards exchanges halos");
        for (int lane = 0; lane < lanes; lane += width) {
            routine.run(cells, at + lane, rows * program.planes, UNUSED, 0, UNUSED, left + lane, right + lane);
        }
    }

    boolean exchanges() {
        return exchange != null;
    }
}
