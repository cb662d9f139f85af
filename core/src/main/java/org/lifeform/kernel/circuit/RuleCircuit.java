package org.lifeform.kernel.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.rule.internal.Transition;
import org.lifeform.rule.internal.Transitions;

/** Translates a rule into a circuit with one output for each bit of the next state. */
public final class RuleCircuit {
    private static final int FEWEST_ROWS_FOR_RUNNING_SUM = 8;

    private final Rule rule;
    private final Circuit circuit;
    private final Counter counter;
    private final Synthesizer ofState;
    private final int alive;
    private final Map<String, Inputs> inputs = new HashMap<>();
    private final int[] outputs;

    /** The nodes that a transition depends on: the digits of the neighbour count, or the neighbours one by one. */
    private record Inputs(List<Integer> nodes, Synthesizer synthesizer) {}

    /**
     * Builds the circuit of a rule.
     *
     * @param loadedAxis the axis along which neighbours are loaded from memory and not shifted into place, if any
     * @param threeInputGates whether the processor has logic instructions with three inputs, as AVX-512 does
     */
    public RuleCircuit(Rule rule, Circuit.@Nullable Op loadedAxis, boolean threeInputGates) {
        this(rule, loadedAxis, threeInputGates, FEWEST_ROWS_FOR_RUNNING_SUM);
    }

    /** Returns a circuit in which each node depends only on cells within the rule's range, as a SAT solver needs. */
    public static RuleCircuit withoutRunningSums(Rule rule) {
        return new RuleCircuit(rule, null, true, Integer.MAX_VALUE);
    }

    private RuleCircuit(
            Rule rule, Circuit.@Nullable Op loadedAxis, boolean threeInputGates, int fewestRowsForRunningSum) {
        this.rule = rule;
        this.circuit = new Circuit(loadedAxis);
        this.counter = new Counter(circuit, threeInputGates, fewestRowsForRunningSum);
        ofState = new Synthesizer(
                circuit,
                IntStream.range(0, rule.planes()).mapToObj(circuit::plane).toList());
        alive = isIn(rule::isAlive);
        if (rule.behaviour() instanceof Diagram diagram) {
            outputs = IntStream.range(0, rule.planes())
                    .map(plane -> decision(diagram, diagram.root(), 0, plane, new HashMap<>()))
                    .toArray();
        } else if (rule.behaviour() instanceof Alternation turns) {
            outputs = inTurn((Transitions) turns.first(), (Transitions) turns.second());
        } else {
            boolean uniform = rule.stateCount() == 2 && kind(rule.transition(0)).equals(kind(rule.transition(1)));
            outputs = IntStream.range(0, rule.planes())
                    .map(plane ->
                            withWalls(plane, uniform ? twoStateOutput((Transitions) rule.behaviour()) : output(plane)))
                    .toArray();
        }
    }

    /**
     * Builds the gates for one bit of the next state, from the part of a rule table's decision diagram that starts at
     * {@code node}. That node branches on the state of one cell. The gates start from the result of the branch for
     * state 0, and correct it wherever that cell's state leads to a different result.
     */
    private int decision(Diagram diagram, int node, int cell, int plane, Map<Integer, Integer> known) {
        if (node < 0) {
            return (~node >> plane & 1) == 1 ? Circuit.ONE : Circuit.ZERO;
        }
        Integer made = known.get(node);
        if (made != null) {
            return made;
        }
        int[] answers = new int[diagram.states()];
        Arrays.setAll(answers, state -> decision(diagram, diagram.entries()[node + state], cell + 1, plane, known));
        int output = answers[0];
        for (int answer : IntStream.of(answers)
                .filter(each -> each != answers[0])
                .distinct()
                .toArray()) {
            int beside = circuit.shift(
                    Circuit.Op.RIGHT,
                    isIn(state -> answers[state] == answer),
                    diagram.order().dx(cell));
            int applies = circuit.shift(Circuit.Op.DOWN, beside, diagram.order().dy(cell));
            output = circuit.xor(output, circuit.and(applies, circuit.xor(answers[0], answer)));
        }
        known.put(node, output);
        return output;
    }

    private int[] inTurn(Transitions first, Transitions second) {
        int isSecond =
                circuit.or(is(2), anyNeighbour(is(2), first.byState().get(0).neighbourhood()));
        return new int[] {
            circuit.and(isSecond, twoStateOutput(second)), circuit.and(circuit.not(isSecond), twoStateOutput(first))
        };
    }

    public Circuit circuit() {
        return circuit;
    }

    public int[] outputs() {
        return outputs;
    }

