package org.lifeform.search.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lifeform.pattern.Point;

/** The cells of one generation in a SAT problem. Each unknown cell has a variable for each bit of its state. */
final class Layer {
    private final Formula formula;
    private final World world;
    private final Map<Point, int[]> unknown = new LinkedHashMap<>();

    /** The states of the cells that the solver may not choose. Cells in state 0 are left out. */
    private final Map<Point, Integer> known;

    /** The SAT variable made for each gate of the rule's circuit at each cell, so that none is made twice. */
    private final Map<Placed, Integer> groups = new HashMap<>();

    private record Placed(int node, Point cell) {}

    Layer(Formula formula, World world, Map<Point, Integer> known) {
        this.formula = formula;
        this.world = world;
        this.known = known;
    }

    /** Lets the solver choose a cell's state. The cell gets new variables, limited to the states that the rule has. */
    void free(Point cell) {
        int[] bits = IntStream.generate(formula::newVariable)
                .limit(world.rule.planes())
                .toArray();
        for (int state = world.rule.stateCount(); state < 1 << bits.length; state++) {
            formula.require(differencesFrom(bits, state));
        }
        unknown.put(cell, bits);
    }

    /** Gives a cell the same SAT literals as another cell, so that the two always have the same state. */
    void tie(Point cell, int[] bits) {
        unknown.put(cell, bits);
    }

    boolean isUnknown(Point cell) {
        return unknown.containsKey(cell);
    }

    /** Returns the literals for the bits of the cell that is seen at (x, y), which may lie beyond an edge. */
    int[] at(long x, long y) {
        Point cell = world.board.locate(x, y);
        int[] bits = unknown.get(cell);
        if (bits == null) {
            int state = cell == null ? 0 : known.getOrDefault(cell, 0);
            bits = new int[world.rule.planes()];
            Arrays.setAll(bits, plane -> Formula.constant((state >> plane & 1) == 1));
        }
        return bits;
    }

    /** Returns a literal for each bit of a cell, which is true if that bit differs from the same bit of a state. */
    private static int[] differencesFrom(int[] bits, int state) {
        return IntStream.range(0, bits.length)
                .map(plane -> (state >> plane & 1) == 1 ? -bits[plane] : bits[plane])
                .toArray();
    }

    /** Returns a literal for each unknown cell, which is true if its state is not 0. */
    int[] occupied() {
        return unknown.values().stream().mapToInt(formula::or).toArray();
    }

    void requireLiveCell() {
        formula.require(unknown.values().stream()
                .flatMapToInt(bits -> IntStream.range(0, world.rule.stateCount())
                        .filter(world.rule::isAlive)
                        .map(state -> -formula.or(differencesFrom(bits, state))))
                .toArray());
    }

    /** Requires the unknown cells to differ somewhere from the given states. */
    void forbid(Map<Point, Integer> states) {
        formula.require(unknown.entrySet().stream()
                .flatMapToInt(
                        cell -> IntStream.of(differencesFrom(cell.getValue(), states.getOrDefault(cell.getKey(), 0))))
                .toArray());
    }

    /** Requires a cell of the next generation to follow from this generation's cells by the rule. */
    void requireStep(int generation, Point cell, Layer next) {
        RuleClauses rule = world.clausesOfStep(generation);
        int[] results = next.at(cell.x(), cell.y());
        for (int plane = 0; plane < results.length; plane++) {
            define(rule, rule.outputs[plane], cell, results[plane]);
        }
    }

    /** Adds the clauses that make the literal {@code result} equal to a gate of the rule's circuit at one cell. */
    private void define(RuleClauses rule, int node, Point cell, int result) {
        RuleClauses.GateGroup group = rule.group(node);
        int[] literals = new int[group.inputs().size() + 2];
        literals[1] = result;
        int count = 2;
        for (RuleClauses.Signal input : group.inputs()) {
            literals[count++] = literalOf(rule, input.node(), new Point(cell.x() + input.dx(), cell.y() + input.dy()));
        }
        for (int[] pattern : group.clauses()) {
            int[] clause = new int[pattern.length];
            for (int i = 0; i < clause.length; i++) {
                clause[i] = Integer.signum(pattern[i]) * literals[Math.abs(pattern[i])];
            }
            formula.require(clause);
        }
    }

    private int literalOf(RuleClauses rule, int node, Point cell) {
        if (rule.planeOf(node) >= 0) {
            return at(cell.x(), cell.y())[rule.planeOf(node)];
        }
        Integer literal = groups.get(new Placed(node, cell));
        if (literal == null) {
            literal = formula.newVariable();
            groups.put(new Placed(node, cell), literal);
            define(rule, node, cell, literal);
        }
        return literal;
    }

    /** Returns the cells whose state is not 0 in a solution. */
    Map<Point, Integer> read(BitSet solution) {
        Map<Point, Integer> states = new HashMap<>(known);
        unknown.forEach((cell, bits) -> states.put(
                cell,
                IntStream.range(0, bits.length)
                        .map(plane -> Formula.holds(bits[plane], solution) ? 1 << plane : 0)
                        .sum()));
        states.values().removeIf(state -> state == 0);
        return states;
    }
}
