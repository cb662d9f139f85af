package org.lifeform.kernel.program;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.kernel.circuit.Circuit;

/**
 * One loop over the rows of a panel, as a list of instructions with no branches. Each instruction except a store yields
 * a word, which later instructions refer to by its position in the list.
 */
public final class Pass {
    public enum Op {
        /** Yields a word in which every bit equals the operand {@code a}. */
        CONSTANT,
        /**
         * Reads a word of cells from bit plane {@code a}, {@code b} rows below the current row, in the panel that lies
         * {@code columns} panels to the right. With stacked words, {@code columns} counts words instead.
         */
        LOAD,
        /**
         * Reads a word that an earlier pass saved in slot {@code a} of the scratch memory, {@code b} rows below the
         * current row.
         */
        RECALL,
        /** Yields the word that instruction number {@code a} computed for the previous row, or 0 on the first row. */
        PREVIOUS,
        /** Yields the XOR of the words that instruction number {@code a} has computed for all rows so far. */
        PARITY,
        NOT,
        AND,
        OR,
        XOR,
        /**
         * Yields the word of instruction number {@code a} shifted right by {@code b} bits, or left if {@code b} is
         * negative.
         */
        SHIFT,
        /** Writes the word of instruction number {@code b} to bit plane {@code a} of the next generation. */
        STORE,
        /**
         * Saves the word of instruction number {@code b} in slot {@code a} of the scratch memory, for a later pass to
         * read.
         */
        KEEP
    }

    public record Step(Op op, int a, int b, int columns) {}

    public final List<Step> steps = new ArrayList<>();

    /**
     * The number of extra rows that the loop covers above the rows that the caller asked for; {@code rowsAfter} is the
     * number below.
     */
    public final int rowsBefore;

    public final int rowsAfter;

    public Pass(int rowsBefore, int rowsAfter) {
        this.rowsBefore = rowsBefore;
        this.rowsAfter = rowsAfter;
    }

    public int add(Op op, int a, int b) {
        steps.add(new Step(op, a, b, 0));
        return steps.size() - 1;
    }

    int addLoad(Circuit.Node plane, int rowsDown) {
        steps.add(new Step(Op.LOAD, plane.a(), rowsDown, plane.b()));
        return steps.size() - 1;
    }

    /**
     * Appends the instruction for a circuit's gate or sideways shift, and returns its position in the list. The
     * arguments {@code a} and {@code b} are the positions of the instructions that yield its operands.
     */
    int addGate(Circuit.Node node, int a, int b) {
        return switch (node.op()) {
            case CONSTANT -> add(Op.CONSTANT, node.a(), 0);
            case PARITY -> add(Op.PARITY, a, 0);
            case NOT -> add(Op.NOT, a, 0);
            case AND -> add(Op.AND, a, b);
            case OR -> add(Op.OR, a, b);
            case XOR -> add(Op.XOR, a, b);
            case RIGHT -> add(Op.SHIFT, a, node.b());
            case PLANE, DOWN -> throw new IllegalArgumentException("not a gate: " + node.op());
        };
    }

    void storePlanes(int[] values) {
        for (int plane = 0; plane < values.length; plane++) {
            add(Op.STORE, plane, values[plane]);
        }
    }

    /** Counts the instructions that take time on every row. */
    int cost() {
        return (int) steps.stream()
                .filter(step -> step.op != Op.CONSTANT && step.op != Op.PREVIOUS)
                .count();
    }
}