    /**
     * Builds the gates for the next state under a two-state rule. The cell's own state is treated as one more input
     * beside its neighbours, so that birth and survival can share gates.
     */
    private int twoStateOutput(Transitions transitions) {
        List<Integer> nodes = new ArrayList<>(List.of(alive));
        nodes.addAll(inputs(transitions.byState().get(0)).nodes);
        Goal goal = Goal.over(nodes.size());
        for (int state = 0; state < 2; state++) {
            Transition transition = transitions.byState().get(state);
            for (int input = 0; input < transition.inputs(); input++) {
                goal.require(2 * inputValue(transition, state, input) + state, transition.next(input) == 1);
            }
        }
        return new Synthesizer(circuit, nodes).nodeFor(goal);
    }

    /**
     * Builds the gates for one bit of the next state. Current states share their gates if that bit depends on the
     * neighbours in the same way for each of them.
     */
    private int output(int plane) {
        Map<Integer, BitSet> statesByCondition = new LinkedHashMap<>();
        for (int state = 0; state < rule.stateCount(); state++) {
            Transition transition = rule.transition(state);
            Inputs read = inputs(transition);
            Goal goal = Goal.over(read.nodes.size());
            for (int input = 0; input < transition.inputs(); input++) {
                goal.require(inputValue(transition, state, input), (transition.next(input) >> plane & 1) == 1);
            }
            statesByCondition
                    .computeIfAbsent(read.synthesizer.nodeFor(goal), node -> new BitSet())
                    .set(state);
        }
        statesByCondition.remove(Circuit.ZERO);
        int output = Circuit.ZERO;
        for (Map.Entry<Integer, BitSet> group : statesByCondition.entrySet()) {
            output = circuit.or(output, circuit.and(group.getKey(), isIn(group.getValue()::get)));
        }
        return output;
    }

    /**
     * Converts an input of a rule's transition to the value that the circuit sees. They differ for a live cell whose
     * neighbours are counted, because the circuit's count includes the cell itself.
     */
    private int inputValue(Transition transition, int state, int input) {
        return transition.isByCount() && rule.isAlive(state) ? input + 1 : input;
    }

    private int withWalls(int plane, int unwalled) {
        int output = unwalled;
        for (int state = 0; rule.wall() != Transition.NONE && state < rule.stateCount(); state++) {
            Transition transition = rule.transition(state);
            if (transition.besideWall() != Transition.NONE) {
                int affected = circuit.and(is(state), anyNeighbour(is(rule.wall()), transition.neighbourhood()));
                output = (transition.besideWall() >> plane & 1) == 1
                        ? circuit.or(output, affected)
                        : circuit.and(output, circuit.not(affected));
            }
        }
        return output;
    }

    private int anyNeighbour(int bit, Neighbourhood neighbourhood) {
        int any = Circuit.ZERO;
        for (int dy = -neighbourhood.range(); dy <= neighbourhood.range(); dy++) {
            int row = Circuit.ZERO;
            for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
                if (neighbourhood.contains(dx, dy)) {
                    row = circuit.or(row, circuit.shift(Circuit.Op.RIGHT, bit, dx));
                }
            }
            any = circuit.or(any, circuit.shift(Circuit.Op.DOWN, row, dy));
        }
        return any;
    }

    private static String kind(Transition transition) {
        return transition.isByCount() + " " + transition.neighbourhood();
    }

    private Inputs inputs(Transition transition) {
        return inputs.computeIfAbsent(kind(transition), unused -> {
            List<Integer> nodes = transition.isByCount()
                    ? counter.total(alive, transition.neighbourhood()).digits()
                    : tableInputs(transition.neighbourhood());
            return new Inputs(nodes, new Synthesizer(circuit, nodes));
        });
    }

    private List<Integer> tableInputs(Neighbourhood neighbourhood) {
        List<Integer> nodes = new ArrayList<>(Collections.nCopies(8, Circuit.ZERO));
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (neighbourhood.contains(dx, dy)) {
                    int node = circuit.shift(Circuit.Op.DOWN, circuit.shift(Circuit.Op.RIGHT, alive, dx), dy);
                    nodes.set(Integer.numberOfTrailingZeros(Transition.tableBit(dx, dy)), node);
                }
            }
        }
        return nodes;
    }

    private int is(int state) {
        return isIn(other -> other == state);
    }

    private int isIn(IntPredicate states) {
        Goal goal = Goal.over(rule.planes());
        for (int state = 0; state < rule.stateCount(); state++) {
            goal.require(state, states.test(state));
        }
        return ofState.nodeFor(goal);
    }
}
