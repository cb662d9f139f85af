package org.lifeform.cli;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String CELLS = "0 1\n1 2\n2 0\n2 1\n2 2\n3 7\n4 7\n5 7\n5 3\n5 4\n4 4\n";
    private static final String COUNTED = "11\n" + CELLS;
    private static final String LIFE2 = new StudentProgram().run("life2 in 8 6 5", COUNTED);
    private static final String TEXT = new StudentProgram().run("life play in --cell Conway -g 5", "6 8\n" + CELLS);

    @TempDir
    Path folder;

    private Path input;

    @BeforeEach
    void writeInput() throws IOException {
        input = Files.writeString(folder.resolve("in.txt"), COUNTED);
    }

    private Cli.Result check(String assignment, byte[] output, Object... more) {
        return Cli.runWithInput(
                output, "check", "--as", assignment, "--pattern", input, "--size", "8x6", "-g", 5, more);
    }

    private JsonObject result(String assignment, String output, Object... more) {
        return check(assignment, output.getBytes(UTF_8), "-", "--json", more)
                .json()
                .getAsJsonArray("results")
                .get(0)
                .getAsJsonObject();
    }

    private void assertOnlyLayoutError(String assignment, String output, String kind) {
        JsonObject result = result(assignment, output);
        assertThat(result.get("verdict").getAsString()).as(output).isEqualTo("wrong layout");
        assertThat(result.get("layout").toString()).as(output).isEqualTo("[\"" + kind + "\"]");
        assertThat(result(assignment, output, "--boards-only").get("right").getAsBoolean())
                .as(output)
                .isTrue();
    }

    @Test
    void wideTextWithNoMarkIsNamed() {
        assertThat(check("life2", LIFE2.getBytes(UTF_16LE), "-").out()).contains("without a byte-order mark");
    }

    @Test
    void aRightOutputPassesHoweverWindowsSavedIt() {
        String crlf = LIFE2.replace("\n", "\r\n");
        for (byte[] saved : List.of(
                LIFE2.getBytes(UTF_8),
                crlf.getBytes(UTF_8),
                ("\ufeff" + crlf).getBytes(UTF_8),
                ("\ufeff" + crlf).getBytes(UTF_16LE),
                ("\ufeff" + crlf).getBytes(UTF_16BE),
                LIFE2.replace("\n", "\r\r\n").getBytes(UTF_8))) {
            Cli.Result result = check("life2", saved, "-");
            assertThat(result.out())
                    .startsWith("Input: the file " + input + " (11 live")
                    .endsWith(": right\n");
            assertThat(result.status()).isZero();
        }
    }

    @Test
    void theReportShowsBothBoardsAndExplainsACell() {
        StudentProgram program = FaultyPrograms.applyingTo("life1", "Conway").get("counts-itself");
        String output = program.run("life1 traffic 7 5 3", "3 2 1 2 2 2 3");
        Cli.Result result = Cli.runWithInput(
                output, "check", "--as", "life1", "--pattern", "traffic", "--size", "7x5", "-g", 3, "-");
        assertThat(result.status()).isOne();
        assertThat(result.out()).isEqualTo("""
                Input: the built-in pattern traffic (3 live Conway cells on a board 7 wide and 5 high), \
                run as life1 to generation 3.
                standard input: wrong cells: first at generation 1

                Generation 1 has 2 wrong cells, marked ! (rows and columns are numbered from 0):

                     Before     Right      Yours      Wrong
                      0123456    0123456    0123456    0123456
                   0 |       |  |       |  |       |  |       |
                   1 |       |  |  X    |  |  X    |  |       |
                   2 | XXX   |  |  X    |  | XXX   |  | ! !   |
                   3 |       |  |  X    |  |  X    |  |       |
                   4 |       |  |       |  |       |  |       |

                Row 2, column 1 is "X" but should be a space.
                  Here it is in generation 0, in brackets, among its neighbours:
                         0  1  2
                      1
                      2    [X] X
                      3
                  From generation 0: Live Conway cell with 1 live neighbour: dies.

                Likely mistake: counting the cell itself. A program with that mistake prints exactly these boards.
                  A cell is not its own neighbour: leave out the middle of the square.
                """);
    }

    @Test
    void eachMistakeIsNamedFromOneOutput() {
        for (Map.Entry<String, StudentProgram> program :
                FaultyPrograms.applyingTo("life2", "Conway").entrySet()) {
            if (!program.getKey().equals("wrong-count")) {
                JsonObject result = result("life2", program.getValue().run("life2 in 8 6 5", COUNTED));
                assertThat(result.get("mistakes").toString()).isEqualTo("[\"" + program.getKey() + "\"]");
                assertThat(result.get("layout").toString()).isEqualTo("[]");
            }
        }
        String output = FaultyPrograms.withWrongCount(0, true, 1).run("life2 in 8 6 5", COUNTED);
        assertThat(check("life2", output.getBytes(UTF_8), "-").out())
                .contains("A live Conway cell with 1 live neighbour is alive next, but should be dead.");
    }

    @Test
    void twoMistakesAreNamedTogether() {
        String output =
                FaultyPrograms.applyingTo("life2", "Conway").get("edges-wrap").run("life2 in 8 6 4", COUNTED);
        assertThat(result("life2", output).get("mistakes").toString())
                .isEqualTo("[\"edges-wrap\",\"one-generation-too-few\"]");
    }

    @Test
    void aMistakeThatOnlyStartsOutRightIsNotNamed() {
        String wrapping =
                FaultyPrograms.applyingTo("life2", "Conway").get("edges-wrap").run("life2 in 8 6 5", COUNTED);
        int lastDeadCell = wrapping.lastIndexOf(' ');
        String spoilt = wrapping.substring(0, lastDeadCell) + "7" + wrapping.substring(lastDeadCell + 1);
        assertThat(check("life2", spoilt.getBytes(UTF_8), "-").out())
                .contains("does not point to any one of the known mistakes")
                .doesNotContain("wrap");
    }

    @Test
    void aBoardThatMerelyDiesNamesNoMistake() {
        StudentProgram program = FaultyPrograms.applyingTo("life1", "Conway").get("only-diagonal-neighbours");
        String output = program.run("life1 traffic 7 5 3", "3 2 1 2 2 2 3");
        assertThat(Cli.runWithInput(
                                output, "check", "--as", "life1", "--pattern", "traffic", "--size", "7x5", "-g", 3, "-")
                        .out())
                .contains("wrong cells")
                .doesNotContain("Likely mistake");
    }

    @Test
    void aWrongStartSuggestsAnotherInput() {
        String other = new StudentProgram().run("life2 in 8 6 5", "3 2 1 2 2 2 3");
        assertThat(check("life2", other.getBytes(UTF_8), "-").out()).contains("generation 0", "a different input file");
    }

    @Test
    void layoutErrorsAreToldFromWrongCells() {
        assertOnlyLayoutError("life2", LIFE2.replace('*', '+'), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace("*--------*", "*------*"), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace('|', '*'), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace("|", ""), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace("|", "").replaceAll(" +\n", "\n"), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace("|\n", "\n"), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace("*--------*\n", ""), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace("*--------*\n", "").replace("|", ""), "frame");
        assertOnlyLayoutError("life2", LIFE2.replace("\n\n\n", "\n\n"), "blank-lines");
        assertOnlyLayoutError("life2", LIFE2.replace("\n\n\n", "\n"), "blank-lines");
        assertOnlyLayoutError("life2", LIFE2 + "\n", "blank-lines");
        assertOnlyLayoutError("life2", LIFE2.replace("\nFinished\n", ""), "missing-finished");
        assertOnlyLayoutError("life2", LIFE2.replace("Finished\n", ""), "missing-finished");
        assertOnlyLayoutError("life2", LIFE2.replace("Finished", "finished!"), "missing-finished");
        assertOnlyLayoutError("life2", LIFE2.replace("|\n", "| \n"), "trailing-spaces");
        assertOnlyLayoutError("life2", "Welcome to Life\n" + LIFE2, "extra-text");
        assertOnlyLayoutError("life2", "\u001b[H\u001b[2J" + LIFE2, "terminal-codes");
        assertOnlyLayoutError("life2", LIFE2.strip(), "last-line-end");
        assertOnlyLayoutError("text", TEXT.replace("Generation = ", "Gen "), "heading");
        assertOnlyLayoutError("text", TEXT + "\n\n", "blank-lines");
        assertOnlyLayoutError("text", TEXT.replaceAll("Gen.*\n", ""), "heading");
        assertOnlyLayoutError("text", TEXT.replace("\n\n", "\n"), "blank-lines");
        assertOnlyLayoutError("text", TEXT.replace("\n", "  \n"), "trailing-spaces");
        assertOnlyLayoutError("text", TEXT.replaceAll("([-+])(?=[-+])", "$1 "), "spacing");
    }

    @Test
    void aCourseMayHaveItsOwnSymbolsAndItsOwnLinesBetweenBoards() {
        String own = TEXT.replace('+', 'O').replace('-', '.');
        assertThat(result("text", own, "--symbols", "O.").get("right").getAsBoolean())
                .isTrue();
        assertThat(check("text", own.getBytes(UTF_8), "-").out()).contains("give --symbols");
        for (String between :
                List.of("", "--------\n", "------------\n", "========\n", "Step 1\n\n", "\n--------\n\n", "7\n")) {
            String output = TEXT.replaceAll("\n?Gen.*\n", "\n" + between).replace("\n\n" + between, "\n" + between);
            assertThat(result("text", output, "--boards-only").get("right").getAsBoolean())
                    .as(output)
                    .isTrue();
            String spoilt =
                    output.substring(0, output.lastIndexOf('+')) + "-" + output.substring(output.lastIndexOf('+') + 1);
            assertThat(result("text", spoilt, "--boards-only")
                            .get("firstWrongGeneration")
                            .getAsInt())
                    .as(spoilt)
                    .isEqualTo(5);
        }
    }

    @Test
    void anyFileGetsAVerdictAndTheRestAreStillChecked() throws IOException {
        byte[] noise = new byte[5000];
        new Random(1).nextBytes(noise);
        Cli.Result result = check(
                "life2",
                new byte[0],
                Files.write(folder.resolve("a"), new byte[0]),
                Files.write(folder.resolve("b"), noise),
                Files.writeString(folder.resolve("c"), LIFE2.repeat(3000)),
                folder.resolve("d"),
                Files.createDirectory(folder.resolve("e")),
                Files.writeString(folder.resolve("f"), "Exception in thread \"main\"\u0007\n"),
                Files.writeString(folder.resolve("g"), LIFE2));
        assertThat(result.status()).isOne();
        assertThat(result.err()).isEmpty();
        assertThat(result.out())
                .contains(
                        "a: empty",
                        "b: binary",
                        "c: endless",
                        "d: missing",
                        "e: unreadable",
                        "f: no boards",
                        "g: right")
                .endsWith("1 of 7 are all right.\n")
                .doesNotContain("\u0007");
    }

    @Test
    void aFileNameNeverBecomesAFormula() {
        String csv = check(
                        "life2",
                        new byte[0],
                        "--csv",
                        "--",
                        "=1+1",
                        "+1",
                        "-1",
                        "@a",
                        " =a",
                        "\t=a",
                        "a;=b",
                        "a,\"b\"\n=c")
                .out();
        assertThat(csv.lines().skip(1).map(line -> line.replace(",missing,,,", "")))
                .containsExactly(
                        "\"'=1+1\"",
                        "\"'+1\"",
                        "\"'-1\"",
                        "\"'@a\"",
                        "\"' =a\"",
                        "\"' =a\"",
                        "\"a;'=b\"",
                        "\"a,\"\"b\"\"\\x0a=c\"");
    }

    @Test
    void wrongUsageIsNotAFailedCheck() {
        assertThat(Cli.run("check", "--as", "life1", "out").status()).isEqualTo(2);
        assertThat(check("life1", new byte[0], "--cell", "Amoeba", "-").status())
                .isEqualTo(2);
        assertThat(check("life1", new byte[0], "-", "-").status()).isEqualTo(2);
        assertThat(Cli.run("check", "--as", "life1", "--pattern", input, "-g", 1, "-")
                        .err())
                .contains("add --size");
        assertThat(Cli.run("check", "--as", "life1", "--pattern", input, "--size", "70x40", "-g", "1e9", "-")
                        .err())
                .contains("limit");
    }

    @Test
    void aTextInterfaceMayEndItsLastBoardWithABlankLine() {
        assertThat(result("text", TEXT + "\n").get("verdict").getAsString()).isEqualTo("right");
    }

    @Test
    void aWrongPopulationIsNotLayout() {
        JsonObject result = result("text", TEXT.replace("Population = 11", "Population = 12"));
        assertThat(result.get("summary").getAsString())
                .isEqualTo("wrong population: every cell is right, but generation 0 has 11 alive, not \"12\"");
        assertThat(result.get("layout").toString()).isEqualTo("[]");
        assertThat(result("text", TEXT.replace("Population = 11", "population: 0"))
                        .get("layout")
                        .toString())
                .isEqualTo("[\"heading\"]");
    }

    @Test
    void theOtherGamesOutputIsToldSo() {
        String life1 = new StudentProgram().run("life1 in 8 6 5", COUNTED);
        assertThat(check("life2", life1.getBytes(UTF_8), "-").out())
                .contains("This is what life1 prints, but it was checked as life2");
        assertThat(check("life1", LIFE2.getBytes(UTF_8), "-").out())
                .contains("This is what life2 prints")
                .doesNotContain("--symbols");
    }
}
