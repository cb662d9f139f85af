package org.lifeform.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.QuadtreeBuilder;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class QuadtreeTest {
    private static final Rule RULE = Rule.of(CellType.MORPHING);

    @Property(seed = "10", tries = 60)
    void aMovedTreeHoldsTheSameCellsElsewhere(@ForAll Random random) {
        Map<List<Long>, Integer> cells = new HashMap<>();
        Pattern.Builder builder = Pattern.builder(RULE);
        for (int i = 0; i < 40; i++) {
            long x = random.nextLong() >> (random.nextBoolean() ? 57 : 20);
            long y = random.nextLong() >> 57;
            int state = 1 + random.nextInt(5);
            cells.put(List.of(x, y), state);
            builder.set(x, y, state);
        }
        Pattern sparse = builder.build();
        BigInteger dx = new BigInteger(1 + random.nextInt(90), random).negate();
        BigInteger dy = new BigInteger(1 + random.nextInt(90), random);
        Quadtree tree = Quadtrees.moved(Quadtrees.of(sparse.cells().cells()), dx, dy);
        Pattern back = Pattern.of(RULE, new PlacedCells(tree, dx.negate(), dy.negate()));
        cells.forEach((at, state) -> assertThat(back.get(at.get(0), at.get(1))).isEqualTo(state));
        assertThat(tree.count(StateSet.OCCUPIED)).isEqualTo(cells.size());
        assertThat(back.population())
                .isEqualTo(cells.values().stream().filter(RULE::isAlive).count());
        assertThat(back.bounds()).isEqualTo(sparse.bounds());
        assertThat(back.withRule(Rule.LIFE).bounds()).isEqualTo(sparse.bounds());
        assertThat(back.withBoard(Board.wrapped(40, 30)).population())
                .isEqualTo(cells.entrySet().stream()
                        .filter(cell -> RULE.isAlive(cell.getValue())
                                && Board.wrapped(40, 30)
                                        .contains(
                                                cell.getKey().get(0),
                                                cell.getKey().get(1)))
                        .count());
    }

    @Test
    void aFullTreeIsCountedExactlyPast64Bits() {
        QuadtreeBuilder builder = new QuadtreeBuilder(1);
        int node = builder.leaf(new long[] {-1, -1, -1, -1});
        for (int level = 5; level <= 100; level++) {
            node = builder.node(level, node, node, node, node);
        }
        Pattern full = Pattern.of(Rule.LIFE, PlacedCells.atOrigin(builder.build(node, 100)));
        assertThat(full.population()).isEqualTo(BigInteger.ONE.shiftLeft(200));
        assertThat(full.read(new Viewport(BigInteger.ZERO, BigInteger.ZERO, 3, 1, 98))
                        .density(1, 0))
                .isEqualTo(255);
        assertThat(full.read(new Viewport(BigInteger.ZERO, BigInteger.ZERO, 3, 1, 98))
                        .density(2, 0))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.01, 0.37, 0.5, 1})
    void aSoupHasItsDensity(double density) {
        double cells = Pattern.random(Rule.LIFE, Board.withDeadEdges(1000, 1000), density, 1)
                .population()
                .doubleValue();
        double fiveDeviations = 5 * Math.sqrt(1e6 * density * (1 - density));
        assertThat(cells).isBetween(1e6 * density - fiveDeviations, 1e6 * density + fiveDeviations);
    }
}
