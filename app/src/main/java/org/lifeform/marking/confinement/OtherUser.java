package org.lifeform.marking.confinement;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Confines students' programs when Lifeform runs as root but bubblewrap does not work, as in Gradescope's container.
 * Each program runs as a {@link SpareUser}, and other users lose access to the teacher's folders until marking ends.
 */
final class OtherUser implements Confinement {
    /** The bits of a file's mode that let other users read, write and run or enter it. */
    private static final int OTHERS_ALL = 0b111;

    /** The sticky bit of a file's mode, which marks a folder that all users share, such as /tmp. */
    private static final int STICKY = 1 << 9;

    private static final int OTHERS_ENTER = 0b001;

    /** The files and folders that students' programs must be able to reach, such as compilers. */
    private final List<Path> needed = new ArrayList<>();

    /** The original permissions of each file or folder whose permissions have been changed for marking. */
    private final Map<Path, Integer> modes = new TreeMap<>();

    private final boolean isOffline;

    /** @param isOffline whether to block the programs' network access too, which some containers do not allow */
    OtherUser(Tools tools, List<Path> secrets, Path scratch, boolean isOffline) throws IOException {
        this.isOffline = isOffline;
        tools.needed(secrets).forEach(path -> needed.addAll(List.of(path, Tools.real(path))));
        needed.add(scratch);
        try {
            setOthers(scratch, OTHERS_ENTER);
            for (Path path : List.copyOf(needed)) {
                for (Path above = path.getParent(); above != null; above = above.getParent()) {
                    if ((mode(above) & OTHERS_ENTER) == 0) {
                        closeAllButNeeded(above);
                    }
                }
            }
            for (Path secret : Stream.concat(secrets.stream(), Stream.of(Tools.real(Tools.HOME)))
                    .sorted()
                    .toList()) {
                // The permissions of a folder that the whole machine shares, such as / or /tmp, are left alone.
                boolean isShared =
                        Files.isDirectory(secret) && ((mode(secret) & STICKY) != 0 || Tools.holdsSystem(secret));
                if (Files.exists(secret) && !isShared && isReachable(secret)) {
                    closeAllButNeeded(secret);
                }
            }
        } catch (IOException fault) {
            close();
            throw fault;
        }
    }

    /** Returns a shell command that succeeds only if it can enter its working folder and cannot read the test set. */
    static String checkThatItCannotRead(Path set) {
        String commands = "'" + set.resolve("commands.txt").toString().replace("'", "'\\''") + "'";
        return "cd \"$PWD\" && if [ -r " + commands + " ]; then echo the answers stay readable >&2; exit 1; fi";
    }

    /** Denies other users access to a path, except for passing through it to files that the programs need. */
    private void closeAllButNeeded(Path path) throws IOException {
        if (Files.isSymbolicLink(path) || needed.contains(path)) {
            return;
        }
        if (needed.stream().noneMatch(each -> each.startsWith(path))) {
            setOthers(path, 0);
            return;
        }
        try (Stream<Path> entries = Files.list(path)) {
            for (Path entry : entries.toList()) {
                closeAllButNeeded(entry);
            }
        }
        setOthers(path, OTHERS_ENTER);
    }

    /** Tells whether other users have permission to enter every folder above a path. */
    private static boolean isReachable(Path path) throws IOException {
        Path above = path.getParent();
        return above == null || ((mode(above) & OTHERS_ENTER) != 0 && isReachable(above));
    }

    private static int mode(Path path) throws IOException {
        return (int) Files.getAttribute(path, "unix:mode");
    }

    private void setOthers(Path path, int bits) throws IOException {
        int mode = mode(path);
        if ((mode & OTHERS_ALL) != bits) {
            Files.setAttribute(path, "unix:mode", mode & ~OTHERS_ALL | bits);
            modes.putIfAbsent(path, mode);
        }
    }

    @Override
    public Workspace open(Path program, Path scratch) throws IOException {
        return new DiskWorkspace(program, scratch, new SpareUser(isOffline));
    }

    /** Restores the original permissions, parents first, so that private files are never briefly exposed. */
    @Override
    public void close() {
        for (Map.Entry<Path, Integer> original : modes.entrySet()) {
            try {
                Files.setAttribute(original.getKey(), "unix:mode", original.getValue());
            } catch (IOException deletedMeanwhile) {
                // A deleted file needs no permissions, so the loop goes on to restore those of the remaining files.
            }
        }
        modes.clear();
    }
}
