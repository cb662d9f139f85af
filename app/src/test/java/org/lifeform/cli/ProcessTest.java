package org.lifeform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: pipes, signals, terminals, a small heap and the classes that it loads. */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
    private static final String ENDLESS = "run --random 0.4 --seed 1 --size 300x300 --edges wrap --rule B2/S -g 1e15";

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stopProcesses() {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @Test
    void endsQuietlyWhenThePipeCloses() throws Exception {
        Process life = start(life("life1 traffic 7 5 1e15"));
        assertThat(life.getInputStream().read()).isEqualTo('*');
        life.getInputStream().close();
        assertThat(life.waitFor()).isZero();
        assertThat(errors()).isEmpty();
    }

    @Test
    void finishesAndSavesWhenTheReaderOfItsRowsHasGone() throws Exception {
        Process life = start(life("run acorn -g 100000 --every 1 -o ev.rle"));
        assertThat(life.getInputStream().read()).isEqualTo('g');
        life.getInputStream().close();
        assertThat(life.waitFor()).isZero();
        assertThat(errors()).isEmpty();
        assertThat(Cli.run("run", folder.resolve("ev.rle"), "-g", 0).out())
                .startsWith("Generation  100000\nPopulation  633\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void failsWhenTheDiskIsFull() throws Exception {
        assertThat(start(life("run glider -g 4").redirectOutput(new File("/dev/full")))
                        .waitFor())
                .isEqualTo(1);
        assertThat(errors()).hasLineCount(1).contains("cannot write to standard output");
    }

    @Test
    void saysPlainlyThatTheHeapIsFull() throws Exception {
        ProcessBuilder life = life("play traffic --size 60000000x5 --style age --engine simple", "-Xmx32m");
        assertThat(start(life.redirectOutput(ProcessBuilder.Redirect.DISCARD)).waitFor())
                .isEqualTo(1);
        assertThat(errors()).hasLineCount(1).contains("more memory").doesNotContain("OutOfMemoryError");
    }

    @Test
    void savesAPatternThatFillsASmallHeap() throws Exception {
        Files.writeString(folder.resolve("fill.rle"), "x = 2, y = 2, rule = B12345678/S012345678\n2o$2o!\n");
        assertThat(start(life(
                                "run fill.rle -g 1e6 --engine tiled -o saved.rle",
                                "-Xmx48m",
                                "-XX:+UseG1GC",
                                "-XX:G1HeapRegionSize=4m"))
                        .waitFor())
                .isEqualTo(1);
        assertThat(errors()).contains("outgrown", "saved in");
        JsonObject saved =
                Cli.run("run", folder.resolve("saved.rle"), "-g", 0, "--json").json();
        long side = 2 + 2 * saved.get("generation").getAsLong();
        assertThat(side).isGreaterThan(1000);
        assertThat(saved.get("population").getAsLong()).isEqualTo(side * side);
    }

    @Test
    void savesRleWhenThereIsNoRoomForAMacrocellTree() throws Exception {
        String soup = "run --random 0.5 --seed 1 --size 8000x8000 -g 1";
        Files.writeString(folder.resolve("saved.mc.rle"), "in use");
        assertThat(start(life(soup + " -o saved.mc", "-Xmx64m")).waitFor()).isEqualTo(1);
        assertThat(errors()).contains("cannot save saved.mc as macrocell", "saved in saved.mc.2.rle");
        assertThat(folder.resolve("saved.mc")).doesNotExist();
        assertThat(folder.resolve("saved.mc.rle")).hasContent("in use");
        Cli.run((Object[]) (soup + " -o " + folder.resolve("wanted.rle")).split(" "));
        assertThat(Files.mismatch(folder.resolve("saved.mc.2.rle"), folder.resolve("wanted.rle")))
                .isEqualTo(-1);
    }

    @Test
    void hashLeavesJavaRoomInATinyHeap() throws Exception {
        Files.writeString(folder.resolve("seeds.rle"), "x = 4, y = 3, rule = B2/S\n2obo$o2bo$b2o!\n");
        ProcessBuilder life = life(
                "run seeds.rle -g 1e6 --engine hash -o saved.mc", "-Xmx20m", "-XX:+UseG1GC", "-XX:G1HeapRegionSize=2m");
        assertThat(start(life).waitFor()).isEqualTo(1);
        assertThat(errors()).contains("too small for the hash engine", "saved in saved.mc.");
    }

    @Test
    void savesOnASignalAndGoesOnToTheSameResult() throws Exception {
        Process life = start(life(ENDLESS + " --every 1000 -o saved.rle"));
        BufferedReader rows = life.inputReader(UTF_8);
        assertThat(List.of(rows.readLine(), rows.readLine(), rows.readLine()).get(2))
                .startsWith("1000,");
        // Not SIGINT, which every process ignores under a build that a shell started in the background.
        life.toHandle().destroy();
        rows.transferTo(Writer.nullWriter());
        assertThat(life.waitFor()).isEqualTo(128 + 15);
        assertThat(errors()).contains("interrupted at generation", "life run saved.rle --to 1000000000000000");

        Path saved = folder.resolve("saved.rle");
        long later = Cli.run("run", saved, "-g", 7, "--json")
                .json()
                .get("generation")
                .getAsLong();
        assertThat(Cli.run("run", saved, "--to", later, "-o", "-").out())
                .isEqualTo(Cli.run((Object[]) (ENDLESS.replace("1e15", "" + later) + " -o -").split(" "))
                        .out());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void showsProgressOnATerminalAndEndsWith130OnCtrlC() throws Exception {
        boolean hasTools = new File("/usr/bin/script").canExecute()
                && start(new ProcessBuilder("env", "--default-signal=INT", "true"))
                                .waitFor()
                        == 0;
        assumeTrue(hasTools, "needs util-linux's script and GNU env");
        String command = "exec env --default-signal=INT '"
                + String.join("' '", life(ENDLESS + " -o saved.rle").command()) + "'";
        Process terminal = start(new ProcessBuilder("/usr/bin/script", "-qec", command, "/dev/null"));
        BufferedReader screen = terminal.inputReader(UTF_8);
        String line = screen.readLine();
        while (line != null && !line.contains("pop")) {
            line = screen.readLine();
        }
        assertThat(line).matches("gen +0% \\[ +] [\\d,]+ \\(0:00:\\d+ / .*\\) [\\d,.e]+/s pop [\\d,]+");
        terminal.getOutputStream().write('C' - '@');
        terminal.getOutputStream().flush();
        assertThat(screen.lines()).anyMatch(rest -> rest.contains("saved in saved.rle"));
        assertThat(terminal.waitFor()).isEqualTo(130);
        assertThat(folder.resolve("saved.rle")).isNotEmptyFile();
    }

    @Test
    void showsNoProgressElsewhere() throws Exception {
        assertThat(start(life(ENDLESS)).waitFor(3, TimeUnit.SECONDS)).isFalse();
        assertThat(errors()).isEmpty();
    }

    @Test
    void startsTheClassicGamesWithoutPicocli() throws Exception {
        assertThat(classesLoadedBy("life2 traffic 7 5 3"))
                .contains("org.lifeform.cli.command.ClassicCommand")
                .doesNotContain("picocli");
    }

    private String classesLoadedBy(String arguments) throws Exception {
        assertThat(start(life(arguments, "-Xlog:class+load:file=classes.txt")).waitFor())
                .isZero();
        return Files.readString(folder.resolve("classes.txt"));
    }

    private static ProcessBuilder life(String arguments, String... javaFlags) {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of(javaFlags));
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED", // As the jar's manifest says.
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        return new ProcessBuilder(command);
    }

    private Process start(ProcessBuilder builder) throws IOException {
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.directory(folder.toFile())
                .redirectError(folder.resolve("errors.txt").toFile())
                .start();
        started.add(process);
        return process;
    }

    private String errors() throws IOException {
        return Files.readString(folder.resolve("errors.txt"));
    }
}
