package org.lifeform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lifeform.cli.Main;
import org.lifeform.viewer.Eventually;
import org.lifeform.viewer.Programs;

/** A tmux server of its own, whose one pane is the pseudo-terminal that {@code life} runs in. */
final class Tmux implements AutoCloseable {
    private final Path folder;

    /** Runs a shell command, in which {@code life} is this build, and then reports how it left the terminal. */
    Tmux(Path folder, String command) throws IOException {
        Programs.require("tmux");
        this.folder = folder;
        String java = Programs.java(Main.class).stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        Files.writeString(folder.resolve("play.sh"), """
                life() { sh -c 'echo $$ >pid; exec "$@"' sh %s "$@"; }
                trap : INT
                unset NO_COLOR COLORTERM
                export TERM=xterm-256color
                echo "the shell's screen"
                before=$(stty -g)
                %s
                status=$?
                [ "$before" = "$(stty -g)" ] && settings=restored || settings=changed
                echo "status $status, settings $settings"
                read -r never
                """.formatted(java, command));
        run(
                "-u",
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "-c",
                folder.toString(),
                "sh play.sh");
    }

    String run(String... arguments) {
        List<String> command = new ArrayList<>(List.of("tmux", "-S", "socket"));
        command.addAll(List.of(arguments));
        try {
            Process tmux = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(tmux.getInputStream().readAllBytes(), UTF_8);
            assertThat(tmux.onExit().join().exitValue()).as(output).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void press(String... keys) {
        for (String key : keys) {
            run("send-keys", key);
        }
    }

    /** Waits until the screen matches a regular expression somewhere, and returns it. */
    String await(String expected) {
        Pattern wanted = Pattern.compile(expected);
        return Eventually.see(
                expected,
                () -> run("capture-pane", "-p"),
                screen -> wanted.matcher(screen).find());
    }

    String screenWithColours() {
        return run("capture-pane", "-p", "-e");
    }

    void terminateLife() throws IOException {
        ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid")).strip()))
                .orElseThrow()
                .destroy();
    }

    void assertRestoredWithStatus(int status) {
        assertThat(await("settings").strip()).isEqualTo("the shell's screen\nstatus " + status + ", settings restored");
        assertThat(run("display-message", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}")
                        .strip())
                .isEqualTo("0 1 1");
    }

    @Override
    public void close() {
        run("kill-server");
    }
}
