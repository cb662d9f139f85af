package org.lifeform.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.tree.Quadtrees;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class FrameTest {
    private static final int SIDE = 200;
    private static final int CORNER = -90;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 9})
    void eachPixelCountsTheCellsUnderItInBlocksAndInTrees(int shrink) {
        Random random = new Random(shrink);
        for (Rule rule : List.of(Rule.LIFE, Rule.of(CellType.MORPHING))) {
            int left = (CORNER >> shrink) + (shrink < 5 ? 1 + random.nextInt(3) : -1);
            int top = (CORNER >> shrink) + (shrink < 5 ? 1 + random.nextInt(3) : -1);
            int pixels = (SIDE * 3 / 4 >> shrink) + 3;
            int[] live = new int[pixels * pixels];
            Pattern.Builder builder = Pattern.builder(rule);
            for (int y = CORNER; y < CORNER + SIDE; y++) {
                for (int x = CORNER; x < CORNER + SIDE; x++) {
                    int state = random.nextInt(SIDE) < 2 * (x - CORNER) ? 1 + random.nextInt(rule.stateCount() - 1) : 0;
                    builder.set(x, y, state);
                    int column = (x >> shrink) - left;
                    int row = (y >> shrink) - top;
                    if (rule.isAlive(state) && column >= 0 && column < pixels && row >= 0 && row < pixels) {
                        live[row * pixels + column]++;
                    }
                }
            }
            Pattern blocks = builder.build();
            Pattern tree = blocks.withCells(
                    PlacedCells.atOrigin(Quadtrees.of(blocks.cells().cells())));
            Viewport viewport = new Viewport(
                    BigInteger.valueOf(left << shrink), BigInteger.valueOf(top << shrink), pixels, pixels, shrink);
            check(blocks.read(viewport), rule, live);
            check(tree.read(viewport), rule, live);
        }
    }

    private static void check(Frame frame, Rule rule, int[] live) {
        int pixels = frame.viewport().width();
        int[] expected = new int[live.length];
        int[] seen = new int[live.length];
        for (int i = 0; i < live.length; i++) {
            expected[i] =
                    (int) Math.ceil(255.0 * live[i] / (1 << 2 * frame.viewport().shrink()));
            boolean stateFits = rule.isAlive(frame.state(i % pixels, i / pixels)) == live[i] > 0;
            seen[i] = stateFits ? frame.density(i % pixels, i / pixels) : -1;
        }
        assertThat(seen).isEqualTo(expected);
    }
}
