package org.lifeform.picture.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifeform.pattern.Ages;
import org.lifeform.picture.Theme;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class PaletteTest {
    /** Viénot, Brettel and Mollon's matrices for protanopes and deuteranopes, on linear RGB. */
    private static final List<double[][]> COLOUR_BLIND = List.of(
            new double[][] {{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}},
            new double[][] {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}});

    private static double channel(int colour, double[] weights) {
        double sum = 0;
        for (int i = 0; i < 3; i++) {
            sum += weights[i] * Math.pow((colour >> 16 - 8 * i & 0xff) / 255.0, 2.2);
        }
        return 255 * Math.pow(Math.max(0, sum), 1 / 2.2);
    }

    private static double distance(int one, int other, double[][] eye) {
        return IntStream.range(0, 3)
                .mapToDouble(i -> Math.abs(channel(one, eye[i]) - channel(other, eye[i])))
                .sum();
    }

    @ParameterizedTest
    @EnumSource
    void aColourBlindReaderCanTellEveryStateOfAMorphingBoard(Theme theme) {
        Palette palette = new Palette(Rule.of(CellType.MORPHING), theme);
        for (double[][] eye : COLOUR_BLIND) {
            for (int one = 0; one < 6; one++) {
                for (int other = 0; other < one; other++) {
                    boolean bothDead = one % 2 == 0 && other % 2 == 0;
                    assertThat(distance(palette.ofState(one), palette.ofState(other), eye))
                            .as("states %d and %d", one, other)
                            .isGreaterThan(bothDead ? 30 : 140);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void agesDarkenSteadilySoTheyNeedNoHue(Theme theme) {
        Palette palette = new Palette(Rule.LIFE, theme);
        double[] luminance = {0.2126, 0.7152, 0.0722};
        for (int age = 1; age <= Ages.OLDEST; age++) {
            assertThat(channel(palette.ofAge(age), luminance)).isLessThan(channel(palette.ofAge(age - 1), luminance));
        }
    }

    @Test
    void ownTypesTakeTheirOwnColourOrAFreeOne() {
        CellType red = CellType.named("Red")
                .symbols('R', 'r')
                .colour(0xff0000)
                .becomes("Conway", 3)
                .build();
        CellType plain = CellType.named("Plain").becomes("Red", 2).build();
        Palette palette = new Palette(Rule.of(plain, List.of(red)), Theme.DARK);
        assertThat(palette.ofState(3)).isEqualTo(0xff0000);
        assertThat(palette.ofState(5))
                .isEqualTo(new Palette(Rule.LIFE, Theme.DARK).ofState(1))
                .isNotEqualTo(palette.ofState(1));
    }

    @ParameterizedTest
    @EnumSource
    void historysMarksCanBeToldApart(Theme theme) {
        Palette palette = new Palette(Rule.parse("LifeHistory"), theme);
        double[][] usual = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        for (int one = 0; one < 7; one++) {
            for (int other = 0; other < one; other++) {
                assertThat(distance(palette.ofState(one), palette.ofState(other), usual))
                        .as("states %d and %d", one, other)
                        .isGreaterThan(45);
            }
        }
    }
}
