package org.lifeform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.dense.DenseEngine;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;

/** Seeded random rules and patterns, and the comparison that every engine test makes. */
final class Samples {
    private Samples() {}

    static Rule anyRule(Random random, int mostRange) {
        int range = 1 + (random.nextInt(3) == 0 ? random.nextInt(mostRange) : 0);
        return switch (random.nextInt(6)) {
            case 0 -> builtIn(random, mostRange);
            case 1 -> rule(random, 2, () -> byCount(random, neighbourhood(random, range), 2), Transition.NONE);
            case 2 -> rule(random, 2, () -> byTable(random, 2), Transition.NONE);
            case 3 -> generations(random, neighbourhood(random, range));
            case 4 -> {
                int states = 3 + random.nextInt(5);
                yield rule(
                        random,
                        states,
                        () -> byCount(random, neighbourhood(random, 1 + random.nextInt(Math.min(range, 3))), states),
                        Transition.NONE);
            }
            default ->
                rule(
                        random,
                        4,
                        () -> (random.nextInt(4) == 0 ? byTable(random, 4) : byCount(random, Neighbourhood.ADJACENT, 4))
                                .withBesideWall(random.nextInt(5) - 1),
                        2);
        };
    }

    private static Rule builtIn(Random random, int mostRange) {
        Rule rule = Rule.of(CellType.builtIn().get(random.nextInt(5)));
        return rule.range() <= mostRange ? rule : Rule.LIFE;
    }

    private static Neighbourhood neighbourhood(Random random, int range) {
        Neighbourhood.Shape[] shapes = Neighbourhood.Shape.values();
        return Neighbourhood.of(
                random.nextBoolean() ? Neighbourhood.Shape.SQUARE : shapes[random.nextInt(shapes.length)], range);
    }

    private static int[] outcomes(Random random, int inputs, int states) {
        int[] next = new int[inputs];
        for (int input = 1; input < inputs; input++) {
            next[input] = random.nextInt(4) == 0 ? 0 : random.nextInt(states);
        }
        return next;
    }

    private static Transition byCount(Random random, Neighbourhood neighbourhood, int states) {
        return Transition.byCount(neighbourhood, outcomes(random, neighbourhood.size() + 1, states));
    }

    private static Transition byTable(Random random, int states) {
        return Transition.byTable(neighbourhood(random, 1), outcomes(random, 256, states));
    }

    private static Rule rule(Random random, int states, Supplier<Transition> transitions, int wall) {
        boolean[] alive = new boolean[states];
        for (int state = 1; state < states; state++) {
            alive[state] = state == 1 || (state != wall && random.nextBoolean());
        }
        return Rule.of(
                "random", Stream.generate(transitions).limit(states).toList(), state -> alive[state], wall, List.of());
    }

    private static Rule generations(Random random, Neighbourhood neighbourhood) {
        int states = random.nextInt(8) == 0 ? 256 : 3 + random.nextInt(20);
        List<Transition> transitions = new ArrayList<>(List.of(byCount(random, neighbourhood, 2)));
        for (int state = 1; state < states; state++) {
            int[] next = new int[neighbourhood.size() + 1];
            for (int count = 0; count < next.length; count++) {
                next[count] = state == 1 && random.nextBoolean() ? 1 : (state + 1) % states;
            }
            transitions.add(Transition.byCount(neighbourhood, next));
        }
        return Rule.of("generations", transitions, state -> state == 1, Transition.NONE, List.of());
    }

    /** Fills a rectangle with every state of the rule, at a random density. */
    static Pattern.Builder scatter(
            Pattern.Builder cells, Rule rule, Random random, long x, long y, int width, int height) {
        double density = 0.1 + 0.8 * random.nextDouble();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                if (random.nextDouble() < density) {
                    cells.set(x + column, y + row, random.nextBoolean() ? 1 : random.nextInt(rule.stateCount()));
                }
            }
        }
        return cells;
    }

    static Pattern picture(Rule rule, long x, long y, String... rows) {
        Pattern.Builder cells = Pattern.builder(rule);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                cells.set(x + column, y + row, rows[row].charAt(column) == 'O' ? 1 : 0);
            }
        }
        return cells.build();
    }

    static void advance(Engine engine, long generations) {
        BigInteger left = BigInteger.valueOf(generations);
        while (left.signum() > 0) {
            left = left.subtract(engine.stride(left, () -> false));
        }
    }

    /** Every cell that is not 0, by its absolute position. */
    static Map<List<BigInteger>, Integer> listed(PlacedCells placed) {
        Map<List<BigInteger>, Integer> cells = new HashMap<>();
        placed.cells().forEachBlock((x, y, words) -> {
            for (int row = 0; row < Block.SIDE; row++) {
                for (long rest = Block.occupied(words, row); rest != 0; rest &= rest - 1) {
                    int column = Long.numberOfTrailingZeros(rest);
                    cells.put(
                            List.of(
                                    placed.x().add(BigInteger.valueOf(x + column)),
                                    placed.y().add(BigInteger.valueOf(y + row))),
                            Block.stateAt(words, column, row));
                }
            }
        });
        return cells;
    }

    static void assertSameCells(PlacedCells actual, PlacedCells expected, Rule rule) {
        Set<Map.Entry<List<BigInteger>, Integer>> found = listed(actual).entrySet();
        Set<Map.Entry<List<BigInteger>, Integer>> wanted = listed(expected).entrySet();
        assertThat(found.stream().filter(cell -> !wanted.contains(cell)).limit(5))
                .as("wrong cells")
                .isEmpty();
        assertThat(wanted.stream().filter(cell -> !found.contains(cell)).limit(5))
                .as("missing cells")
                .isEmpty();
        StateSet alive = StateSet.alive(rule);
        assertThat(actual.cells().count(alive))
                .isEqualTo(wanted.stream()
                        .filter(cell -> rule.isAlive(cell.getValue()))
                        .count());
        assertThat(actual.bounds(alive)).isEqualTo(expected.bounds(alive));
    }

    static Engine dense(Pattern pattern, int threads, long memory) {
        return new DenseEngine(pattern, Plan.kernelOf(pattern.rule(), Packing.INTERLEAVED), threads, memory);
    }
}
