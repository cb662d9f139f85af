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
 * The hidden temporary file that a save writes first, and then renames over the real file. A temporary file is locked
 * while it is in use. An unlocked one was therefore left behind by a program that was killed, and the next program that
 * saves in the same folder deletes it.
 */
public final class TemporaryCopy implements Closeable {
    /**
     * The prefix of this process's temporary files. When it looks for abandoned files, the process skips its own,
     * because opening and closing a file a second time would release the lock on it.
     */
    private static final String OWN_PREFIX = ".lifeform-" + randomName() + "-";

    /** How old an empty temporary file must be to count as abandoned, since a new file is briefly unlocked. */
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

    /** How long to retry a rename or a delete on Windows, where both fail while a virus scanner has the file open. */
    private static final Duration PATIENCE = Duration.ofSeconds(File.separatorChar == '\\' ? 5 : 0);

    private static final Duration PAUSE = Duration.ofMillis(50);
    private static final Set<Path> SWEPT_FOLDERS = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    /** Whether the thread had been interrupted. Its flag is cleared during the save, or FileChannel would not write. */
    private final boolean wasInterrupted;

    private TemporaryCopy(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        this.wasInterrupted = Thread.interrupted();
    }

    /** Creates an empty temporary file in the same folder as {@code target}, which must be an absolute path. */
    public static TemporaryCopy beside(Path target) throws IOException {
        TemporaryCopy copy = new TemporaryCopy(target.resolveSibling(OWN_PREFIX + randomName() + ".tmp"));
        // Ctrl-C ends the program without calling close, so Java is asked to delete the temporary file on exit.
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

    /** Locks a byte far beyond the end of the file, because on Windows other programs cannot read locked bytes. */
    private static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock(Long.MAX_VALUE / 2, 1, false) != null;
        } catch (IOException noLocksOnThisDisk) {
            return false;
        }
    }

    private static void deleteAbandonedCopies(Path folder) {
        long longAgo = System.currentTimeMillis() - TIME_TO_LOCK.toMillis();
        File[] copies = folder.toFile()
                .listFiles(
                        (unused, name) -> name.matches("\\.lifeform-[0-9a-z-]+\\.tmp") && !name.startsWith(OWN_PREFIX));
        for (File file : Objects.requireNonNullElse(copies, new File[0])) {
            if (file.isFile() && (file.length() > 0 || file.lastModified() < longAgo)) {
                try (FileChannel other =
                        FileChannel.open(file.toPath(), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
                    if (tryLock(other)) {
                        Files.delete(file.toPath());
                    }
                } catch (IOException ignored) {
                    // Failing to delete an abandoned temporary file, such as another user's, must not stop this save.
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

    /** Flushes the temporary file to the disk, and renames it over the real file. */
    public void renameTo(Path target) throws IOException {
        channel.force(true);
        patiently(() -> Files.move(path, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Closes the temporary file, and deletes it unless it has been renamed over the real file. */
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
