package org.lifeform.search.internal;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.circuit.Circuit;
import org.lifeform.kernel.circuit.RuleCircuit;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/**
 * A rule's circuit as clauses. Giving each gate a variable would hide much from the solver, so neighbouring gates are merged
 * into <b>groups</b> with a few inputs each, and only the output of a group gets a variable.
 */
final class RuleClauses {
    /** If a cell's next state depends on at most this many bits, as in Life, no intermediate variables are used. */
    private static final int MOST_INPUTS_OF_WHOLE_RULE = 9;

    /**
     * In a larger rule, each group of gates that shares one SAT variable has at most this many inputs, because the
     * number of clauses for an adder doubles with each input.
     */
    private static final int MOST_INPUTS = 5;

    /** The value of a node of the rule's circuit at the cell that lies {@code dx} to the right and {@code dy} down. */
    record Signal(int node, int dx, int dy) {}

    /** The clauses that tie a circuit node to its inputs. Variable 1 is the node, and the inputs follow it. */
    record GateGroup(List<Signal> inputs, List<int[]> clauses) {}

    private final Circuit circuit;
    private final int mostInputs;
    private final Map<Integer, Set<Signal>> inputs = new HashMap<>();
    private final Map<Integer, GateGroup> groups = new HashMap<>();

    /** The nodes of the rule's circuit that give the bits of a cell's next state. */
    final int[] outputs;

    RuleClauses(Rule rule) {
        if (!(Plan.of(rule) instanceof Plan.Compiled)) {
            throw new LifeException(
                    "the rule " + SafeText.line(rule.name()) + " has no circuit, so it cannot be searched."
                            + " That is so for a large rule table, for weights or triangles, and for a range above "
                            + Limits.RANGE);
        }
        RuleCircuit logic = RuleCircuit.withoutRunningSums(rule);
        int width = 2 * rule.range() + 1;
        this.circuit = logic.circuit();
        this.outputs = logic.outputs();
        this.mostInputs =
                width * width * rule.planes() <= MOST_INPUTS_OF_WHOLE_RULE ? MOST_INPUTS_OF_WHOLE_RULE : MOST_INPUTS;
        circuit.neededFor(outputs).forEach(node -> inputs.put(node, findInputs(node)));
    }

    /** Returns which bit of a cell's state a circuit node reads, or -1 if the node is a gate. */
    int planeOf(int node) {
        return circuit.node(node).op() == Circuit.Op.PLANE ? circuit.node(node).a() : -1;
    }

    GateGroup group(int node) {
        return groups.computeIfAbsent(node, unused -> {
            List<Signal> read = List.copyOf(inputsOf(node));
            Map<Signal, BigInteger> tables = new HashMap<>();
            for (Signal input : read) {
                tables.put(input, TruthTables.ofInput(tables.size(), read.size()));
            }
            return new GateGroup(read, TruthTables.clauses(table(new Signal(node, 0, 0), tables), read.size()));
        });
    }

    /** Counts the literals in the clauses for one cell and one generation. */
    long literalsPerCell() {
        Set<Integer> seen = new HashSet<>();
        return IntStream.of(outputs).mapToLong(output -> literals(output, seen)).sum();
    }

    private long literals(int node, Set<Integer> seen) {
        if (planeOf(node) >= 0 || !seen.add(node)) {
            return 1;
        }
        return group(node).clauses.stream().mapToLong(clause -> clause.length).sum()
                + group(node).inputs.stream()
                        .mapToLong(input -> literals(input.node, seen))
                        .sum();
    }

    private Set<Signal> inputsOf(int node) {
        return Objects.requireNonNull(inputs.get(node));
    }

    /**
     * Chooses the inputs from which a gate's clauses compute it. The gate is merged with the gates that feed it, and so
     * reads their inputs. If those are too many, the feeding gate with the most inputs is left unmerged.
     */
    private Set<Signal> findInputs(int number) {
        Circuit.Node node = circuit.node(number);
        if (node.op() == Circuit.Op.PLANE) {
            return Set.of(new Signal(number, 0, 0));
        }
        List<Integer> operands = IntStream.of(node.operands())
                .boxed()
                .sorted(Comparator.comparing(operand -> -inputsOf(operand).size()))
                .toList();
        for (int kept = 0; ; kept++) {
            Set<Signal> all = new LinkedHashSet<>();
            for (int i = 0; i < operands.size(); i++) {
                Set<Signal> own =
                        i < kept ? Set.of(unshifted(new Signal(operands.get(i), 0, 0))) : inputsOf(operands.get(i));
                own.forEach(signal -> all.add(seenThrough(node, signal)));
            }
            if (all.size() <= mostInputs) {
                return all;
            }
        }
    }

    /** Returns a signal moved by as many columns or rows as a node shifts its input, which is 0 for a logic gate. */
    private static Signal seenThrough(Circuit.Node node, Signal signal) {
        return new Signal(
                signal.node,
                signal.dx + (node.op() == Circuit.Op.RIGHT ? node.b() : 0),
                signal.dy + (node.op() == Circuit.Op.DOWN ? node.b() : 0));
    }

    /** Replaces a shifted signal by the unshifted gate at another cell, so that its readers share a SAT variable. */
    private Signal unshifted(Signal signal) {
        Circuit.Node node = circuit.node(signal.node);
        return node.op() == Circuit.Op.RIGHT || node.op() == Circuit.Op.DOWN
                ? unshifted(seenThrough(node, new Signal(node.a(), signal.dx, signal.dy)))
                : signal;
    }

    /** Returns the truth table of a circuit node, computed from the tables in {@code known}, to which it is added. */
    private BigInteger table(Signal signal, Map<Signal, BigInteger> known) {
        BigInteger table = known.get(signal);
        if (table == null) {
            Circuit.Node node = circuit.node(signal.node);
            List<BigInteger> operands = IntStream.of(node.operands())
                    .mapToObj(operand -> table(seenThrough(node, new Signal(operand, signal.dx, signal.dy)), known))
                    .toList();
            table = switch (node.op()) {
                case CONSTANT -> BigInteger.valueOf(-node.a());
                case RIGHT, DOWN -> operands.get(0);
                case NOT -> operands.get(0).not();
                case AND -> operands.get(0).and(operands.get(1));
                case OR -> operands.get(0).or(operands.get(1));
                case XOR -> operands.get(0).xor(operands.get(1));
                case PLANE, PARITY ->
                    throw new IllegalStateException("a group reads " + node + ", which is not its input");
            };
            known.put(signal, table);
        }
        return table;
    }
}
