package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicTest {
    private static final Path CASES = Path.of("src/test/resources/cases/classic");

    static List<String> cases() throws IOException {
        try (var files = Files.list(CASES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith("life"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void printsEachCaseFromItsFileItsNameAndPlay(String name) throws IOException {
        String[] words = name.split("[-.]");
        String expected = Files.readString(CASES.resolve(name));
        String style = words[0].equals("life1") ? "classic" : "age";
        for (Cli.Result result : List.of(
                Cli.run(words[0], words[1], words[2], words[3], words[4]),
                Cli.run(words[0], CASES.resolve(words[1]), words[2], words[3], words[4]),
                Cli.run("play", words[1], "--size", words[2] + "x" + words[3], "-g", words[4], "--style", style))) {
            assertThat(result.status()).isZero();
            assertThat(result.err()).isEmpty();
            if (name.endsWith(".last-board")) {
                assertThat(result.out()).endsWith("\n\n\n" + expected);
            } else {
                assertThat(result.out()).isEqualTo(expected);
            }
        }
    }

    @Test
    void leavesACellOutsideTheBoardDeadWithOneWarning() {
        Cli.Result result = Cli.runWithInput("3\n0 0\n0 1\n5 0\n", "life1", "-", 1, 1, 0);
        assertThat(result.status()).isZero();
        assertThat(result.out()).isEqualTo("*-*\n|X|\n*-*\n\nFinished\n");
        assertThat(result.err()).hasLineCount(1).contains("warning");
    }

    @ParameterizedTest
    @CsvSource({"life1,79,50,classic", "life2,78,51,age"})
    void refusesALargeBoardAndGivesTheCommandThatPrintsIt(String game, int width, int height, String style) {
        assertThat(Cli.run(game, "glider", 78, 50, 0).status()).isZero();
        Cli.Result refused = Cli.run(game, "glider", width, height, 2);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err())
                .contains("78 wide by 50 high")
                .endsWith("life play glider --size " + width + "x" + height + " -g 2 --style " + style + "\n");
    }

    @Test
    void quotesTheFileAndOverridesItsRuleInThatCommand(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("it's.rle"), "x = 3, y = 1, rule = B36/S23:T9,9\n3o!\n");
        assertThat(Cli.run("life1", file, 100, 10, 1).err())
                .contains("\"" + folder + "/it's.rle\" --size 100x10 -g 1 --cell Conway --edges dead --style");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", " glider 7 5", " glider 7 5 3 1", " glider 0 5 3", " glider 7 five 3", " glider 7 5 -1"})
    void explainsWrongUsage(String arguments) {
        Cli.Result result = Cli.run((Object[]) ("life1" + arguments).split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("Usage: life1 FILE WIDTH HEIGHT GENERATIONS");
    }
}
