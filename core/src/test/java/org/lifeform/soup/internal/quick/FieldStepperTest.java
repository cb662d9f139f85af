package org.lifeform.soup.internal.quick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.bytecode.BytecodeCompiler;
import org.lifeform.kernel.program.Packing;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class FieldStepperTest {
    private static final int CORNER = 2000;
    private static final int SIDE = 150;
    private static final int STEPS = 10;

    /** The last three rules are not symmetric, so they would show rows and columns being mixed up. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "B3/S23",
                "B3678/S34678",
                "B2-a/S12",
                "B1/S1V",
                "B0124/S0",
                "B2/S34H",
                "W22",
                "MAPABBTlVkQuQBSOgIoBzEKQlAKBgBEUAAECAZLuFUoAgMQwQKSnQQgwgBokJiFGlsQKCmS0LMSEAPEHH6Ap8EwZA"
            })
    void aFieldOfSeveralStripesStepsAsTheSimpleEngineDoes(String name) {
        Rule rule = Rule.parse(name);
        Field field = new Field();
        Pattern.Builder cells = Pattern.builder(rule);
        Random random = new Random(name.hashCode());
        for (int patch = 0; patch < 12; patch++) {
            int left = CORNER + random.nextInt(SIDE);
            int top = CORNER + random.nextInt(SIDE);
            for (int cell = 0; cell < 30; cell++) {
                int x = left + random.nextInt(8);
                int y = top + random.nextInt(8);
                field.set(x, y);
                cells.set(x, y, 1);
            }
        }
        FieldStepper stepper = new FieldStepper(rule);
        try (Universe universe =
                Universe.of(cells.build(), EngineOptions.defaults().withEngine(EngineKind.SIMPLE))) {
            for (int step = 0; step < STEPS; step++) {
                stepper.step(field);
                universe.advance(Field.STRIDE);
                assertThat(cellsOf(field))
                        .as("step %d", step)
                        .isEqualTo(CellList.of(universe.snapshot()).stream().toList());
            }
        }
    }

    private static List<CellList.Cell> cellsOf(Field field) {
        List<CellList.Cell> cells = new ArrayList<>();
        for (int y = field.top; y < field.bottom; y++) {
            for (int x = field.left; x < field.right; x++) {
                if ((field.read(x, y) & 1) == 1) {
                    cells.add(new CellList.Cell(x, y, 1));
                }
            }
        }
        return cells;
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 128, 256, 512})
    void everyVectorWidthTurnsABlinkerInEveryLane(int bits) {
        Kernel kernel = BytecodeCompiler.ofWidth(Rule.LIFE, Packing.STACKED, bits);
        for (int row = 2; row < 16; row++) {
            long[] words = new long[40];
            words[row] = 0b1110;
            long[] expected = new long[16];
            Arrays.fill(expected, row - 2, row + 1, 0b0100);

            kernel.code().step(words, 1, 2, Kernel.LANES, kernel.newScratch(2), 1, 20);

            assertThat(Arrays.copyOfRange(words, 20, 36)).isEqualTo(expected);
        }
    }
}
