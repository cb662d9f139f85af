package org.lifeform.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.marking.cases.TestSet;

/** Test sets and handouts for a teacher's own exercise, with outputs that are saved rather than run. */
class OwnExerciseTest {
    private static final String WRAPPED = "edges = \"wrap\"\nprint = \"last\"\nrows = [3, 16]\ncolumns = [3, 16]\n";

    @TempDir
    Path folder;

    /** Life on a board that wraps, sharing no code with the product. Its subclasses each make one mistake. */
    private static class Wrapping {
        char[][] board = {};

        boolean isAlive(int row, int column) {
            return board[Math.floorMod(row, board.length)][Math.floorMod(column, board[0].length)] == '#';
        }

        boolean isNeighbour(int down, int right) {
            return down != 0 || right != 0;
        }

        boolean lives(boolean alive, int count) {
            return count == 3 || (alive && count == 2);
        }

        int steps(int asked) {
            return asked;
        }

        String run(List<String> input, int generations) {
            board = input.stream().skip(1).map(String::toCharArray).toArray(char[][]::new);
            for (int step = 0; step < steps(generations); step++) {
                char[][] next = new char[board.length][board[0].length];
                for (int cell = 0; cell < board.length * board[0].length; cell++) {
                    int row = cell / board[0].length;
                    int column = cell % board[0].length;
                    int count = 0;
                    for (int near = 0; near < 9; near++) {
                        count += isNeighbour(near / 3 - 1, near % 3 - 1)
                                        && isAlive(row + near / 3 - 1, column + near % 3 - 1)
                                ? 1
                                : 0;
                    }
                    next[row][column] = lives(board[row][column] == '#', count) ? '#' : '.';
                }
                board = next;
            }
            StringBuilder out = new StringBuilder();
            for (char[] row : board) {
                out.append(row).append('\n');
            }
            return out.toString();
        }
    }

    private Path cases() {
        return folder.resolve("cases");
    }

    private Cli.Result makeSet(String exercise) throws IOException {
        Path file = Files.writeString(folder.resolve("ours.toml"), exercise);
        return Cli.run("cases", "--exercise", file, "--seed", 5, "-o", cases());
    }

    @Test
    void aCaseWithOneRowIsDescribedInTheSingular() throws IOException {
        makeSet("rows = 1\ncolumns = 5\ngenerations = 1\n");
        assertThat(TestSet.read(cases(), null, false, warning -> {})
                        .cases()
                        .get(0)
                        .title())
                .isEqualTo("case1 (1 row, 5 columns, 1 generation)");
    }

    /** The words of each case's line: "exercise", its pattern, its width, its height and its generations. */
    private List<String[]> lines() throws IOException {
        return Files.readAllLines(cases().resolve("commands.txt")).stream()
                .map(line -> line.split(" "))
                .toList();
    }

    private void submit(String student, Wrapping program, UnaryOperator<String> layout) throws IOException {
        for (String[] words : lines()) {
            String output = program.run(
                    Files.readAllLines(cases().resolve(words[1].replace(".rle", ".in"))), Integer.parseInt(words[4]));
            Archives.write(
                    folder.resolve("class").resolve(student),
                    Map.of(words[1].replace(".rle", ".out"), layout.apply(output)));
        }
    }

    private void submit(String student, Wrapping program) throws IOException {
        submit(student, program, output -> output);
    }

    private Map<String, JsonObject> check() {
        Map<String, JsonObject> rows = new TreeMap<>();
        for (JsonElement row : Cli.run("check", "--cases", cases(), folder.resolve("class"), "--json")
                .json()
                .getAsJsonArray("results")) {
            rows.put(row.getAsJsonObject().get("student").getAsString(), row.getAsJsonObject());
        }
        return rows;
    }

    private static Wrapping withWrongCount(boolean live, int wrongCount) {
        return new Wrapping() {
            @Override
            boolean lives(boolean alive, int count) {
                return super.lives(alive, count) != (alive == live && count == wrongCount);
            }
        };
    }

    private void submitMistakes() throws IOException {
        submit("edges-do-not-wrap", new Wrapping() {
            @Override
            boolean isAlive(int row, int column) {
                return row >= 0
                        && column >= 0
                        && row < board.length
                        && column < board[0].length
                        && super.isAlive(row, column);
            }
        });
        submit("some-edges-do-not-wrap", new Wrapping() {
            @Override
            boolean isAlive(int row, int column) {
                return row >= 0 && column >= 0 && super.isAlive(row, column);
            }
        });
        submit("only-diagonal-neighbours", new Wrapping() {
            @Override
            boolean isNeighbour(int down, int right) {
                return !(down == 0 || right == 0);
            }
        });
        submit("one-generation-too-few", new Wrapping() {
            @Override
            int steps(int asked) {
                return asked - 1;
            }
        });
        submit("wrong-symbols", new Wrapping(), output -> output.replace('#', '*'));
        submit("never-steps", new Wrapping() {
            @Override
            int steps(int asked) {
                return 0;
            }
        });
    }

