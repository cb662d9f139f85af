package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.analysis.Identifier;
import org.lifeform.format.Patterns;

class SearchCommandTest {
    private static final Path LEXICON = Path.of("/usr/share/golly/Help/Lexicon/lex_g.htm");

    @TempDir
    Path folder;

    private static JsonObject json(Cli.Result result) {
        assertThat(result.status()).as(result.err()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    private Cli.Result blinkerWith(String script, String... more) throws IOException {
        Path solver = Files.writeString(folder.resolve("my solver"), "#!/bin/sh\n" + script + "\n");
        assertThat(solver.toFile().setExecutable(true)).isTrue();
        return Cli.run("search", "oscillator", "--period", 2, "--size", "3x3", "--solver", solver, more);
    }

    @Test
    void provesTheLifeLexiconsGardenOfEden() throws IOException {
        assumeTrue(Files.exists(LEXICON));
        String entry = StringUtils.substringAfter(Files.readString(LEXICON), "10x10 Garden of Eden");
        JsonObject answer = json(Cli.runWithInput(
                StringUtils.substringBetween(entry, "\"lexpatt:\">\n", "</a>"), "search", "parent", "-", "--json"));
        assertThat(answer.get("result").getAsString()).isEqualTo("none");
        assertThat(answer.get("gardenOfEden").getAsBoolean()).isTrue();
    }

    @Test
    void cadicalFindsTheSpaceshipOfPeriodThree() {
        assumeTrue(Files.exists(Path.of("/usr/bin/cadical")));
        Cli.Result found = Cli.run(
                "search", "spaceship", "--period", 3, "--move", "0,1", "--size", "16x6", "--solver", "cadical -q");
        JsonObject ship = json(Cli.runWithInput(found.out(), "identify", "-", "--json"));
        assertThat(List.of(ship.get("period"), ship.get("dx"), ship.get("dy")))
                .map(value -> value.getAsInt())
                .containsExactly(3, 0, 1);
    }

    @Test
    void laterFindsAreSavedUnderNamesThatAreFree() throws IOException {
        Files.writeString(folder.resolve("p2-2.rle"), "mine");
        assertThat(Cli.run(
                                "search",
                                "oscillator",
                                "--period",
                                2,
                                "--size",
                                "4x4",
                                "-n",
                                3,
                                "-o",
                                folder.resolve("p2.rle"))
                        .status())
                .isZero();
        assertThat(folder.resolve("p2-2.rle")).hasContent("mine");
        assertThat(Stream.of("p2.rle", "p2-3.rle", "p2-4.rle")
                        .map(name -> Identifier.identify(Patterns.read(folder.resolve(name)))
                                .period()
                                .orElseThrow()))
                .containsExactly(2L, 2L, 2L);
    }

    @Test
    void aParentDoesNotReplaceItsChildsFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.rle"), "3o!");
        assertThat(Cli.run("search", "parent", file, "-o", file).status()).isEqualTo(1);
        assertThat(file).hasContent("3o!");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kill -SEGV $$ | crashed",
                "echo hello | gave no answer",
                "echo s SATISFIABLE; echo v 1 2 3 0 | answered wrongly",
                "echo s UNSATISFIABLE; exit 10 | gave no answer"
            })
    void aFaultySolverIsReportedAsThat(String script, String complaint) throws IOException {
        Cli.Result result = blinkerWith(script);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("the solver", complaint);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aMissingSolverIsNamed() {
        assertThat(Cli.run("search", "parent", "glider", "--solver", "no-such-solver")
                        .err())
                .contains("no-such-solver", "cannot be started");
    }

    @Test
    void aTimeOutIsUnknownAndEndsAllThatTheSolverStarted() throws Exception {
        Path pid = folder.resolve("pid");
        JsonObject answer = json(blinkerWith("sleep 100 & echo $! >'" + pid + "'; wait", "--timeout", "2", "--json"));
        assertThat(answer.get("result").getAsString()).isEqualTo("unknown");
        // A process that has been killed has no command any more, even before its parent has collected it.
        long child = Long.parseLong(Files.readString(pid).strip());
        for (int wait = 0;
                wait < 100
                        && ProcessHandle.of(child)
                                .flatMap(each -> each.info().command())
                                .isPresent();
                wait++) {
            Thread.sleep(50);
        }
        assertThat(ProcessHandle.of(child).flatMap(each -> each.info().command()))
                .isEmpty();
    }
}
