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
        /** A word in which every bit is {@code a}. */
        CONSTANT,
        /**
         * Reads bit plane {@code a}, {@code b} rows further down, from the panel that is {@code columns} to the right.
         */
        LOAD,
        /** Reads slot {@code a} of the scratch memory, {@code b} rows further down. */
        RECALL,
        /** Value {@code a} as it was one row earlier; 0 on the first row. */
        PREVIOUS,
        /** The XOR of value {@code a} in all rows so far. */
        PARITY,
        NOT,
        AND,
        OR,
        XOR,
        /** Value {@code a} shifted right by {@code b} bits, or left if that is negative. */
        SHIFT,
        /** Writes value {@code b} to bit plane {@code a} of the result. */
        STORE,
        /** Writes value {@code b} to slot {@code a} of the scratch memory. */
        KEEP
    }

    public record Step(Op op, int a, int b, int columns) {}

    public final List<Step> steps = new ArrayList<>();

    /** How many extra rows the loop covers, before the first and after the last that the caller asked for. */
    public final int rowsBefore;

    public final int rowsAfter;

    Pass(int rowsBefore, int rowsAfter) {
        this.rowsBefore = rowsBefore;
        this.rowsAfter = rowsAfter;
    }

    int add(Op op, int a, int b) {
        steps.add(new Step(op, a, b, 0));
        return steps.size() - 1;
    }

    int addLoad(Circuit.Node plane, int rowsDown) {
        steps.add(new Step(Op.LOAD, plane.a(), rowsDown, plane.b()));
        return steps.size() - 1;
    }

    /** Adds a circuit's gate or sideways shift, given the values of its operands. */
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
