package org.lifeform.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.cli.Main;
import org.lifeform.viewer.Eventually;
import org.lifeform.viewer.Programs;
import org.lifeform.window.file.StateFolder;

/** Runs the real window on an X server of its own. What the user does there is in {@link WindowTour}. */
class WindowTest {
    @TempDir
    Path folder;

    @Test
    void aStudentDrawsPlaysStepsBackAsksWhyAndSaves() throws Exception {
        tour("student", 1);
    }

    @Test
    void aHobbyistOpensEditsAndIdentifiesOnADenseScreen() throws Exception {
        tour("hobbyist", 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"collision", "search", "eater", "tabs", "script"})
    void aBuilderWorksInTheWindowAlone(String task) throws Exception {
        tour(task, 1);
    }

    @Test
    void aCollisionIsPickedFromTheGridAndPlaced() throws Exception {
        tour("grid", 1);
    }

    @Test
    void quittingByTheDefaultButtonsKeepsEditsMadeAfterPlaying() throws Exception {
        tour("defaults", 1);
    }

    @Test
    void aLecturerSetsUpTheWindowAndFindsItSoTheNextDay() throws Exception {
        onDisplay(1, display -> {
            finish(tourOn(display, "lecture", 1));
            finish(tourOn(display, "next day", 1));
        });
    }

    @Test
    void aDrawingComesBackAfterTheProgramIsKilled() throws Exception {
        onDisplay(1, display -> {
            Process doomed = tourOn(display, "doomed", 1)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("log").toFile())
                    .start();
            try {
                Eventually.see(
                        "a copy of the drawing",
                        this::copies,
                        copies -> copies.stream().anyMatch(copy -> copy.contains("5o!")));
            } finally {
                doomed.destroyForcibly().waitFor();
            }
            assertThat(Files.getPosixFilePermissions(folder.resolve("state")))
                    .allMatch(permission -> permission.name().startsWith("OWNER"));
            finish(tourOn(display, "recovery", 1));
        });
        assertThat(copies()).isEmpty();
    }

    private List<String> copies() {
        try (Stream<Path> files = Files.walk(folder.resolve("state"))) {
            List<String> texts = new ArrayList<>();
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".rle")).toList()) {
                texts.add(Files.readString(file));
            }
            return texts;
        } catch (IOException | UncheckedIOException beingReplaced) {
            return List.of();
        }
    }

    @Test
    void withNoDisplayItSuggestsTheTerminal() throws Exception {
        List<String> command = Programs.java(Main.class, "-Djava.awt.headless=true");
        command.addAll(List.of("play", "glider", "--ui", "graphic"));
        assertThat(run(new ProcessBuilder(command))).isEqualTo(1);
        assertThat(log()).contains("no display", "--ui terminal").doesNotContain("Exception");
    }

    private void tour(String name, int scale) throws Exception {
        onDisplay(scale, display -> finish(tourOn(display, name, scale)));
    }

    private ProcessBuilder tourOn(String display, String name, int scale) {
        List<String> command = Programs.java(
                WindowTour.class,
                "-Dsun.java2d.uiScale=" + scale,
                "-D" + StateFolder.PROPERTY + "=" + folder.resolve("state"));
        command.add(name);
        ProcessBuilder tour = new ProcessBuilder(command);
        tour.environment().put("DISPLAY", ":" + display);
        return tour;
    }

    private void finish(ProcessBuilder tour) throws Exception {
        assertThat(run(tour)).as(log()).isZero();
        assertThat(log()).contains(WindowTour.FINISHED).doesNotContain("Exception");
    }

    private interface Visit {
        void to(String display) throws Exception;
    }

    private void onDisplay(int scale, Visit visit) throws Exception {
        Programs.require("Xvfb");
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        1200 * scale + "x" + 780 * scale + "x24")
                .redirectError(folder.resolve("server.log").toFile())
                .start();
        try {
            // It prints its number once it is ready.
            String display = server.inputReader(UTF_8).readLine();
            assertThat(display)
                    .as(Files.readString(folder.resolve("server.log")))
                    .isNotNull();
            visit.to(display);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private int run(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try {
            return process.waitFor(3, TimeUnit.MINUTES) ? process.exitValue() : -1;
        } finally {
            process.destroyForcibly();
        }
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("log"));
    }
}
