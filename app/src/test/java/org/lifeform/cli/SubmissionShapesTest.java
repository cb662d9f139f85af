package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.cli.Archives.zip;
import static org.lifeform.viewer.Programs.require;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding the students in an export, and the program in a student's work. The set's one case is a blinker's step. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class SubmissionShapesTest {
    private static final String RIGHT = "printf '010\\n010\\n010\\n'";
    private static final Path FUNCTION = Path.of("../example/exercises/function");

    @TempDir
    Path folder;

    @BeforeEach
    void writeSet() throws IOException {
        Archives.write(
                folder.resolve("cases"),
                Map.of(
                        "exercise.toml", Files.readString(FUNCTION.resolve("exercise.toml")),
                        "row.rle", "x = 3, y = 3\n$3o!",
                        "commands.txt", "exercise row.rle 3 3 1\n"));
    }

    private Cli.Result mark(Map<String, ?> files, Object... options) throws IOException {
        Path export = Files.write(folder.resolve("export.zip"), zip(files));
        return Cli.run("mark", folder.resolve("cases"), export, "--unconfined", options);
    }

    /** Each row's name, ID, score and notes. */
    private static List<String> rows(Cli.Result result) {
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return result.json().getAsJsonArray("results").asList().stream()
                .map(row -> Stream.of("student", "id", "score", "notes")
                        .map(key -> row.getAsJsonObject().get(key).toString())
                        .toList()
                        .toString()
                        .replaceAll("[\"\\[\\]]|, \\[]", ""))
                .toList();
    }

    private static Map<String, String> allRight(String names) {
        Map<String, String> files = new HashMap<>();
        Stream.of(names.split(" *; *"))
                .forEach(name -> files.put(name, name.matches("(?i).*\\.sh.*") ? RIGHT : "text"));
        return files;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A B_7_assignsubmission_file_life.sh; A B_7_assignsubmission_onlinetext_onlinetext.html; A B_8_assignsubmission_file_life.sh | A B, 7, 100; A B, 8, 100
        Zo\u00eb_7_assignsubmission_file_/life.sh; Text_8_assignsubmission_onlinetext_/a.html | Text, 8, 0, no program was handed in; Zo\u00eb, 7, 100
        a_1_5_life.sh; b_2_text.html; LATE_anon_x7Tq2_6_life.sh | a, 1, 100; anon_x7Tq2, anon_x7Tq2, 100, late; b, 2, 0, no program was handed in
        a_1_5_life.sh; by hand/life.sh | a, 1, 100; by hand, , 100
        wrapper/again/a_1_5_life.sh; wrapper/again/b_2_6_life.sh | a, 1, 100; b, 2, 100
        HW_1_a_b_attempt_2026-10-01-10-00-00_life.sh; HW_1_c_attempt_2026-10-01-10-00-00_life.sh | a_b, a_b, 100; c, c, 100
        hw-ann-a/life.sh; hw-ann-a/.git/HEAD; hw-bo/src/life.sh | ann-a, ann-a, 100; bo, bo, 100
        bin/life.sh; li/life.sh; wei/life.sh | bin, , 100; li, , 100; wei, , 100
        student-1/life.sh; student-2/life.sh | student-1, , 100; student-2, , 100
        life.sh; glider_10_10_in.txt; notes/todo.txt | export, , 100
        src/life.sh; bin/life.class; README.md | export, , 100
        a/life.sh.txt; b/life (1).sh | a, , 100, life.sh.txt should be named life.sh, and was marked under that name; b, , 100, life (1).sh should be named life.sh, and was marked under that name
        a/game.sh; b/hw\\src\\life.sh | a, , 0, there is no life.sh: the files are game.sh; b, , 100
        """)
    void everyStudentGetsOneRow(String files, String expected) throws IOException {
        assertThat(rows(mark(allRight(files), "--run", "sh life.sh", "--json")))
                .map(row -> row.replace(';', ':'))
                .containsExactly(expected.split("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ann.sh; bo.sh | ann.sh, bo.sh
        all/ann_life.sh; all/bo_life.sh | ann_life.sh, bo_life.sh
        1-2 - Ann A - Oct 1, 2026 - life.sh; 3-4 - Bo B - Oct 1, 2026 - life.sh | Ann A
        ann/life.sh; cy/life.sh; bo.sh | bo.sh
        a_1_5_life.sh; late.sh | late.sh
        monday/ann/life.sh; monday/bo/life.sh; friday/cy/life.sh; friday/di/life.sh | friday, monday
        """)
    void anExportThatCannotBeSplitIsRefusedByName(String files, String named) throws IOException {
        Cli.Result result = mark(allRight(files), "--run", "sh life.sh");
        assertThat(result.status()).isOne();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("export.zip cannot be split into students", named, "--one-student");
    }

    @Test
    void anArchiveThatCannotBeReadCostsOnlyItsOwnStudent() throws IOException {
        ByteArrayOutputStream tarred = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(tarred))) {
            TarArchiveEntry entry = new TarArchiveEntry("hw/life.sh");
            entry.setSize(RIGHT.length());
            tar.putArchiveEntry(entry);
            tar.write(RIGHT.getBytes(StandardCharsets.UTF_8));
            tar.closeArchiveEntry();
        }
        Map<String, ?> files = Map.of(
                "names.zip", zip(Map.of("life.sh", RIGHT, "x".repeat(300) + ".txt", "", "a\0b.txt", "")),
                "rar.rar", "Rar!",
                "tar.tar.gz", tarred.toByteArray(),
                "unknown.zip", zip(98, Map.of("life.sh", RIGHT)));
        assertThat(rows(mark(files, "--run", "sh life.sh", "--json")))
                .map(row -> row.replaceAll("(?<=unpacked|opened).*", ""))
                .containsExactly(
                        "names, , 100",
                        "rar, , 0, rar.rar is a RAR archive, which cannot be opened",
                        "tar, , 100",
                        "unknown, , 0, unknown.zip cannot be unpacked");
    }

    @Test
    void whatAStudentsOwnMachineLeftBehindDoesNoHarm() throws IOException {
        require("make");
        Map<String, ?> files = Map.of(
                "Makefile",
                "life:\n\tcp life.sh life\n",
                "life.sh",
                "#!/bin/sh\r\n" + RIGHT + "\r\n",
                "life",
                HexFormat.of().parseHex("cffaedfe"));
        assertThat(rows(mark(files, "--build", "make", "--run", "./life", "--json")))
                .containsExactly("export, , 100");
    }

    @Test
    void aJavaFunctionIsFoundInAnIdesProjectWhateverItsEncoding() throws IOException {
        require("javac");
        String right = Files.readString(FUNCTION.resolve("java/solution/Life.java"));
        Map<String, ?> files = Map.of(
                "eclipse/Life/src/module-info.java", "module life {}",
                "eclipse/Life/src/edu/life/Life.java",
                        ("package edu.life; // Jos\u00e9\nimport edu.util.Helper;\n"
                                        + right.replace("count == 3", "count == Helper.BORN"))
                                .getBytes(Charset.forName("windows-1252")),
                "eclipse/Life/src/edu/util/Helper.java",
                        "\ufeffpackage edu.util; /* \u00c1 */ public class Helper { public static int BORN = 3; }",
                "eclipse/Life/src/edu/life/LifeTest.java", "package edu.life; import org.junit.Test; class LifeTest {}",
                "eclipse/Life/bin/edu/life/Life.class", "stale",
                "throws/life.java",
                        right.replace("class Life", "class life").replace("Math.max(0, row - 1)", "row - 1"));

        Cli.Result result = mark(
                files,
                "--with",
                FUNCTION.resolve("java/harness"),
                "--build",
                "javac -J-XX:TieredStopAtLevel=1 *.java",
                "--run",
                "java Harness");

        assertThat(result.out())
                .contains(
                        "eclipse: 1 of 1 right\n",
                        "throws: 0 of 1 right; crashed: all; life.java should be named Life.java")
                .contains("ArrayIndexOutOfBoundsException", "Line 18 of Life.java is: for (int c = ");
    }

    @Test
    void oneStudentsFeedbackShowsTheFailingLineAndTheInput() throws IOException {
        require("python3");
        String program = """
            def count(board, r, c):
                print("counting", r, c)
                return board[r + 1][c]

            def step(board):
                return [[count(board, r, c) for c in range(3)] for r in range(3)]
            """;
        assertThat(mark(
                                Map.of("hw/src/life.py", program),
                                "--with",
                                FUNCTION.resolve("python/harness"),
                                "--run",
                                "python3 harness.py")
                        .out())
                .containsSubsequence(
                        "0 of 100 points",
                        "crashed",
                        "File \"life.py\", line 3, in count",
                        "return board[r + 1][c]",
                        "IndexError",
                        "Standard input:\n    1\n    [[0,0,0],[1,1,1],[0,0,0]]\n")
                .doesNotContain("counting");
    }
}
