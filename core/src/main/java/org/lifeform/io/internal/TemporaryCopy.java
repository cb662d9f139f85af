package org.lifeform.io.internal;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IORunnable;

/**
 * The hidden file that a save writes first, and then renames over the real file. It is locked while it is open, so one
 * that is not locked was left by a program that was killed, and the next program that saves in its folder deletes it.
 */
public final class TemporaryCopy implements Closeable {
    /** Starts the names of this process's copies. The process never opens those again, since closing them would drop its own locks. */
    private static final String OWN_PREFIX = ".lifeform-" + randomName() + "-";

    /** A copy is locked a moment after it is created, so an empty one is left alone for this long. */
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

    /** How long to keep trying on Windows, where a file cannot be replaced while a virus scanner has it open. */
    private static final Duration PATIENCE = Duration.ofSeconds(File.separatorChar == '\\' ? 5 : 0);

    private static final Duration PAUSE = Duration.ofMillis(50);
    private static final Set<Path> SWEPT_FOLDERS = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    /** An interrupted thread cannot write to a FileChannel, so its flag is cleared until the copy is closed. */
    private final boolean wasInterrupted;

    private TemporaryCopy(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        this.wasInterrupted = Thread.interrupted();
    }

    /** Creates an empty copy in the folder of a file, which is given by its absolute path. */
    public static TemporaryCopy beside(Path target) throws IOException {
        TemporaryCopy copy = new TemporaryCopy(target.resolveSibling(OWN_PREFIX + randomName() + ".tmp"));
        // After Ctrl-C the copy is never closed, so Java must delete it on exit.
        copy.path.toFile().deleteOnExit();
        Path folder = target.resolveSibling(".");
        if (tryLock(copy.channel) && SWEPT_FOLDERS.add(folder)) {
            deleteAbandonedCopies(folder);
        }
        return copy;
    }

    private static String randomName() {
        return Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), Character.MAX_RADIX);
    }

    /** Locks a byte far beyond the end of the file, because on Windows a lock keeps others from reading what it covers. */
    private static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock(Long.MAX_VALUE / 2, 1, false) != null;
        } catch (IOException noLocksOnThisDisk) {
            return false;
        }
    }

    private static void deleteAbandonedCopies(Path folder) {
        long longAgo = System.currentTimeMillis() - TIME_TO_LOCK.toMillis();
        for (File file : Objects.requireNonNullElse(
                folder.toFile()
                        .listFiles((unused, name) ->
                                name.matches("\\.lifeform-[0-9a-z-]+\\.tmp") && !name.startsWith(OWN_PREFIX)),
                new File[0])) {
            if (file.isFile() && (file.length() > 0 || file.lastModified() < longAgo)) {
                try (FileChannel other =
                        FileChannel.open(file.toPath(), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
                    if (tryLock(other)) {
                        Files.delete(file.toPath());
                    }
                } catch (IOException ignored) {
                    // The file is another user's, or has just been renamed. Neither is a reason for this save to fail.
                }
            }
        }
    }

    public Path path() {
        return path;
    }

    public OutputStream output() {
        return Channels.newOutputStream(channel);
    }

    /** Waits until the copy is on the disk, and puts it in the place of a file. */
    public void renameTo(Path target) throws IOException {
        channel.force(true);
        patiently(() -> Files.move(path, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Deletes the copy, unless it has been renamed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
            patiently(() -> Files.deleteIfExists(path));
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void patiently(IORunnable action) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                action.run();
                return;
            } catch (FileSystemException heldByAnother) {
                if (System.nanoTime() - deadline >= 0) {
                    throw heldByAnother;
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }
}
