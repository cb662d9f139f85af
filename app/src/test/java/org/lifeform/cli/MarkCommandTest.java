package org.lifeform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.cli.Archives.zip;
import static org.lifeform.viewer.Programs.java;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Student;
import org.lifeform.marking.Submission;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.report.Gradebook;
import org.lifeform.marking.report.Marks;
import org.lifeform.viewer.Eventually;

/** The students' programs here are shell scripts that run unconfined, and the set has one case. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class MarkCommandTest {
    private static final Path ANSWER =
            Path.of("src/test/resources/cases/classic/life1-traffic-7-5-3.out").toAbsolutePath();
    private static final String RIGHT = "cat '" + ANSWER + "'";

    @TempDir
    Path folder;

    @BeforeEach
    void writeSet() throws IOException {
        write("cases/commands.txt", "life1 traffic 7 5 3\n");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Cli.Result mark(String submissions, String run, Object... more) {
        return Cli.run(
                "mark", folder.resolve("cases"), folder.resolve(submissions), "--unconfined", "--run", run, more);
    }

    @Test
    void aRunGetsItsArgumentsAndItsInputAndNoAnswer() throws IOException {
        Files.copy(ANSWER, folder.resolve("cases/traffic.out"));
        write("class/a/run", "{ echo \"$@\"; ls; cat \"$1\" -; } >'" + folder.resolve("seen") + "'");
        Files.copy(ANSWER, folder.resolve("class/a/traffic.out"));
        Files.createSymbolicLink(folder.resolve("class/a/link"), Path.of("../../cases"));

        mark("class", "sh run", "--build", "touch built");
        assertThat(folder.resolve("seen")).hasContent("traffic 7 5 3\nbuilt\nrun\ntraffic\n3\n2 1\n2 2\n2 3\n");
        assertThat(folder.resolve("class/a/built")).doesNotExist();

        write("cases/commands.txt", "life play block --cell amoeba -g 2 --size 5x4 --ui text\n");
        mark("class", "sh run");
        assertThat(folder.resolve("seen"))
                .content()
                .startsWith("block --cell amoeba -g 2 --size 5x4 --ui text\n")
                .contains("\n4 5\n");
        mark("class", "sh run {file} {type} {generations} {height} {width}");
        assertThat(folder.resolve("seen")).content().startsWith("block Amoeba 2 4 5\n");
    }

    @Test
    void takesZipsAsCourseSitesExportThem() throws IOException {
        byte[] right = RIGHT.getBytes(UTF_8);
        Files.write(
                folder.resolve("all.zip"),
                zip(Map.of(
                        "export/flat.zip", zip(Map.of("run", right)),
                        "export/wrapped.ZIP",
                                zip(Map.of(
                                        "homework/run", right, "__MACOSX/homework/._run", right, ".DS_Store", right)),
                        "export/in a folder_file_/homework.zip", zip(Map.of("run", right)),
                        "export/cut short.zip", Arrays.copyOf(zip(Map.of("run", right)), 40),
                        "export/climbs.zip", zip(Map.of("../run", right)),
                        "export/notes.txt", right)));

        Cli.Result result = mark("all.zip", "sh run", "--csv");

        assertThat(result.out()).isEqualTo("""
            student,id,passed,cases,likely mistake,layout,traffic.out,right cells,right layout,score,notes
            climbs,,1,1,,,right,1,1,100,
            cut short,,0,1,,,unreadable,0,0,0,"cut short.zip cannot be unpacked: it is damaged or cut short"
            flat,,1,1,,,right,1,1,100,
            in a folder_file_,,1,1,,,right,1,1,100,
            wrapped,,1,1,,,right,1,1,100,
            """);
        assertThat(result.err()).contains("are not marked: notes.txt");
    }

    @Test
    void aLoneFolderThatTheCommandNamesIsKept() throws IOException {
        write("class/a/src/run", RIGHT);
        write("class/b/homework/src/run", RIGHT);
        assertThat(mark("class", "sh src/run").out()).endsWith("2 of 2 are all right.\n");
    }

    @Test
    void partialCreditSeparatesCellsFromLayout() throws IOException {
        write("class/cells/run", RIGHT + " | sed s/Finished/Done/");
        write("class/layout/run", RIGHT + " | tr X ' '");
        write("class/void main/run", RIGHT + "; exit 9");
        write("class/z crash at the end/run", RIGHT + "; kill -SEGV $$");

        assertThat(mark("class", "sh run", "--csv", "--points", 10, "--layout-share", 25)
                        .out()
                        .lines()
                        .skip(1)
                        .map(line -> line.replaceAll(".*,([a-z ]+(,[\\d.]+){3}),", "$1")))
                .containsExactly("wrong layout,1,0,7.5", "wrong cells,0,1,2.5", "right,1,1,10", "crashed,1,0,7.5");
    }

    @Test
    void saysOnStandardErrorWhereItWroteFeedback() throws IOException {
        write("class/a/run", RIGHT);
        write("class/b/run", RIGHT);
        Path reports = folder.resolve("reports");
        Cli.Result without = mark("class", "sh run", "--csv");

        Cli.Result result = mark("class", "sh run", "--csv", "--feedback", reports);

        assertThat(result.err())
                .isEqualTo("Wrote feedback for 2 students to " + reports + "; the page for the class is " + reports
                        + "/class.html.\n");
        assertThat(reports.toFile().list()).containsExactlyInAnyOrder("a.txt", "b.txt", "class.html");
        assertThat(result.out()).isEqualTo(without.out());
        assertThat(without.err()).isEmpty();
    }

    @Test
    void marksSavedToStandardOutputAreNotMixedWithTheSummary() throws IOException {
        write("class/a/run", RIGHT);
        Cli.Result result = mark("class", "sh run", "-o", "-");
        assertThat(result.err()).endsWith("a: 1 of 1 right\n");
        assertThat(result.out()).isEqualTo("""
            student,id,passed,cases,likely mistake,layout,traffic.out,right cells,right layout,score,notes
            a,,1,1,,,right,1,1,100,
            """);
    }

    @Test
    void theEndingJsonMayBeInCapitals() throws IOException {
        write("class/a/run", RIGHT);
        mark("class", "sh run", "-o", folder.resolve("MARKS.JSON"));
        assertThat(folder.resolve("MARKS.JSON")).content().startsWith("{").contains("\"score\": 100");
    }

    @Test
    void feedbackKeepsNamesAndOutputAsText() throws IOException {
        write("class/<b>&/run", "printf '<script>\\033[2Jx\\a\\n' >&2; exit 1");
        write("class/still/run", RIGHT + " | sed '12s/X/ /'");
        write("class/still too/run", RIGHT + " | sed '12s/X/ /'");
        Path feedback = folder.resolve("class/feedback");

        assertThat(mark("class", "sh run", "--feedback", feedback).out())
                .contains("<b>&: 0 of 1 right; crashed: all\n    <script>x\\x07\n")
                .endsWith("0 of 3 are all right.\n");

        assertThat(mark("class", "sh run", "--feedback", folder.resolve("class"))
                        .err())
                .contains("a folder of its own");
        assertThat(feedback.resolve("still.txt"))
                .content()
                .startsWith("still: 46.67 of 100 points\n")
                .contains("life1 traffic 7 5 3\nwrong cells: first at generation 1\n", "Row 1, column 2 is a space");
        assertThat(feedback.resolve("class.html"))
                .content()
                .doesNotContain("<b>", "<script>")
                .contains("&lt;b&gt;&amp;", "&lt;script&gt;")
                .containsSubsequence("<td>2<td>still, still too", "<td>crashed<td>1");
    }

    @Test
    void anAccentedNameOpensRightlyInExcel() throws IOException {
        TestSet set = TestSet.read(folder.resolve("cases"), null, false, warning -> {});
        Submission marked = Submission.of(
                new Student("Jose\u0301", ""),
                List.of(),
                List.of(Marking.of(set.cases().get(0).problem(), ANSWER)));
        assertThat(Gradebook.ofClass(new Marks(set, List.of(marked), List.of(), 100, 0.2))
                        .csv())
                .startsWith("\ufeffstudent,")
                .contains("\n\"Jos\u00e9\",,1,1,");
    }

    /** The keys and values are those of "Autograder Specifications" in Gradescope's manual. */
    @Test
    void writesGradescopesResultsAndHidesThemUntilPublished() throws IOException {
        write("cases/commands.txt", "life1 traffic 7 5 3\nlife1 block 4 4 0\n");
        write("submission/run", "[ $1 = traffic ] && " + RIGHT);
        write("submission/notes/todo", "");
        Path file = folder.resolve("results.json");

        mark("submission", "sh run", "--gradescope", file);

        JsonObject results = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        assertThat(results.getAsJsonArray("tests")
                        .get(1)
                        .getAsJsonObject()
                        .remove("output")
                        .getAsString())
                .startsWith("crashed: it ended with status 1")
                .contains("Arguments: block 4 4 0");
        assertThat(results).isEqualTo(JsonParser.parseString("""
            {"score": 50, "output": "", "visibility": "after_published", "stdout_visibility": "hidden",
             "output_format": "text", "test_output_format": "text", "test_name_format": "text", "tests": [
              {"name": "life1 traffic 7 5 3", "score": 50, "max_score": 50, "status": "passed", "output": "right", "visibility": "after_published"},
              {"name": "life1 block 4 4 0", "score": 0, "max_score": 50, "status": "failed", "visibility": "after_published"}]}
            """));

        mark("submission", "sh run", "--gradescope", file, "--visibility", "visible");
        assertThat(file).content().contains("\"visibility\": \"visible\"").doesNotContain("after_published");
        assertThat(mark("submission", "sh run", "--gradescope", file, "--visibility", "soon")
                        .err())
                .contains("after_due_date");
    }

    @Test
    void aToolThatTheMachineLacksIsNobodysVerdict() throws IOException {
        write("class/a/notes.txt", "");
        write("class/b/run", RIGHT);

        Cli.Result result = mark("class", "no-such-interpreter run", "--csv");

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("marking stopped", "no-such-interpreter was not found");
        assertThat(result.out().lines().skip(1)).last().isEqualTo("b,,,,,,,,,,not marked");

        Path earlier = write("marks.csv", "earlier marks");
        mark("class/b", "no-such-interpreter run", "-o", earlier);
        assertThat(earlier).hasContent("earlier marks");
    }

    @Test
    void aProgramThatFillsTheDiskCostsOnlyItsOwnMarks() throws IOException {
        write("class/a fills/run", "cat /dev/zero >big");
        write("class/b right/run", RIGHT);
        assertThat(mark("class", "sh run").out())
                .contains("a fills: 0 of 1 right; over limit: all", "b right: 1 of 1 right");
    }

    /** A script that starts an orphan and a child with a group of its own, and notes them and itself. */
    private String family() {
        String noted = " >>'" + folder.resolve("pids") + "'";
        return "(sleep 300 & echo $!" + noted + "); bash -c 'set -m; sleep 300 & echo $!; wait'" + noted + " & echo $$"
                + noted + "; wait";
    }

    private List<Long> pids() {
        try {
            return Files.readAllLines(folder.resolve("pids")).stream()
                    .map(Long::valueOf)
                    .toList();
        } catch (IOException notYet) {
            return List.of();
        }
    }

    /** An ended orphan that nobody has waited for yet has no command. */
    private void assertAllEnd() {
        Eventually.see(
                "them all end",
                () -> pids().stream()
                        .flatMap(pid -> ProcessHandle.of(pid).stream())
                        .filter(process -> process.info().command().isPresent())
                        .toList(),
                List::isEmpty);
    }

    @Test
    void nothingOutlivesARunThatEndsOrHangs() throws IOException {
        write("class/ends/run", "sleep 300 & echo $! >>'" + folder.resolve("pids") + "'; " + RIGHT);
        write("class/hangs/run", family());

        assertThat(mark("class", "sh run", "--timeout", 1.5).out())
                .contains("ends: 1 of 1 right", "hangs: 0 of 1 right; timed out: all");
        assertThat(pids()).hasSize(4);
        assertAllEnd();
    }

    @Test
    void anInterruptionKeepsWhatWasMarkedAndEndsEverything() throws Exception {
        write("class/done/run", RIGHT);
        write("class/hangs/run", family());
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        List<String> command = java(Main.class, "-Djava.io.tmpdir=" + temporary, "-XX:ActiveProcessorCount=1");
        command.addAll(List.of(
                "mark", "cases", "class", "--run", "sh run", "--timeout", "200", "--unconfined", "-o", "marks.csv"));
        Process life = new ProcessBuilder(command).directory(folder.toFile()).start();
        try {
            Eventually.see("the program start", this::pids, started -> started.size() == 3);
        } finally {
            life.toHandle().destroy();
        }

        assertThat(life.waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertAllEnd();
        assertThat(temporary).isEmptyDirectory();
        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .endsWith("done,,1,1,,,right,1,1,100,", "hangs,,,,,,,,,,not marked");
    }

    @Test
    void theHelpSaysWhoseRightsTheCodeHas() {
        assertThat(Cli.run("mark", "--help").out()).contains("--unconfined", "with your rights");
    }
}
