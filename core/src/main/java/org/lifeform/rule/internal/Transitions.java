package org.lifeform.rule.internal;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A rule in which a neighbour matters only by being alive or dead. It has a {@link Transition} for each state.
 *
 * @param wall the state of a History rule's boundary cells, which kill their neighbours, or {@link Transition#NONE}
 */
public record Transitions(List<Transition> byState, BitSet alive, int wall, int range) implements Behaviour {
    public static Transitions of(List<Transition> byState, IntPredicate isAlive, int wall) {
        BitSet alive = new BitSet();
        IntStream.range(0, byState.size()).filter(isAlive).forEach(alive::set);
        int range = byState.stream()
                .mapToInt(each -> each.neighbourhood().range())
                .max()
                .orElse(1);
        return new Transitions(List.copyOf(byState), alive, wall, range);
    }

    @Override
    public boolean reads(int state, int dx, int dy) {
        return byState.get(state).neighbourhood().contains(dx, dy);
    }

    @Override
    public int next(IntBinaryOperator stateAt) {
        Transition transition = byState.get(stateAt.applyAsInt(0, 0));
        int input = 0;
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                if (!transition.neighbourhood().contains(dx, dy)) {
                    continue;
                }
                int neighbour = stateAt.applyAsInt(dx, dy);
                if (neighbour == wall && transition.besideWall() != Transition.NONE) {
                    return transition.besideWall();
                }
                if (alive.get(neighbour)) {
                    input += transition.isByCount() ? 1 : Transition.tableBit(dx, dy);
                }
            }
        }
        return transition.next(input);
    }
}
