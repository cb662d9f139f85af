package org.lifeform.marking.confinement;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** An unused Linux user ID, lent to one student's program. Any file or process with the ID is that program's. */
final class SpareUser {
    /** The start of a range of user IDs that Linux distributions leave unused, and that rootless containers allow. */
    private static final int FIRST_ID = 50_000;

    private static final int LAST_ID = 59_999;

    /** The limit on processes and threads together. A Java program starts many threads on a large machine. */
    private static final int MOST_THREADS = 1000;

    /** The folders in which every user may write. */
    private static final List<Path> SHARED_FOLDERS =
            Stream.of("/tmp", "/var/tmp", "/dev/shm", "/run/lock").map(Path::of).toList();

    private static final Set<Integer> LENT = ConcurrentHashMap.newKeySet();

    private final int id;

    /** Whether the program is given an empty network of its own, which only some containers allow. */
    private final boolean isOffline;

    SpareUser(boolean isOffline) throws IOException {
        this.isOffline = isOffline;
        String accounts = Files.readString(Path.of("/etc/passwd"), StandardCharsets.ISO_8859_1);
        int drawn;
        do {
            drawn = ThreadLocalRandom.current().nextInt(FIRST_ID, LAST_ID + 1);
        } while (accounts.contains(":" + drawn + ":")
                || !ownedIn(List.of(Path.of("/proc")), drawn).isEmpty()
                || !ownedIn(SHARED_FOLDERS, drawn).isEmpty()
                || !LENT.add(drawn));
        id = drawn;
    }

    /** Returns the words to put before a command so that it runs as this user, unable to regain root's rights. */
    List<String> prefix() {
        // The output pipes belong to root. They are made writable for all, so that a program can open /dev/stdout.
        List<String> words =
                new ArrayList<>(List.of("sh", "-c", "chmod a+w /proc/$$/fd/1 /proc/$$/fd/2; exec \"$@\"", "life"));
        words.addAll(isOffline ? List.of("unshare", "--net") : List.of());
        words.addAll(List.of("prlimit", "--nproc=" + MOST_THREADS));
        words.addAll(asThisUser());
        return words;
    }

    private List<String> asThisUser() {
        return List.of("setpriv", "--reuid=" + id, "--regid=" + id, "--clear-groups", "--no-new-privs");
    }

    /** Makes this user the owner of a folder and all that it holds, and shuts other users out. */
    void own(Path folder) throws IOException {
        Files.setAttribute(folder, "unix:mode", 0b111_000_000);
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.toList()) {
                Files.setAttribute(path, "unix:uid", id, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }

    /** Returns the files that this user owns in the folders that all users share, such as /tmp. */
    List<Path> strayFiles() throws IOException {
        return ownedIn(SHARED_FOLDERS, id);
    }

    private static List<Path> ownedIn(List<Path> folders, int user) throws IOException {
        List<Path> owned = new ArrayList<>();
        for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> entries = Files.list(folder)) {
                entries.filter(entry -> isOwnedBy(entry, user)).forEach(owned::add);
            }
        }
        return owned;
    }

    private static boolean isOwnedBy(Path path, int user) {
        try {
            return Files.getAttribute(path, "unix:uid", LinkOption.NOFOLLOW_LINKS)
                    .equals(user);
        } catch (IOException goneMeanwhile) {
            return false;
        }
    }

    /** Kills all of this user's processes at once, by running {@code kill -KILL -1} as that user. */
    void endProcesses() throws IOException {
        List<String> words = new ArrayList<>(asThisUser());
        words.addAll(List.of("sh", "-c", "kill -KILL -1"));
        synchronized (Supervisor.OPEN_FILES) {
            new ProcessBuilder(words)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        }
    }

    void giveBack() {
        LENT.remove(id);
    }
}
