package org.lifeform.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerminalTest {
    private static final String COLOUR = "\u001b\\[[0-9;]*[34][0-8][;m]";

    @TempDir
    Path folder;

    @Test
    void isTheDefaultOnATerminalAndObeysItsKeys() throws IOException {
        try (Tmux tmux = new Tmux(folder, "life play traffic -g 3")) {
            tmux.await("(?s)( +██\n){3}.*Generation 3 \\| Population 3 \\| paused.*Reached generation 3");
            assertThat(tmux.screenWithColours()).containsPattern(COLOUR);
            tmux.press("b");
            tmux.await("(?s)██████.*Generation 2 ");
            tmux.press("n", "n", "n", "-");
            tmux.await("(?s)(▀|▄)\n.*Generation 5 .*zoom 2:1");
            tmux.press("-");
            tmux.await("[\u2801-\u28ff]");
            tmux.press("r", "f");
            tmux.await("(?s)\n {36,38}██████.*Generation 0 ");
            tmux.press("Left");
            tmux.await("\n {46,48}██████");
            tmux.press("g", "1e6", "Enter", "]");
            tmux.await("Generation 1,000,000 .* 15 a second");
            tmux.press("Space");
            tmux.await("Generation 1,000,0[0-9][1-9] .* playing");
            tmux.press("Space", "?");
            tmux.await("(?s)step back.*paused");
            tmux.press("x");
            tmux.run("resize-window", "-x", "60", "-y", "40");
            tmux.await("\\A(.*\n){38} Generation");
            tmux.press("q");
            tmux.assertRestoredWithStatus(0);
        }
    }

    @Test
    void honoursNoColorAndRestoresTheTerminalAfterCtrlC() throws IOException {
        try (Tmux tmux = new Tmux(folder, "export NO_COLOR=1; life play diehard --size 40x30 --until-settled")) {
            tmux.await("(?s)░.*playing");
            assertThat(tmux.screenWithColours()).doesNotContainPattern(COLOUR);
            tmux.press("C-c");
            tmux.assertRestoredWithStatus(130);
        }
    }

    @Test
    void readsAPipedPatternAndRestoresTheTerminalWhenTerminated() throws IOException {
        Files.writeString(folder.resolve("noisy.rle"), "#N \u001b[2J\nx = 2, y = 2\n2o$2o!");
        try (Tmux tmux = new Tmux(folder, "life play - --ui terminal <noisy.rle 2>errors")) {
            tmux.await("Population 4");
            tmux.run("resize-window", "-x", "160", "-y", "24");
            tmux.await("(?s)████.*Generation.*\\[2J");
            tmux.terminateLife();
            tmux.assertRestoredWithStatus(143);
        }
    }

    @Test
    void stopsByItselfOnceSettled() throws IOException {
        try (Tmux tmux = new Tmux(folder, "life play diehard --until-settled")) {
            tmux.await("Generation");
            tmux.press("]]]]]]]]");
            tmux.await("Generation 130 \\| Population 0 \\| paused");
        }
    }

    @Test
    void printsTextWhenItsOutputIsPiped() throws IOException {
        try (Tmux tmux = new Tmux(folder, "life play block -g 1 --ui terminal | cat")) {
            assertThat(tmux.await("status 0")).contains("Generation = 1, Population = 4\n++\n++\n");
        }
    }
}