    @Test
    void mistakesAreNamedRelativeToTheExerciseAndNearlyRightProgramsEarnMore() throws IOException {
        assertThat(makeSet(WRAPPED).err()).isEmpty();
        submitMistakes();
        Map<String, JsonObject> rows = check();
        rows.forEach((student, row) -> {
            assertThat(row.get("mistakes").toString()).isEqualTo("[\"" + student + "\"]");
            double score = row.get("score").getAsDouble();
            assertThat(student.equals("never-steps") ? score == 0 : score >= 50 && score < 100)
                    .as("%s scores %s", student, score)
                    .isTrue();
        });
        assertThat(Cli.run("check", "--cases", cases(), folder.resolve("class/edges-do-not-wrap"))
                        .out())
                .contains(
                        "Before",
                        "among its neighbours",
                        "Beyond each edge lies the opposite edge",
                        "Arguments: 1\nStandard input:\n")
                .doesNotContain("every cell is dead");
    }

    @Test
    void everyWrongCountFailsThoughOnlyTheLastBoardIsSeen() throws IOException {
        makeSet(WRAPPED);
        for (int count = 0; count <= 8; count++) {
            submit("live " + count, withWrongCount(true, count));
            submit("dead " + count, withWrongCount(false, count));
        }
        assertThat(check().values())
                .hasSize(18)
                .allSatisfy(row -> assertThat(row.get("mistakes").toString()).isEqualTo("[\"wrong-count\"]"));
    }

    @Test
    void withoutAStatedLayoutOnlyTheCellsAreMarked() throws IOException {
        makeSet(WRAPPED);
        Map<String, UnaryOperator<String>> layouts = Map.of(
                "plain", output -> output,
                "no last line end", String::strip,
                "prompts", output -> "Rows and columns? Enter the board: " + output,
                "headed", output -> "Result\n=========\n\n" + output + "=========\nBye.\n",
                "spaced", output -> output.replaceAll("[#.]", "$0 "),
                "framed", output -> output.replaceAll(".+", "|$0|"),
                "lists", output -> output.replaceAll("[#.]", "'$0', ").replaceAll("(.+), \n", "[$1]\n"));
        for (Map.Entry<String, UnaryOperator<String>> layout : layouts.entrySet()) {
            submit("right " + layout.getKey(), new Wrapping(), layout.getValue());
            submit("wrong " + layout.getKey(), withWrongCount(false, 6), layout.getValue());
        }
        submit("wrong twice", new Wrapping(), output -> output + "\n" + output);
        submit(
                "wrong extra row",
                new Wrapping(),
                output -> output + output.lines().findFirst().orElseThrow() + "\n");
        check().forEach((student, row) ->
                assertThat(row.get("right").getAsBoolean()).as("%s", row).isEqualTo(student.startsWith("right")));
    }

    @Test
    void aStatedLayoutIsMarked() throws IOException {
        makeSet(WRAPPED + "between = \",\"\noutput = \"After {generation}:\\n{picture}\"\ngenerations = 7\n");
        UnaryOperator<String> commas = output -> output.replaceAll("([#.])(?=[#.])", "$1,");
        Wrapping reader = new Wrapping() {
            @Override
            String run(List<String> input, int generations) {
                return super.run(
                        input.stream().map(line -> line.replace(",", "")).toList(), generations);
            }
        };
        submit("[]", reader, output -> "After 7:\n" + commas.apply(output));
        submit("[heading]", reader, output -> "after 7\n" + commas.apply(output));
        submit("[spacing]", reader, output -> "After 7:\n" + output);
        check().forEach((student, row) -> {
            assertThat(row.getAsJsonArray("outputs")
                            .get(0)
                            .getAsJsonObject()
                            .get("layout")
                            .toString()
                            .replace("\"", ""))
                    .isEqualTo(student);
            assertThat(row.get("score").getAsInt()).isEqualTo(student.equals("[]") ? 100 : 80);
        });
    }

