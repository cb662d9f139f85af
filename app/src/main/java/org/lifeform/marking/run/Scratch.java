package org.lifeform.marking.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.lifeform.marking.ClassFolder;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** A temporary folder, into which students' work is copied or unpacked. Closing it ends whatever still runs there. */
final class Scratch implements AutoCloseable {
    private static final long MOST_BYTES = 1L << 30;
    private static final int MOST_FILES = 100_000;
    private static final int OWNER_MAY_RUN = 0b001_000_000;

    /** What comes with a folder and is no part of the work. */
    private static final String LITTER = "(?s)\\.git|__MACOSX|\\._.*";

    final Path root;
    private long bytes;
    private int files;
    private int folders;

    Scratch() throws IOException {
        root = Files.createTempDirectory("life-mark-").toRealPath();
    }

    private Path newFolder() throws IOException {
        bytes = 0;
        files = 0;
        return Files.createDirectory(root.resolve(Integer.toString(++folders)));
    }

    /** Copies the files that are wanted into a new folder. A link is kept, never followed. */
    Path copy(Path folder, Predicate<Path> wanted) throws IOException {
        Path copy = newFolder();
        copyInto(copy, folder, wanted);
        return copy;
    }

    private void copyInto(Path target, Path folder, Predicate<Path> wanted) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(
                folder, entry -> !ClassFolder.nameOf(entry).matches(LITTER) && wanted.test(entry))) {
            for (Path entry : entries) {
                Path copy = target.resolve(entry.getFileName());
                if (Files.isSymbolicLink(entry)) {
                    Files.copy(entry, copy, LinkOption.NOFOLLOW_LINKS);
                } else if (Files.isDirectory(entry)) {
                    count(0);
                    copyInto(Files.createDirectory(copy), entry, wanted);
                } else if (Files.isRegularFile(entry)) {
                    count(Files.size(entry));
                    synchronized (ShellRun.OPEN_FILES) {
                        Files.copy(entry, copy, StandardCopyOption.COPY_ATTRIBUTES)
                                .toFile()
                                .setWritable(true);
                    }
                }
            }
        }
    }

    /** Unpacks a zip into a new folder. A link in it becomes a plain file. */
    Path unpack(Path file) throws IOException {
        Path folder = newFolder();
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            for (ZipArchiveEntry entry : entries) {
                count(entry.getSize());
            }
            for (ZipArchiveEntry entry : entries) {
                Path target =
                        folder.resolve(entry.getName().replaceFirst("^/+", "")).normalize();
                if (!target.startsWith(folder)) {
                    throw new IOException(
                            "the zip puts " + SafeText.quote(entry.getName()) + " outside its own folder");
                }
                Files.createDirectories(entry.isDirectory() ? target : target.getParent());
                if (!entry.isDirectory()) {
                    try (InputStream in = BoundedInputStream.builder()
                            .setInputStream(zip.getInputStream(entry))
                            .setMaxCount(entry.getSize())
                            .get()) {
                        Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
                    }
                    target.toFile().setExecutable((entry.getUnixMode() & OWNER_MAY_RUN) != 0);
                }
            }
        } catch (InvalidPathException badName) {
            throw new IOException(
                    "the zip has a file that cannot be named " + SafeText.quote(badName.getInput()), badName);
        }
        return folder;
    }

    private void count(long size) throws IOException {
        bytes += Math.min(size, MOST_BYTES + 1);
        if (bytes > MOST_BYTES || ++files > MOST_FILES) {
            throw new IOException("it is past the limit of " + Figures.bytes(MOST_BYTES) + " and "
                    + Figures.of(MOST_FILES) + " files");
        }
    }

    /** A process that has left both its parent and its group is known by where it works, which only Linux tells. */
    private void endStrays() {
        ProcessHandle.allProcesses().filter(this::worksHere).forEach(ProcessHandle::destroyForcibly);
    }

    private boolean worksHere(ProcessHandle process) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
                    .startsWith(root);
        } catch (IOException notOursOrNotLinux) {
            return false;
        }
    }

    @Override
    public void close() {
        endStrays();
        FileUtils.deleteQuietly(root.toFile());
    }
}
