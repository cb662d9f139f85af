package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasesCommandTest {
    @TempDir
    Path folder;

    private Path cases() {
        return folder.resolve("cases");
    }

    private Path submissions() {
        return folder.resolve("class");
    }

    private void writeCases(String assignment, String cell, int seed) {
        Cli.Result result = Cli.run("cases", "--as", assignment, "--cell", cell, "--seed", seed, "-o", cases());
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
    }

    /** Saves a program's outputs, and tells whether they equal the set's own. */
    private boolean submit(String student, StudentProgram program) throws IOException {
        Path own = Files.createDirectories(submissions().resolve(student));
        boolean same = true;
        for (String command : Files.readAllLines(cases().resolve("commands.txt"))) {
            String input = command.replaceAll(".* (case\\d+\\.\\w+) .*", "$1");
            String name = input.replaceAll("\\.\\w+", ".out");
            String output = program.run(command, Files.readString(cases().resolve(input)));
            Files.writeString(own.resolve(name), output);
            same &= output.equals(Files.readString(cases().resolve(name)));
        }
        return same;
    }

    @ParameterizedTest
    @CsvSource({
        "life1, Conway, 1",
        "life2, Conway, 2",
        "text, Conway, 3",
        "text, HighLife, 4",
        "text, Amoeba, 5",
        "text, Friendly, 6",
        "text, Morphing, 7"
    })
    void everyFaultyProgramFailsAndHasItsOwnMistakeNamed(String assignment, String cell, int seed) throws IOException {
        writeCases(assignment, cell, seed);
        assertThat(submit("sound", new StudentProgram())).isTrue();
        Map<String, StudentProgram> faulty = FaultyPrograms.applyingTo(assignment, cell);
        for (Map.Entry<String, StudentProgram> program : faulty.entrySet()) {
            assertThat(submit(program.getKey(), program.getValue()))
                    .as(program.getKey())
                    .isFalse();
        }
        Cli.Result result = Cli.run("check", "--cases", cases(), submissions(), "--json");
        assertThat(result.status()).isOne();
        List<JsonElement> rows = result.json().getAsJsonArray("results").asList();
        assertThat(rows).hasSize(faulty.size() + 1);
        for (JsonElement element : rows) {
            JsonObject row = element.getAsJsonObject();
            String student = row.get("student").getAsString();
            boolean sound = student.equals("sound");
            assertThat(row.get("right").getAsBoolean()).as(student).isEqualTo(sound);
            assertThat(row.get("mistakes").toString()).isEqualTo(sound ? "[]" : "[\"" + student + "\"]");
        }
    }

    @ParameterizedTest
    @CsvSource({"Conway, 0, 8", "Friendly, 3, 24", "Morphing, 4 0 2, 8"})
    void everyWrongCountFailsSomeCase(String cell, String types, int neighbours) throws IOException {
        writeCases("text", cell, 11);
        List<String> passed = new ArrayList<>();
        for (String type : types.split(" ")) {
            for (int count = 0; count <= neighbours; count++) {
                for (boolean live : new boolean[] {false, true}) {
                    if (submit("student", FaultyPrograms.withWrongCount(Integer.parseInt(type), live, count))) {
                        passed.add(type + " " + live + " " + count);
                    }
                }
            }
        }
        assertThat(passed).isEmpty();
    }

    @Test
    void eachCommandLineGivesItsRightOutput() throws IOException {
        Path types = Files.writeString(
                folder.resolve("own.toml"),
                "[Seedling]\nsymbols = \"Ss\"\nsurvives = [3, 4]\nborn = [3]\nbecomes = { Conway = [5] }\n");
        Cli.run("cases", "--as", "text", "--types", types, "--cell", "Seedling", "--seed", 1, "-o", cases());
        List<String> commands = Files.readAllLines(cases().resolve("commands.txt"));
        assertThat(commands).hasSizeGreaterThan(1);
        for (int i = 0; i < commands.size(); i++) {
            List<Object> words = new ArrayList<>();
            for (String word : commands.get(i).substring("life ".length()).split(" ")) {
                words.add(word.contains(".") ? cases().resolve(word) : word);
            }
            assertThat(cases().resolve("case" + (i + 1) + ".out"))
                    .hasContent(Cli.run(words.toArray()).out());
        }
        assertThat(Cli.run("check", "--cases", cases(), cases()).status()).isZero();
    }

    @Test
    void missingOutputsGetTheirRow() throws IOException {
        writeCases("life1", "Conway", 1);
        submit("partial", new StudentProgram());
        Files.delete(submissions().resolve("partial/case2.out"));
        Files.createDirectories(submissions().resolve("=absent"));
        int count = Files.readAllLines(cases().resolve("commands.txt")).size();
        assertThat(Cli.run("check", "--cases", cases(), submissions()).out())
                .contains("\n=absent: 0 of " + count + " right; missing: all\n")
                .contains("\npartial: " + (count - 1) + " of " + count + " right; missing: case2.out\n");
        assertThat(Cli.run("check", "--cases", cases(), submissions(), "--csv").out())
                .startsWith("student,passed,cases,likely mistake,layout,case1.out,")
                .contains("\n\"'=absent\",0," + count + ",,,missing,missing");
    }

    @Test
    void aSeedGivesTheSameSetAgainAndAnotherReplacesNothing() throws IOException {
        writeCases("life2", "Conway", 1);
        String first = Files.readString(cases().resolve("case2.txt"));
        writeCases("life2", "Conway", 1);
        Cli.Result other = Cli.run("cases", "--as", "life2", "--seed", 2, "-o", cases());
        assertThat(other.status()).isOne();
        assertThat(other.err()).contains("already holds something else");
        assertThat(cases().resolve("case2.txt")).hasContent(first);
    }

    @Test
    void aBadCommandLineIsNamed() throws IOException {
        Files.createDirectories(cases());
        Files.writeString(cases().resolve("commands.txt"), "# ours\nlife1 gone.txt 5 5 2\n");
        assertThat(Cli.run("check", "--cases", cases(), folder).err()).contains("commands.txt, line 2", "gone.txt");
    }
}