    @Test
    void aSetAsksOnlyForWhatTheExerciseDoes() throws IOException {
        makeSet("input = \"{columns} {rows} {generations}\\n{xy}\"\nrows = [4, 9]\ncolumns = [5, 12]\n");
        assertThat(lines()).hasSizeGreaterThan(10);
        for (String[] words : lines()) {
            List<String> input = Files.readAllLines(cases().resolve(words[1].replace(".rle", ".in")));
            assertThat(input.get(0)).isEqualTo(words[2] + " " + words[3] + " " + words[4]);
            assertThat(Integer.parseInt(words[2])).isBetween(5, 12);
            assertThat(Integer.parseInt(words[3])).isBetween(4, 9);
            assertThat(Integer.parseInt(words[4])).isPositive();
            for (String pair : input.subList(1, input.size())) {
                assertThat(Integer.parseInt(pair.split(" ", -1)[0])).isBetween(0, Integer.parseInt(words[2]) - 1);
                assertThat(Integer.parseInt(pair.split(" ", -1)[1])).isBetween(0, Integer.parseInt(words[3]) - 1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rule = \"B36/S245\"", "rule = \"B2-a/S12\"", "rule = \"/2/3\"\nsymbols = \"#.o\"",
                        "rule = \"WireWorld\"\nsymbols = \"H.tc\"",
                "rule = \"Morphing\"", "like = \"life2\"", "symbols = \"* \"\nbetween = \" \"",
                        "arguments = \"{generations} {matrix}\""
            })
    void anyRuleGetsASetThatItsOwnOutputsPassAndAHandout(String exercise) throws IOException {
        Cli.Result made = makeSet(exercise + "\nrows = [3, 10]\ncolumns = [3, 10]\ngenerations = [1, 13]\n");
        assertThat(made.status()).as(made.err()).isZero();
        assertThat(Cli.run("check", "--cases", cases(), cases()).status()).isZero();
        assertThat(Cli.run("handout", cases(), "-o", folder.resolve("page.html"))
                        .status())
                .isZero();
    }

    @Test
    void likeStartsFromAClassicGameWithoutItsExtremes() throws IOException {
        makeSet("like = \"life2\"\nrows = [3, 10]\ncolumns = [3, 12]\n");
        for (String[] words : lines()) {
            String input = Files.readString(cases().resolve(words[1].replace(".rle", ".in")));
            assertThat(words[4]).isNotEqualTo("0");
            assertThat(cases().resolve(words[1].replace(".rle", ".out")))
                    .hasContent(
                            new StudentProgram().run("life2 in " + words[2] + " " + words[3] + " " + words[4], input));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        print = "last"/egdes = "wrap" | 2 | Did you mean edges?
        /edges = "torus" | 2 | expected edges to be "dead" or "wrap"
        edges = wrap | 1 | expected text in double quotes
        edges = \u201cwrap\u201d | 1 | expected straight quotes
        # ours/symbols = "#" | 2 | give two
        rule = "Conwy" | 1 | Conway
        rule = "B03S23" | 1 | B0
        input = '''/{rows} {cols}/{picture}/''' | 2 | unknown placeholder {cols}
        input = '''/{rows} {columns/{picture}/''' | 2 | expected a brace on each side
        input = "{count} {pairs}" | 1 | no other placeholder
        /input = "{rows} {columns} {generations}" | 2 | expected {picture}, {pairs}, {xy} or {matrix}
        input = "{generations}\\n{pairs}" | 1 | not told the board's size
        input = "{picture}" | 1 | not told how many generations
        rows = [9, 3] | 1 | the least and the most
        rows = 100000/columns = 100000 | 1 | limit
        print = 1 | 1 | text in double quotes
        output = "{pairs}" | 1 | unknown placeholder {pairs}
        edges = "wrap"/edges = "dead" | 2 | not valid TOML
        """)
    void aMistakeIsRefusedWithItsLineAndWhatWasExpected(String lines, int line, String expected) throws IOException {
        Cli.Result result = makeSet(lines.replace('/', '\n'));
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("ours.toml, line " + line + ": ", expected);
        assertThat(cases()).doesNotExist();
    }

    @Test
    void aFileSavedByWindowsGivesTheSameSet() throws IOException {
        String exercise = "rows = 5\ncolumns = 5\ninput = \"\"\"\n{generations}\n{picture}\n\"\"\"\n";
        makeSet(exercise);
        Path saved = Files.write(
                folder.resolve("saved.toml"), ("\ufeff" + exercise.replace("\n", "\r\n")).getBytes(UTF_16LE));
        // Nothing is written, and the status is 1, if any file would differ.
        assertThat(Cli.run("cases", "--exercise", saved, "--seed", 5, "-o", cases())
                        .status())
                .isZero();
    }

    @Test
    void theHandoutStatesTheExerciseAndGivesNoCaseAway() throws IOException {
        makeSet(WRAPPED + "rule = \"HighLife\"\nsymbols = \"<&\"\n");
        Path page = folder.resolve("page.html");
        Cli.run("handout", cases(), "--title", "<b>Life", "-o", page);
        String html = Files.readString(page);
        assertThat(html)
                .contains(
                        "&lt;b&gt;Life",
                        "The edges wrap",
                        "stays alive if it has <b>2 or 3</b>",
                        "comes alive if it has <b>3 or 6</b>")
                .contains(
                        "<code>&lt;</code> for a live cell and <code>&amp;</code> for a dead one",
                        "only the last generation")
                .contains("3 to 16 rows", ">Generation 4</text>")
                .doesNotContain("<b>Life");
        List<String> inputs = new ArrayList<>();
        for (String[] words : lines()) {
            inputs.add(Files.readString(cases().resolve(words[1].replace(".rle", ".in")))
                    .strip());
        }
        assertThat(html.replace("&lt;", "<").replace("&amp;", "&")).doesNotContain(inputs);
    }
}
