package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.viewer.Programs.require;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Thirty made-up students, in three languages, marked with one command. */
@EnabledOnOs(OS.LINUX)
class MarkClassTest {
    private static final Path SOURCES = Path.of("src/test/resources/marking");
    private static final String BOUNDS = "if (r < 0 || c < 0 || r >= height || c >= width) return 0;";
    private static final String LIVES = "int lives = n == 3 || (n == 2 && lived[r][c] > 0);";
    private static final String NEXT = "next[r][c] = lives ? lived[r][c] + 1 : 0;";

    @TempDir
    Path folder;

    /** For each student, the verdicts other than "right" and then the mistakes. */
    private final Map<String, String> expected = new TreeMap<>();

    /** Hands in a file, with each of some texts replaced by the one after it. */
    private void handIn(String student, String outcome, Path source, String name, String... edits) throws IOException {
        String text = Files.readString(source);
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(text).contains(edits[i]);
            text = text.replace(edits[i], edits[i + 1]);
        }
        Files.writeString(
                Files.createDirectories(folder.resolve("class").resolve(student))
                        .resolve(name),
                text);
        expected.put(student, outcome);
    }

    private void inC(String student, String outcome, String... edits) throws IOException {
        handIn(student, outcome, SOURCES.resolve("life.c"), "life.c", edits);
    }

    private void wrongInC(String mistake, String... edits) throws IOException {
        inC(mistake, "[wrong cells][" + mistake + "]", edits);
    }

    private void inJava(String student, String outcome, String... edits) throws IOException {
        handIn(student, outcome, Path.of("../example/src/classic/Life2.java"), "Life2.java");
        handIn(student, outcome, Path.of("../example/src/classic/Board.java"), "Board.java", edits);
    }

    private void handInMistakes() throws IOException {
        wrongInC("edges-wrap", BOUNDS, "r = (r + height) % height, c = (c + width) % width;");
        wrongInC("clamped-indices", BOUNDS, "r += (r < 0) - (r == height), c += (c < 0) - (c == width);");
        wrongInC("edge-test-off-by-one", BOUNDS, "if (!(r > 0 && c > 0 && r < height && c < width)) return 0;");
        wrongInC("edge-cells-dead", NEXT, "lives &= r > 0 && c > 0 && r < height - 1 && c < width - 1;" + NEXT);
        wrongInC(
                "cells-beyond-the-board",
                "r >= height || c >= width",
                "r >= 50 || c >= 78",
                "r < height;",
                "r < 50;",
                "c < width;",
                "c < 78;");
        wrongInC("updates-in-place", NEXT, "lived[r][c] = " + NEXT);
        wrongInC("counts-itself", "if (dr || dc)", "");
        wrongInC("rows-and-columns-swapped", "&row, &column", "&column, &row");
        wrongInC(
                "width-and-height-swapped",
                "[50][80]",
                "[80][80]",
                "width = atoi(argv[2]), height",
                "height = atoi(argv[2]), width");
        wrongInC("coordinates-from-1", "if (row >= 0 &&", "if (row--, column--, row >= 0 &&");
        wrongInC("ages-from-1", "lived[y][x] - 1", "lived[y][x] ? lived[y][x] : -1");
        wrongInC(
                "ages-not-reset",
                NEXT,
                "int was = lived[r][c]; next[r][c] = lives ? abs(was) + (was >= 0) : -abs(was);");
        wrongInC("x-at-wrong-age", "age < 10", "age <= 10");
        wrongInC("ages-summed", "return lived[r][c] > 0;", "return lived[r][c];");
        wrongInC("no-overcrowding", "n == 2 &&", "n >= 2 &&");
        wrongInC("wrong-count", LIVES, LIVES + "lives |= n == 6 && !lived[r][c];");
        inC(
                "one-generation-too-many",
                "[wrong length][one-generation-too-many]",
                "g <= generations",
                "g <= generations + 1");
        inC(
                "one-generation-too-few",
                "[no boards, wrong length][one-generation-too-few]",
                "g <= generations",
                "g < generations");
        inJava("life1-output", "[wrong cells][life1-output]", "showAges && ", "false && ");
        handIn("negative-index-wraps", "[wrong cells][negative-index-wraps]", SOURCES.resolve("indexed.py"), "life.py");
    }

    @Test
    void everyVerdictIsRight() throws IOException {
        require("cc");
        require("python3");
        require("javac");
        require("bwrap");
        inC("right in C", "[][]");
        inJava("right in Java", "[][]");
        handIn("right in Python", "[][]", SOURCES.resolve("life.py"), "life.py");
        handInMistakes();
        inC("layout", "[wrong layout][]", "Finished", "Done");
        inC("an endless loop", "[timed out][]", "show();", "for (;;) {}");
        inC("flood", "[endless][]", "g <= generations", "1");
        inC("crash", "[crashed][]", "step();", "if (height == 50) *(volatile int *) 0 = 1; step();");
        handIn("prompt", "[crashed][]", SOURCES.resolve("life.py"), "life.py", "sys.argv[1]", "input('File name? ')");
        inJava("compile error", "[did not build][]", "lived = next;", "lived = next");
        Files.createDirectory(folder.resolve("class/empty"));
        expected.put("empty", "[missing][]");
        Cli.run("cases", "--as", "life2", "--seed", 7, "-o", folder.resolve("cases"));

        Cli.Result result = Cli.run(
                "mark",
                folder.resolve("cases"),
                folder.resolve("class"),
                "--timeout",
                4,
                "--json",
                "--build",
                "if [ -f life.c ]; then cc -o life life.c; elif [ -f Life2.java ]; then javac -J-XX:TieredStopAtLevel=1 *.java; fi",
                "--run",
                "if [ -f life ]; then run=./life; elif [ -f life.py ]; then run='python3 -S life.py'; else run='java -XX:TieredStopAtLevel=1 Life2'; fi; $run");

        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isOne();
        Map<String, String> found = new TreeMap<>();
        Map<String, String> outputs = new HashMap<>();
        for (JsonElement element : result.json().getAsJsonArray("results")) {
            JsonObject row = element.getAsJsonObject();
            String outcome = Cli.outcomeOf(row);
            assertThat(row.get("right").getAsBoolean()).isEqualTo(outcome.startsWith("[]"));
            found.put(row.get("student").getAsString(), outcome);
            outputs.put(row.get("student").getAsString(), row.get("outputs").toString());
        }
        assertThat(found).hasSize(30);
        expected.forEach((student, outcome) -> assertThat(found.get(student))
                .as("%s: %s", student, outputs.get(student))
                .isEqualTo(outcome));
        assertThat(outputs.get("compile error")).contains("Board.java", "';' expected");
        assertThat(outputs.get("crash")).contains("a segmentation fault");
        assertThat(outputs.get("prompt")).contains("typed input", "EOFError");
    }
}
