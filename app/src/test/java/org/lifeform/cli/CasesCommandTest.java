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

    /** Small boards are quicker, and leave a mistake fewer chances to show. */
    private void writeCases(String assignment, String cell, int seed) {
        Cli.Result result = Cli.run(
                "cases", "--as", assignment, "--cell", cell, "--seed", seed, "--largest", "16x12", "-o", cases());
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
    }

    private List<String> commands() throws IOException {
        return Files.readAllLines(cases().resolve("commands.txt"));
    }

    private Path fileOf(String command, String extension) {
        return cases().resolve(command.replaceAll(".* (case\\d+)(\\.\\w+) .*", "$1" + extension));
    }

    private String outputOf(StudentProgram program, String command) throws IOException {
        return program.run(command, Files.readString(fileOf(command, "$2")));
    }

    /** Tells whether a program's outputs equal the set's own. */
    private boolean passes(StudentProgram program) throws IOException {
        for (String command : commands()) {
            if (!outputOf(program, command).equals(Files.readString(fileOf(command, ".out")))) {
                return false;
            }
        }
        return true;
    }

    /** Saves a program's outputs, and tells whether it passes. */
    private boolean submit(String student, StudentProgram program) throws IOException {
        Path own = Files.createDirectories(submissions().resolve(student));
        for (String command : commands()) {
            Files.writeString(own.resolve(fileOf(command, ".out").getFileName()), outputOf(program, command));
        }
        return passes(program);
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
                    if (passes(FaultyPrograms.withWrongCount(Integer.parseInt(type), live, count))) {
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
                .startsWith("student,id,passed,cases,likely mistake,layout,case1.out,")
                .contains("\n\"'=absent\",,0," + count + ",,,missing,missing");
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

    @Test
    void aSetCoversTheWholeRange() throws IOException {
        Cli.run("cases", "--as", "life1", "--seed", 3, "-o", cases());
        assertThat(String.join("\n", commands()))
                .contains(" 70 40 100", " 78 50 ", " 78 1 ", " 1 50 ", " 1 1 ", " 0\n", " 300\n");
        List<Integer> counts = new ArrayList<>();
        for (String command : commands()) {
            List<String> boards = List.of(Files.readString(fileOf(command, ".out"))
                    .replace("\nFinished\n", "")
                    .split("(?<=\n)\n\n"));
            int count =
                    Integer.parseInt(Files.readAllLines(fileOf(command, ".txt")).get(0));
            counts.add(count);
            if (command.endsWith(" 70 40 100")) {
                assertThat(fileOf(command, ".txt")).hasSameTextualContentAs(Path.of("../example/patterns/methusalah"));

            } else if (command.endsWith(" 300")) {
                assertThat(boards.get(300)).contains("X").isEqualTo(boards.get(299));
            } else if (count > 20 && boards.size() > 1) {
                assertThat(boards.get(boards.size() - 1))
                        .as(command)
                        .contains("X")
                        .isNotEqualTo(boards.get(boards.size() - 2));
            }
        }
        assertThat(counts).contains(0, 1).anyMatch(count -> count > 2000);
    }

    @Test
    void oneSetCoversEveryTypeAndNamesAMistakeInOneOfThem() throws IOException {
        writeCases("text", "all", 1);
        assertThat(commands().stream().map(command -> command.split(" ")[4]).distinct())
                .containsExactlyElementsOf(StudentProgram.TYPES);
        submit("a", new StudentProgram());
        submit("b", FaultyPrograms.applyingTo("text", "Friendly").get("only-8-neighbours"));
        submit("c", FaultyPrograms.withWrongCount(1, false, 6));
        submit("d", FaultyPrograms.applyingTo("text", "Conway").get("edges-wrap"));

        assertThat(Cli.run("check", "--cases", cases(), submissions(), "--json")
                        .json()
                        .getAsJsonArray("results"))
                .extracting(row -> row.getAsJsonObject().get("mistakes").toString())
                .containsExactly("[]", "[\"only-8-neighbours\"]", "[\"wrong-count\"]", "[\"edges-wrap\"]");
    }

    @Test
    void aCourseHasItsOwnSizeAndSymbols() throws IOException {
        Cli.run(
                "cases",
                "--as",
                "text",
                "--cell",
                "Conway,HighLife",
                "--size",
                "12x9",
                "--symbols",
                "Conway=O ,HighLife=H.",
                "--seed",
                1,
                "-o",
                cases());
        Path own = Files.createDirectories(submissions().resolve("a"));
        for (String command : commands().subList(1, commands().size())) {
            assertThat(Files.readString(fileOf(command, ".init"))).startsWith("9 12\n");
            String output = outputOf(new StudentProgram(), command)
                    .replace('+', 'O')
                    .replace('-', ' ')
                    .replace('*', 'H')
                    .replace('~', '.');
            assertThat(fileOf(command, ".out")).hasContent(output);
            Files.writeString(own.resolve(fileOf(command, ".out").getFileName()), output);
        }
        assertThat(Cli.run("check", "--cases", cases(), submissions()).status()).isZero();

        Path small = folder.resolve("small");
        Cli.run("cases", "--as", "life1", "--largest", "20x15", "--seed", 1, "-o", small);
        assertThat(Files.readString(small.resolve("commands.txt")))
                .contains(" 20 15 ", " 20 1 ", " 1 15 ")
                .doesNotContain(" 78 ", " 70 ");
    }

    @Test
    void anAddedCaseMayNameABundledPatternAndAnEditedOutputIsRefused() throws IOException {
        Path right = Path.of("src/test/resources/cases/classic/life2-traffic-7-5-3.out");
        Files.createDirectories(cases());
        Files.writeString(cases().resolve("commands.txt"), "life2 traffic 7 5 0\nlife2 traffic 7 5 3\n");
        Files.copy(right, Files.createDirectories(submissions().resolve("a")).resolve("traffic-2.out"));
        assertThat(Cli.run("check", "--cases", cases(), submissions()).out())
                .contains("a: 1 of 2 right; missing: traffic.out\n");

        Files.writeString(
                cases().resolve("traffic-2.out"), Files.readString(right).replace('3', '4'));
        Cli.Result edited = Cli.run("check", "--cases", cases(), submissions());
        assertThat(edited.out()).isEmpty();
        assertThat(edited.err())
                .contains("line 2: traffic-2.out is not what this line prints", "first at generation 3");
    }

    @Test
    void aSetFromTheFirstReleaseIsStillRead() {
        Path old = Path.of("src/test/resources/marking/first-release");
        assertThat(Cli.run("check", "--cases", old, old).out()).endsWith(": 3 of 3 right\n");
    }

    @Test
    void theExampleHasTheClassicInputFiles() {
        for (String name : List.of("block", "beehive", "traffic", "glider", "methusalah")) {
            assertThat(Path.of("../example/patterns", name))
                    .hasSameTextualContentAs(Path.of("src/test/resources/cases/classic", name));
        }
    }

    @Test
    void aBoardTooSmallToShowEveryMistakeGetsASetAndAWarning() {
        Cli.Result result = Cli.run("cases", "--as", "life2", "--size", "1x1", "--seed", 1, "-o", cases());
        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("no Conway case was found that shows", "go untested");
    }
}
