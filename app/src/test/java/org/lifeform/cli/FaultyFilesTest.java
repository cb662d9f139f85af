package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;

/** Files that are easy to misread. The right result for each is in {@code answers.tsv} beside them. */
class FaultyFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/cases/faults");
    private static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "header-hv.rle||B3/S23|1,1 2,1 2,2 3,2 2,3",
                "off-white.png||B3/S23|1,1 2,1 2,2 3,2 2,3",
                "rule-alias.rle||B3/S2-i34q|0,0 1,0 2,0 1,1",
                "json-one-wide.json|picture|B3/S23|0,0 0,2 0,3",
                "rule-line-pairs.txt|pairs|B2/S|7,8 9,9",
                "late-cxrle.rle||B3/S23|-10,-10"
            })
    void isReadRightly(String file, @Nullable String from, String rule, String cells) {
        Cli.Result result = from == null
                ? Cli.run("convert", FOLDER.resolve(file), "-")
                : Cli.run("convert", FOLDER.resolve(file), "-", "--from", from);
        Pattern pattern = Patterns.parse(result.out());
        assertThat(pattern.rule().name()).isEqualTo(rule);
        assertThat(pattern.liveCells().map(cell -> cell.x() + "," + cell.y()))
                .containsExactlyInAnyOrder(cells.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "blank-commas.csv|only blanks and separators",
                "labelled-size.txt|a title gives the size in words",
                "number-a-line.txt|no head and one number a line",
                "o-dead.txt|drawn in x and o, which cannot be told apart, as both usually mean a live cell. To say which one is live",
                "zero-live.txt|drawn in 0 and ., which cannot be told apart, as both usually mean a dead cell. To say which one is live",
                "rule-line-pairs.txt|whose first pair is a cell and not a size",
                "several-boards.txt|a second board follows",
                "steps-count.txt|3 is also the number of cells",
                "zip-old-table.zip|\"Flip.table\" is in the old format",
                "zip-table-typo.zip|Flop.rule, line 6"
            })
    void isRefusedForItsTrueReason(String file, String reason) {
        Cli.Result result = Cli.run("convert", FOLDER.resolve(file), "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(reason);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void mcellsWireworldKeepsItsRuleAndStates() {
        assertThat(Cli.run("convert", FOLDER.resolve("mcell-wireworld.mcl"), "-")
                        .out())
                .endsWith("rule = WireWorld:P12,6\nCBA3C!\n");
    }

    @Test
    void aMacrocellFileFarAlongAStripKeepsItsCells() {
        Path far = folder.resolve("far.mc");
        Cli.run("run", FOLDER.resolve("far-strip.rle"), "-g", 4, "-o", far);
        // In 8 generations the glider has moved two cells right and down from (2^62, 0).
        assertThat(Cli.run("run", far, "-g", 4, "-o", "-").out())
                .startsWith("#CXRLE Pos=4611686018427387906,2 Gen=8")
                .endsWith("\nbo$2bo$3o!\n");
    }

    @Test
    void aRulesNameCannotSendEscapeCodes() {
        Cli.Result result = Cli.run("run", FOLDER.resolve("escape-in-rule-name.rle"), "-g", 1, "-o", "-");
        assertThat(result.status()).isZero();
        assertThat(result.out() + result.err()).doesNotContain("\033").contains("a\\x1b[1m");
        assertThat(Patterns.parse(result.out()).population()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                GLIDER + GLIDER,
                GLIDER + "\n#N Next\n#C A glider.\n" + GLIDER,
                "3o!\n2o$2o!\n",
                "3o! x = 1, y = 1\no!",
                "#Life 1.06\n0 0\n#Life 1.06\n5 5\n"
            })
    void aSecondPatternIsRefused(String text) {
        Cli.Result result = Cli.runWithInput(text, "convert", "-", "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("a second pattern follows");
    }

    @Test
    void theFirstOfTwoPatternsCanBeAskedFor() {
        Cli.Result result = Cli.runWithInput(GLIDER + "x = 1, y = 1\no!", "convert", "-", "-", "--from", "rle");
        assertThat(result.out()).endsWith("\nbo$2bo$3o!\n");
        assertThat(result.err()).contains("the second pattern, on line 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.cells", "x.rle", "x.mc", "x.txt"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSoupTooLargeToSaveIsRefused(String name) {
        Cli.Result result = Cli.run("convert", "--random", ".5", "--size", "1000000x1000000", folder.resolve(name));
        assertThat(result.err()).contains("the soup is past the limit");
        assertThat(folder).isEmptyDirectory();
    }
}
