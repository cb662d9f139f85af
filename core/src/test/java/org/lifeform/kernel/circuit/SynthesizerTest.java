package org.lifeform.kernel.circuit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SynthesizerTest {
    private final Circuit circuit = new Circuit(null);

    private Synthesizer over(int inputs) {
        return new Synthesizer(
                circuit, IntStream.range(0, inputs).mapToObj(circuit::plane).toList());
    }

    private boolean evaluate(int output, int input) {
        boolean[] values = new boolean[circuit.size()];
        for (int number : circuit.neededFor(new int[] {output})) {
            Circuit.Node node = circuit.node(number);
            values[number] = switch (node.op()) {
                case CONSTANT -> node.a() == 1;
                case PLANE -> (input >> node.a() & 1) == 1;
                case NOT -> !values[node.a()];
                case AND -> values[node.a()] && values[node.b()];
                case OR -> values[node.a()] || values[node.b()];
                case XOR -> values[node.a()] != values[node.b()];
                case RIGHT, DOWN, PARITY -> throw new AssertionError("a shift");
            };
        }
        return values[output];
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 9})
    void meetsRandomGoalsOneAfterAnother(int inputs) {
        Random random = new Random(inputs);
        Synthesizer synthesizer = over(inputs);
        for (int round = 0; round < 12; round++) {
            Map<Integer, Boolean> wanted = new HashMap<>();
            for (int input = 0; input < 1 << inputs; input++) {
                if (random.nextInt(4) > 0) {
                    wanted.put(input, random.nextBoolean());
                }
            }
            Goal goal = Goal.over(inputs);
            wanted.forEach(goal::require);
            int node = synthesizer.nodeFor(goal);
            wanted.forEach((input, value) ->
                    assertThat(evaluate(node, input)).as("input %d", input).isEqualTo(value));
        }
    }

    @Test
    void valuesThatCannotOccurSaveGates() {
        Goal bothOrNeither = Goal.over(2);
        bothOrNeither.require(0, false);
        bothOrNeither.require(3, true);
        assertThat(circuit.node(over(2).nodeFor(bothOrNeither)).op()).isEqualTo(Circuit.Op.PLANE);
    }

    @Test
    void parityOfFourTakesThreeGatesAndIsMadeOnce() {
        Synthesizer synthesizer = over(4);
        Goal parity = Goal.over(4);
        IntStream.range(0, 16).forEach(input -> parity.require(input, Integer.bitCount(input) % 2 == 1));
        int node = synthesizer.nodeFor(parity);
        assertThat(circuit.neededFor(new int[] {node})).hasSize(4 + 3);
        assertThat(synthesizer.nodeFor(parity)).isEqualTo(node);
    }
}
