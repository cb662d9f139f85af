package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest {
    private static final Path CASES = Path.of("src/test/resources/cases/cell-types");
    private static final Path PATCH = CASES.resolve("patch.init");

    @ParameterizedTest
    @ValueSource(strings = {"Conway", "HighLife", "Amoeba", "Friendly", "Morphing"})
    void printsEachCellTypeOnEveryEngineForBoards(String type) throws IOException {
        String expected = Files.readString(CASES.resolve("patch-" + type + "-12.out"));
        for (String engine : List.of("auto", "simple", "dense")) {
            assertThat(Cli.run("play", PATCH, "--cell", type, "-g", 12, "--ui", "text", "--engine", engine))
                    .isEqualTo(new Cli.Result(0, expected, ""));
        }
    }

    @Test
    void playsTenGenerationsAsTextWhenPiped() {
        Cli.Result result = Cli.run("play", "block");
        assertThat(result.out()).endsWith("\n\nGeneration = 10, Population = 4\n++\n++\n");
        assertThat(Cli.run("block")).isEqualTo(result);
    }

    @Test
    void showsAllThatHasBeenAliveOnThePlaneAndKeepsAgesAsThatGrows() {
        assertThat(Cli.run("play", "traffic", "-g", 2, "--style", "age").out()).isEqualTo("""
                *---*
                |000|
                *---*


                *---*
                | 0 |
                | 1 |
                | 0 |
                *---*


                *---*
                |   |
                |020|
                |   |
                *---*

                Finished
                """);
    }

    @Test
    void keepsAgesAcrossTheBandsOfALargeBoard() {
        String out = Cli.runWithInput("1002 1000\n1000 0\n1000 1\n1000 2\n", "play", "-", "-g", 1, "--style", "age")
                .out();
        List<String> lines = out.lines().toList();
        assertThat(lines).hasSize(2 * 1004 + 4);
        assertThat(lines.subList(1006 + 1000, 1006 + 1003))
                .map(line -> line.substring(0, 4))
                .containsExactly("| 0 ", "| 1 ", "| 0 ");
    }

    @Test
    void printsOnlyTheView() {
        assertThat(Cli.run("play", "traffic", "-g", 0, "--view", "-1,1,4x2").out())
                .isEqualTo("Generation = 0, Population = 3\n----\n--++\n");
    }

    @Test
    void refusesARectangleTooLargeToRead() {
        Cli.Result result = Cli.runWithInput("2\n0 0\n0 1000\n", "play", "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("1001 by 1", "limit is 1000", "--view");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "O. | .O. .O. ...",
                "█· | ·█· ·█· ···",
                "MmCcAa | mCm mCm mmm",
                "conway=O=,Amoeba=@, | .O. .O. ...",
                "Morphing=M_ Conway=Cc | _C_ _C_ ___"
            })
    void usesTheUsersSymbols(String symbols, String rows) {
        String out = Cli.runWithInput(
                        "3 3\n0 0\n0 2\n", "play", "-", "--cell", "Morphing", "-g", 1, "--symbols", symbols)
                .out();
        assertThat(out).endsWith("Population = 2\n" + rows.replace(' ', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource({"O,live then dead", "OO,must differ", "Conwy=O.,Did you mean Conway?", "O\u001b.x,live then dead"})
    void refusesBadSymbols(String symbols, String cause) {
        Cli.Result result = Cli.run("play", "block", "--symbols", symbols);
        assertThat(result.status()).isNotZero();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause).doesNotContain("\u001b");
    }

    @Test
    void stopsWhereDiehardVanishes() {
        String diehard = "x = 8, y = 3\n6bo$2o$bo3b3o!";
        assertThat(lastHeading(Cli.runWithInput(diehard, "play", "-", "--until-settled")))
                .isEqualTo("Generation = 130, Population = 0");
        assertThat(lastHeading(Cli.runWithInput(diehard, "play", "-", "--until-settled", "-g", 20)))
                .startsWith("Generation = 20,");
    }

    private static String lastHeading(Cli.Result result) {
        return result.out().substring(result.out().lastIndexOf("Generation")).split("\n")[0];
    }
}
