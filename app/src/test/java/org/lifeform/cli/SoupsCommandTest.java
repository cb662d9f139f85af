package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoupsCommandTest {
    @TempDir
    Path folder;

    private static Cli.Result soups(Object... arguments) {
        return Cli.run("soups", arguments);
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    @Test
    void aSampleSoupHasItsObject() {
        JsonObject json = soups("--root", "lifeform_a", "--first", 8946, "-n", 1, "--json")
                .json();
        String soup = soups("--root", "lifeform_a", "--show", 8946).out();

        assertThat(json.keySet())
                .containsExactly("root", "rule", "symmetry", "soups", "seconds", "census", "unsettled");
        assertThat(json.get("census").toString())
                .contains("{\"apgcode\":\"xp15_4r4z4r4\",\"name\":\"pentadecathlon\",\"count\":1,\"samples\":[8946]}");
        assertThat(Cli.runWithInput(soup, "identify", "-").out()).contains("pentadecathlon");
    }

    @Test
    void soupsFromStandardInputLeaveWhatTheyDoWhenMadeFromTheirRoot() {
        String input = IntStream.range(0, 5)
                .mapToObj(number -> soups("--root", "given", "--rule", "B38/S23", "--show", number)
                        .out())
                .collect(Collectors.joining());
        JsonObject given = Cli.runWithInput(input, "soups", "--symmetry", "stdin", "--json", "-o", folder)
                .json();

        assertThat(given.get("rule").getAsString()).isEqualTo("B38/S23");
        assertThat(given.get("census"))
                .isEqualTo(soups("--root", "given", "--rule", "B38/S23", "-n", 5, "--json")
                        .json()
                        .get("census"));
        assertThat(Cli.runWithInput(input + input, "soups", "--symmetry", "stdin", "-o", folder)
                        .err())
                .contains("another search");
        assertThat(Cli.runWithInput(input + "3o!\n", "soups", "--symmetry", "stdin")
                        .err())
                .contains("soup 5 has B3/S23");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2o5b2o$2o5b2o!", "2o5000b2o$2o5000b2o!"})
    void givenSoupsMayBeEmptyOrWide(String blocks) {
        assertThat(Cli.runWithInput("x = 0, y = 0\n!\n" + blocks, "soups", "--symmetry", "stdin", "-n", 9, "--json")
                        .out())
                .contains("\"soups\": 2", "\"name\": \"block\", \"count\": 2, \"samples\": [1]");
    }

    @Test
    void reportsHoldTheCensusAndKeepTheRootAsText() throws IOException {
        Cli.Result result = soups("--root", "<b>'%s", "-n", 3, "-o", folder);
        List<String[]> rows =
                read("census.csv").lines().skip(1).map(row -> row.split(",")).toList();

        assertThat(result.out()).containsSubsequence(rows.get(rows.size() - 1)[0], rows.get(0)[0]);
        assertThat(read("index.html")).contains("&lt;b&gt;").doesNotContain("<b>", "http");
        assertThat(read("index.html").split("<svg")).hasSize(1 + rows.size() + 3);
        assertThat(read("haul.txt"))
                .contains("\n@ROOT <b>'%s\n@RULE b3s23\n@SYMMETRY C1\n@NUM_SOUPS 3\n@NUM_OBJECTS "
                        + rows.stream().mapToLong(row -> Long.parseLong(row[2])).sum() + "\n\n@CENSUS TABLE\n"
                        + rows.stream().map(row -> row[0] + " " + row[2] + "\n").collect(Collectors.joining())
                        + "\n@SAMPLE_SOUPIDS\n"
                        + rows.stream().map(row -> row[0] + " " + row[3] + "\n").collect(Collectors.joining()));
    }

    @Test
    void aKilledSearchGoesOnWithItsOwnRootToTheSameCensus() throws Exception {
        Process search = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "soups",
                        "-n",
                        "1e9",
                        "-o",
                        folder.toString())
                .start();
        try {
            while (search.isAlive() && !Files.exists(folder.resolve("search.txt"))) {
                Thread.sleep(10);
            }
            assertThat(soups("-n", 10, "-o", folder).err()).contains("a search is running");
        } finally {
            search.destroyForcibly().waitFor();
        }
        String[] saved = read("search.txt").split("\\s");
        long count = Long.parseLong(saved[8]) + 3;

        Cli.Result resumed = soups("-n", count, "-o", folder, "--json");
        assertThat(resumed.err()).contains("Going on after");
        assertThat(resumed.json().get("census"))
                .isEqualTo(
                        soups("-n", count, "--root", saved[5], "--json").json().get("census"));
    }

    @Test
    void nothingIsOverwritten() throws IOException {
        soups("--root", "a", "-n", 2, "-o", folder);
        String before = read("search.txt") + read("census.csv");
        for (String other :
                List.of("--root b -n 2", "--rule B38/S23 -n 2", "--symmetry C2_1 -n 2", "--first 1 -n 2", "-n 1")) {
            Cli.Result result = soups(other.split(" "), "-o", folder);
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).contains("holds", "another folder");
        }
        assertThat(read("search.txt") + read("census.csv")).isEqualTo(before);

        Files.writeString(folder.resolve("search.txt"), read("search.txt").replace("C1 0 2", "C1 0 1"));
        assertThat(soups("-n", 2, "-o", folder).err()).contains("search.txt is damaged");
        Files.delete(folder.resolve("search.txt"));
        assertThat(soups("-n", 2, "-o", folder).err()).contains("census.csv that a search would overwrite");
    }

    @ParameterizedTest
    @CsvSource({
        "--root a, 2, how many soups",
        "--show 1, 2, needs --root",
        "-n 1 --symmetry D8_2, 2, Did you mean D8_1?",
        "-n 1 --symmetry iiiiC1, 2, limit of 3",
        "-n 1 --root é, 2, cannot be a root",
        "-n 1 --threads 0, 2, number of threads",
        "-n 1 --cell Amoeba --rule B3/S23, 2, not both",
        "-n 1 --rule B3/S23:T20, 2, soups run on the plane",
        "-n 1e30, 1, limit of 2^53",
        "-n 1e9 --rule Seeds, 1, the rule B2/S explodes"
    })
    void mistakesAreNamed(String arguments, int status, String cause) {
        Cli.Result result = soups((Object[]) arguments.split(" "));

        assertThat(result.err()).contains(cause);
        assertThat(result.status()).isEqualTo(status);
    }
}
