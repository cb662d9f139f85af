package org.lifeform.kernel.circuit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A boolean circuit that is applied at every cell alike. Each node stands for one bit of information about a cell, such
 * as "its left neighbour is alive". Nodes are numbered in the order they are made, so a gate comes after its operands,
 * and equal nodes are made only once.
 */
public final class Circuit {
    static final int ZERO = 0;
    static final int ONE = 1;

    public enum Op {
        /** A node with the constant value {@code a}, which is 0 or 1. */
        CONSTANT,
        /**
         * A node that loads bit number {@code a} of the state of a cell. The cell lies {@code b} cells away along the
         * axis on which the circuit does not shift.
         */
        PLANE,
        NOT,
        AND,
        OR,
        XOR,
        /** A node with the value that node number {@code a} has at the cell {@code b} columns to the right. */
        RIGHT,
        /** A node with the value that node number {@code a} has at the cell {@code b} rows down. */
        DOWN,
        /**
         * A node with the running XOR of node number {@code a} down a column, as far as the current cell. The XOR may
         * start at any row, as long as the whole column uses the same start.
         */
        PARITY
    }

    public record Node(Op op, int a, int b) {
        /** Returns the numbers of this node's input nodes. */
        public int[] operands() {
            return switch (op) {
                case CONSTANT, PLANE -> new int[0];
                case NOT, RIGHT, DOWN, PARITY -> new int[] {a};
                case AND, OR, XOR -> new int[] {a, b};
            };
        }
    }

    private final List<Node> nodes = new ArrayList<>();
    private final Map<Node, Integer> numbers = new HashMap<>();

    /**
     * Caches the results of {@link #copyAt}, which rebuilds a node for another cell. The key holds the original node
     * and the distance to that cell.
     */
    private final Map<Node, Integer> copies = new HashMap<>();

    final @Nullable Op loadedAxis;

    /**
     * Makes an empty circuit. It never shifts a value along {@code loadedAxis}, which is {@link Op#RIGHT}, {@link
     * Op#DOWN} or null. To get a value from another cell on that axis, it loads that cell and repeats the gates.
     */
    Circuit(@Nullable Op loadedAxis) {
        this.loadedAxis = loadedAxis;
        make(Op.CONSTANT, 0, 0);
        make(Op.CONSTANT, 1, 0);
    }

    public int size() {
        return nodes.size();
    }

    public Node node(int number) {
        return nodes.get(number);
    }

    int plane(int plane) {
        return make(Op.PLANE, plane, 0);
    }

    int not(int a) {
        return a <= ONE ? ONE - a : node(a).op == Op.NOT ? node(a).a : make(Op.NOT, a, 0);
    }

    int and(int a, int b) {
        return gate(Op.AND, a, b);
    }

    int or(int a, int b) {
        return gate(Op.OR, a, b);
    }

    int xor(int a, int b) {
        return gate(Op.XOR, a, b);
    }

    int parity(int a) {
        return a == ZERO ? ZERO : make(Op.PARITY, a, 0);
    }

    int gate(Op op, int a, int b) {
        int low = Math.min(a, b);
        int high = Math.max(a, b);
        if (low == high) {
            return op == Op.XOR ? ZERO : low;
        }
        if (low == ZERO) {
            return op == Op.AND ? ZERO : high;
        }
        if (low == ONE) {
            return op == Op.AND ? high : op == Op.OR ? ONE : not(high);
        }
        return make(op, low, high);
    }

    /**
     * Returns a node with the value that {@code a} has {@code distance} cells to the right or down, as the axis says.
     */
    int shift(Op axis, int a, int distance) {
        if (distance == 0 || a <= ONE) {
            return a;
        }
        return axis == loadedAxis ? copyAt(a, distance) : make(axis, a, distance);
    }

    /**
     * Returns a copy of a node, and of all the gates that feed it, that loads its cells {@code distance} further along
     * the axis on which this circuit does not shift.
     */
    private int copyAt(int number, int distance) {
        Node shifted = new Node(Op.RIGHT, number, distance);
        Integer copy = copies.get(shifted);
        if (copy == null) {
            Node node = node(number);
            copy = switch (node.op) {
                case CONSTANT -> number;
                case PLANE -> make(Op.PLANE, node.a, node.b + distance);
                case NOT -> not(copyAt(node.a, distance));
                case AND, OR, XOR -> gate(node.op, copyAt(node.a, distance), copyAt(node.b, distance));
                case RIGHT, DOWN, PARITY -> make(node.op, copyAt(node.a, distance), node.b);
            };
            copies.put(shifted, copy);
        }
        return copy;
    }

    /** Lists the nodes that the outputs depend on, each after its operands and as close to its first use as can be. */
    public List<Integer> neededFor(int[] outputs) {
        List<Integer> order = new ArrayList<>();
        boolean[] listed = new boolean[size()];
        for (int output : outputs) {
            list(output, listed, order);
        }
        return order;
    }

    private void list(int number, boolean[] listed, List<Integer> order) {
        if (!listed[number]) {
            listed[number] = true;
            for (int operand : node(number).operands()) {
                list(operand, listed, order);
            }
            order.add(number);
        }
    }

    private int make(Op op, int a, int b) {
        Node node = new Node(op, a, b);
        Integer known = numbers.putIfAbsent(node, nodes.size());
        if (known != null) {
            return known;
        }
        nodes.add(node);
        return nodes.size() - 1;
    }
}
