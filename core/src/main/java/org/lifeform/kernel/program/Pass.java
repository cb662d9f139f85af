package org.lifeform.kernel.program;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.kernel.circuit.Circuit;

/**
 * One loop down the rows of a panel, as straight-line code on words. Each step but a store yields a value, which later
 * steps name by its position.
 */
public final class Pass {
    public enum Op {
        /** A word with every bit {@code a}. */
        CONSTANT,
        /** Plane {@code a} of the panel, {@code b} rows down and the step's columns to the right. */
        LOAD,
        /** Slot {@code a} of the scratch memory, {@code b} rows down. */
        RECALL,
        /** Value {@code a} as it was one row earlier; 0 on the first row. */
        PREVIOUS,
        /** The XOR of value {@code a} in all rows so far. */
        PARITY,
        NOT,
        AND,
        OR,
        XOR,
        /** Value {@code a} moved down by {@code b} bits, or up if that is negative. */
        SHIFT,
        /** Writes value {@code b} to plane {@code a} of the result. */
        STORE,
        /** Writes value {@code b} to slot {@code a} of the scratch memory. */
        KEEP
    }

    public record Step(Op op, int a, int b, int columns) {}

    public final List<Step> steps = new ArrayList<>();

    /** How many rows before the caller's first, and after the last, the loop also runs. */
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

    /** The steps that cost an instruction on every row. */
    int cost() {
        return (int) steps.stream()
                .filter(step -> step.op != Op.CONSTANT && step.op != Op.PREVIOUS)
                .count();
    }
}
