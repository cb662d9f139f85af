package org.lifeform.soup.internal.quick;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.rule.Rule;

/**
 * Steps a {@link Field} with the rule's kernel. The changed rows of every stripe are laid end to end in one stack of rows,
 * which the kernel steps as a whole. Each range of rows has enough extra rows at its ends that what lies beside it in the stack
 * cannot reach it within one step.
 */
final class FieldStepper {
    private static final int STRIDE = Field.STRIDE;
    private static final int LANES = Kernel.LANES;

    /**
     * The number of rows that are stepped above and below each range of rows that may change. It is one less than the
     * generations in a step, because the first generation reads its neighbours straight from the field.
     */
    private static final int EXTRA = STRIDE - 1;

    /** The index in a field's array at which the stack of rows that are being stepped begins. */
    private static final int STACK = Field.END + WriteBack.ROOM_BEFORE;

    /**
     * The kernels are told how much they have stepped each time the work has come to this many rows times generations.
     */
    private static final int WORK_TO_ANNOUNCE = 1 << 16;

    /** The kernel for even generations and the one for odd generations. They differ only under a B0 rule. */
    private final Kernel even;

    private final Kernel odd;

    /** For each range of rows that may change in this step: its stripe, its first row, and its number of rows. */
    private final int[] stripes = new int[Field.STRIPES];

    private final int[] tops = new int[Field.STRIPES];
    private final int[] heights = new int[Field.STRIPES];
    private int ranges;
    private int stackRows;

    /**
     * The index in a field's array of a second stack of rows. Each generation is read from one of the two stacks and
     * written to the other.
     */
    private int otherStack;

    private long[] scratch = {};
    private long work;

    FieldStepper(Rule rule) {
        even = Plan.kernelOf(rule.at(BigInteger.ZERO), Packing.STACKED);
        odd = Plan.kernelOf(rule.at(BigInteger.ONE), Packing.STACKED);
        makeRoomFor(Long.SIZE);
    }

    /** Advances a field by {@link Field#STRIDE} generations. */
    void step(Field field) {
        stepIntoStack(field);
        for (int generation = 1; generation < STRIDE; generation++) {
            stepStack(field.words, generation);
        }
        store(field);
    }

    /**
     * Advances a field by two, four or six generations. Every cell that is alive on the way, in the rows that are
     * stepped, is added to the field {@code envelope}.
     */
    void trace(Field field, int generations, Field envelope) {
        stepIntoStack(field);
        long[] everAlive = withRoom(envelope);
        for (int range = 0, at = STACK; range < ranges; at += heights[range++] + 2 * EXTRA) {
            System.arraycopy(
                    everAlive, Field.index(stripes[range], tops[range]), everAlive, at + EXTRA, heights[range]);
        }
        for (int generation = 1; generation <= generations; generation++) {
            int start = generation % 2 == 0 ? STACK : otherStack;
            for (int row = 0; row < stackRows; row++) {
                everAlive[STACK + row] |= field.words[start + row];
            }
            if (generation < generations) {
                stepStack(field.words, generation);
            }
        }
        store(field);
        store(envelope);
    }

    /** Returns the next generation of a shape of at most 62 by 62 cells, or null if it dies out. */
    Shape.@Nullable Placed next(Shape.Placed cells, int generation) {
        long[] rows = cells.shape().rows();
        int result = Long.SIZE + LANES;
        long[] words = new long[result + Long.SIZE];
        for (int row = 0; row < rows.length; row++) {
            words[2 + row] = rows[row] << 1;
        }
        step(generation % 2 == 0 ? even : odd, words, 1, rows.length + 2, result);
        return Shape.Placed.of(
                cells.x() - 1, cells.y() - 1, Arrays.copyOfRange(words, result, words.length), rows.length + 2);
    }

    /**
     * Finds the rows of a field that may change in the next six generations, and writes their next generation, end to
     * end, to the field's working space.
     */
    private void stepIntoStack(Field field) {
        stackRows = 0;
        ranges = 0;
        for (int stripe = field.firstStripe(), last = field.lastStripe(); stripe <= last; stripe++) {
            if (field.changedTo[stripe] > 0) {
                stripes[ranges] = stripe;
                tops[ranges] = field.changedFrom[stripe] - STRIDE;
                heights[ranges] = field.changedTo[stripe] + STRIDE - tops[ranges] + LANES - 1 & -LANES;
                stackRows += heights[ranges++] + 2 * EXTRA;
                field.forgetChanges(stripe);
            }
        }
        makeRoomFor(stackRows);
        long[] words = withRoom(field);
        for (int range = 0, at = otherStack; range < ranges; at += heights[range++] + 2 * EXTRA) {
            step(even, words, Field.index(stripes[range], tops[range] - EXTRA), heights[range] + 2 * EXTRA, at);
        }
        announce();
    }

    private void stepStack(long[] words, int generation) {
        if (generation % 2 == 0) {
            step(even, words, STACK, stackRows, otherStack);
        } else {
            step(odd, words, otherStack, stackRows, STACK);
        }
    }

    private void step(Kernel kernel, long[] words, int from, int rows, int to) {
        kernel.code().step(words, from, (rows + LANES - 1) / LANES, LANES, scratch, 1, to);
    }

    private void store(Field field) {
        for (int range = 0, at = STACK; range < ranges; at += heights[range++] + 2 * EXTRA) {
            field.write(stripes[range], tops[range], heights[range], at + EXTRA);
        }
    }

    private void makeRoomFor(int rows) {
        if (STACK + rows + 2 * LANES > otherStack) {
            // The two stacks of rows must not lie a multiple of 4,096 bytes apart, or the processor would delay each
            // load from one behind the stores to the other.
            int capacity = (rows / Aligned.PAGE_WORDS + 1) * 2 * Aligned.PAGE_WORDS + Aligned.PAGE_WORDS / 2;
            otherStack = STACK + capacity;
            scratch = new long
                    [Math.max(even.newScratch(capacity / LANES).length, odd.newScratch(capacity / LANES).length)];
        }
    }

    /** Returns a field's array, after making it long enough to hold both stacks of rows that are being stepped. */
    private long[] withRoom(Field field) {
        if (field.words.length < 2 * otherStack - STACK) {
            field.words = Arrays.copyOf(field.words, 2 * otherStack - STACK);
        }
        return field.words;
    }

    /** Tells the kernels how much they have stepped, so that they compile vector code once that is worth it. */
    private void announce() {
        work += (long) stackRows * STRIDE;
        if (work > WORK_TO_ANNOUNCE) {
            List.of(even, odd, WriteBack.KERNEL).forEach(kernel -> kernel.announce(work, 0));
            work = 0;
        }
    }
}
