package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifeform.game.Game;

/** Files in the shapes that courses and students use, each with its population some generations on. */
class ReportedFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/cases/reported");

    static List<String> answers() throws IOException {
        return Files.readAllLines(FOLDER.resolve("answers.tsv")).stream()
                .skip(1)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("answers")
    void eachIsReadRightlyOrRefusedWithTheOptionThatReadsIt(String answer) {
        String[] fields = answer.split("\t");
        Path file = FOLDER.resolve(fields[0]);
        int generations = Integer.parseInt(fields[1]);
        int population = Integer.parseInt(fields[2]);
        Cli.Result result = Cli.run("run", file, "-g", generations, "--json");
        if (fields[3].equals("read")) {
            Game game = new Game(file.toString(), "Conway", "Text");
            game.universe().advance(generations);
            assertThat(game.getPopulation()).isEqualTo(population);
            assertThat(Cli.run("life1", file, 20, 20, 0)
                            .out()
                            .chars()
                            .filter(c -> c == 'X')
                            .count())
                    .isEqualTo(Cli.run("run", file, "-g", 0, "--json")
                            .json()
                            .get("population")
                            .getAsLong());
        } else {
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).contains("sized list is mistyped", "no head", "--from pairs");
            result = Cli.run("run", file, "-g", generations, "--json", "--from", "pairs");
        }
        assertThat(result.err()).isEmpty();
        assertThat(result.json().get("population").getAsInt()).isEqualTo(population);
    }
}
