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
 * Confines programs where root has no namespaces, as in Gradescope's container. Each student's program runs as a
 * {@link SpareUser}, and while marking lasts the teacher's folders are closed to other users.
 */
final class OtherUser implements Confinement {
    /** The bits of a file's mode that let other users read, write and run or enter it. */
    private static final int OTHERS_ALL = 0b111;

    /** The bit of a mode that marks a folder in which all users keep files of their own. */
    private static final int STICKY = 1 << 9;

    private static final int OTHERS_ENTER = 0b001;

    /** The files and folders that programs must be able to reach. */
    private final List<Path> needed = new ArrayList<>();

    /** The original mode of each file or folder whose mode has been changed. */
    private final Map<Path, Integer> modes = new TreeMap<>();

    private final boolean isOffline;

    /** @param isOffline whether to cut programs off from the network too, which fails where root may not do that */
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
                // A folder that the whole machine shares, such as / or /tmp, is not the teacher's to close.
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

    /** A command that fails unless its user can work in its folder but cannot read a test set. */
    static String checkThatItCannotRead(Path set) {
        String commands = "'" + set.resolve("commands.txt").toString().replace("'", "'\\''") + "'";
        return "cd \"$PWD\" && if [ -r " + commands + " ]; then echo the answers stay readable >&2; exit 1; fi";
    }

    /** Closes a path to other users. If something needed lies below it, they may pass through to that and to nothing else. */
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

    /** Tells whether other users can pass through every folder above a path. If not, it needs no closing. */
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

    /** Gives the modes back. A folder that was opened for passing through is shut before what it holds is opened. */
    @Override
    public void close() {
        for (Map.Entry<Path, Integer> original : modes.entrySet()) {
            try {
                Files.setAttribute(original.getKey(), "unix:mode", original.getValue());
            } catch (IOException deletedMeanwhile) {
                // A file that has been deleted since needs no mode, and the others must still get theirs back.
            }
        }
        modes.clear();
    }
}
