package org.lifeform.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.lifeform.io.internal.TemporaryCopy;

/**
 * Writes a file whole or not at all, by renaming a finished copy over it. The file keeps its owner, group and
 * permissions, and a symbolic link stays a link. Standard output ({@code -}), a device or a pipe is written directly.
 */
public final class AtomicFile {
    private static final Set<String> STANDARD_OUTPUT = Set.of("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");
    private static final int MOST_LINKS = 40;
    private static final int BUFFER_BYTES = 1 << 16;

    private AtomicFile() {}

    /** Supplies the content of a file that is being saved. */
    public interface Content {
        /** Writes the whole content. The stream is buffered, and closing it only flushes it. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Tells whether a path stands for standard output. */
    public static boolean isStandardOutput(Path file) {
        return file.toString().equals("-")
                || STANDARD_OUTPUT.contains(target(file).toString());
    }

    /** Tells whether a path is standard output, a device or a pipe, which are written with no temporary copy. */
    public static boolean isWrittenDirectly(Path file) {
        return isStandardOutput(file) || isStream(target(file));
    }

    /** Checks that a path can be written, without changing it. It throws the error that {@link #write} would. */
    public static void checkWritable(Path file) {
        try {
            if (!isStandardOutput(file)) {
                Path target = writableTarget(file);
                if (!isStream(target)) {
                    try (TemporaryCopy probe = TemporaryCopy.beside(target)) {
                        takeAttributes(probe.path(), target);
                    }
                }
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file.toString(), e);
        }
    }

    /** Writes a text file in UTF-8. Whatever goes wrong, a file that was there is left as it was. */
    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Writes the file. Whatever goes wrong, a file that was there is left as it was. */
    public static void write(Path file, Content content) {
        try {
            if (isStandardOutput(file)) {
                fill(System.out, content);
                if (System.out.checkError()) {
                    throw new IOException("standard output is closed or full");
                }
                return;
            }
            Path target = writableTarget(file);
            if (isStream(target)) {
                try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
                    fill(out, content);
                }
            } else {
                replace(target, content);
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file.toString(), e);
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        try (TemporaryCopy copy = TemporaryCopy.beside(target)) {
            takeAttributes(copy.path(), target);
            fill(copy.output(), content);
            copy.renameTo(target);
        }
    }

    /** Gives the temporary copy the old file's permissions, group and owner. Only root may change the owner. */
    private static void takeAttributes(Path copy, Path target) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
        if (view == null || !Files.exists(target)) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(target, PosixFileAttributes.class);
        PosixFileAttributes own = view.readAttributes();
        view.setPermissions(wanted.permissions());
        try {
            if (!own.group().equals(wanted.group())) {
                view.setGroup(wanted.group());
            }
            if (!own.owner().equals(wanted.owner())) {
                view.setOwner(wanted.owner());
            }
        } catch (FileSystemException notPermitted) {
            throw new IOException(
                    "replacing it would change its owner or group ("
                            + wanted.owner().getName() + ":" + wanted.group().getName() + "); save under another name",
                    notPermitted);
        }
    }

    /** Tells whether writing to one path would replace the regular file that is read from another. */
    public static boolean replaces(Path output, Path input) {
        try {
            return !isWrittenDirectly(output)
                    && Files.exists(output)
                    && Files.exists(input)
                    && Files.isSameFile(output, input);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(output.toString(), e);
        }
    }

    private static void fill(OutputStream out, Content content) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, BUFFER_BYTES);
        content.writeTo(CloseShieldOutputStream.wrap(buffered));
        buffered.flush();
    }

    private static Path writableTarget(Path file) throws IOException {
        Path target = target(file);
        if (Files.isDirectory(target)) {
            throw new IOException("it is a directory");
        }
        if (Files.exists(target)) {
            if (!Files.isWritable(target)) {
                throw new IOException("permission denied");
            }
        } else if (!Files.notExists(target)) {
            // Java cannot tell whether the file exists, as when its name is too long. Asking for the file's size throws
            // an exception that gives the reason.
            Files.size(target);
        }
        return target;
    }

    /** Follows symbolic links to the real file, but stops at an open file descriptor such as /dev/fd/1. */
    private static Path target(Path file) {
        Path path = file.toAbsolutePath();
        for (int links = 0; !isDescriptor(path) && Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw FileErrors.cannotWrite(file.toString(), new IOException("its symbolic links form a loop"));
            }
            path = path.resolveSibling(Uncheck.apply(Files::readSymbolicLink, path));
        }
        return path;
    }

    private static boolean isDescriptor(Path path) {
        return STANDARD_OUTPUT.contains(path.toString())
                || path.startsWith("/dev/fd")
                || path.startsWith("/proc/self/fd");
    }

    private static boolean isStream(Path target) {
        return isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target));
    }
}
