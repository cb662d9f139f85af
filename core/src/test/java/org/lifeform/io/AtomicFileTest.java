package org.lifeform.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lifeform.LifeException;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.rle"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    out.flush();
                    assertThat(file).hasContent("old");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(LifeException.class)
                .hasMessage("cannot write " + file + ": no space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.rle");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndTheFileKeepsItsPermissions() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        AtomicFile.write(link, out -> out.write('1'));
        Files.setPosixFilePermissions(link, PosixFilePermissions.fromString("rw-------"));
        AtomicFile.write(link, out -> out.write('2'));
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("2");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(link)))
                .isEqualTo("rw-------");
    }

    /** Only root can give a file away; anyone else keeps their own. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsOwnerAndGroup() throws IOException {
        Path file = Files.writeString(folder.resolve("a.rle"), "old");
        if (Files.getAttribute(file, "unix:uid").equals(0)) {
            Files.setAttribute(file, "unix:uid", 1234);
            Files.setAttribute(file, "unix:gid", 5678);
        }
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
        AtomicFile.write(file, out -> out.write('1'));
        assertThat(file).hasContent("1");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anUnwritablePathIsFoundEarly() throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> AtomicFile.checkWritable(loop)).hasMessageEndingWith("form a loop");
        assertThatThrownBy(() -> AtomicFile.checkWritable(folder)).hasMessageEndingWith("it is a directory");
        assertThatThrownBy(() -> AtomicFile.checkWritable(folder.resolve("no/a.rle")))
                .hasMessageEndingWith("no such file or directory");
        assertThatThrownBy(() -> AtomicFile.checkWritable(folder.resolve("a".repeat(300))))
                .isInstanceOf(LifeException.class);
        AtomicFile.checkWritable(folder.resolve("fine.rle"));
        assertThat(folder.toFile().list()).containsExactly("loop");
    }

    /** Starts to save a file, says so, and then waits to be killed. */
    public static void main(String[] arguments) {
        AtomicFile.write(Path.of(arguments[0]), out -> {
            out.write('1');
            out.flush();
            System.out.println("writing");
            out.write(System.in.read());
        });
    }

    private static Process startSaving(Path file) throws IOException {
        Process saving = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        System.getProperty("java.class.path"),
                        AtomicFileTest.class.getName(),
                        file.toString())
                .start();
        assertThat(saving.inputReader().readLine()).isEqualTo("writing");
        return saving;
    }

    @Test
    void theNextSaveDeletesTheCopyOfAKilledSaveButNotOfARunningOne() throws Exception {
        Process running = startSaving(folder.resolve("running.rle"));
        try {
            startSaving(folder.resolve("killed.rle")).destroyForcibly().waitFor();
            assertThat(folder.toFile().list()).hasSize(2);
            AtomicFile.write(folder.resolve("next.rle"), out -> out.write('1'));
        } finally {
            running.getOutputStream().close();
        }
        assertThat(running.waitFor()).isZero();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("running.rle", "next.rle");
    }

    @Test
    void anInterruptedThreadCanStillSave() {
        Thread.currentThread().interrupt();
        AtomicFile.write(folder.resolve("a.rle"), out -> out.write('1'));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(folder.resolve("a.rle")).hasContent("1");
    }
}
