package org.lifeform.marking.confinement;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.confinement.ShellRun.Ending;

/**
 * Confines programs with bubblewrap. A program sees the system's folders and the teacher's tools, which it cannot
 * change, and has no network. Its own folder is in memory and of a fixed size, so it never writes to the disk.
 */
final class Bubblewrap implements Confinement {
    /** Where a program finds itself. */
    static final String FOLDER = "/submission";

    private static final List<String> ISOLATION = List.of(
            "bwrap",
            "--unshare-all",
            "--die-with-parent",
            "--new-session",
            "--cap-drop",
            "ALL",
            "--proc",
            "/proc",
            "--dev",
            "/dev");

    /**
     * The first line of each shell script that builds or runs a student's program. It turns off core dumps, and asks
     * Linux to kill the student's processes rather than Lifeform if memory runs out.
     */
    private static final String PREPARE =
            "ulimit -c 0; { echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; command=$1\n";

    /** The built program leaves the sandbox as a tar archive on standard output, and is never unpacked outside one. */
    private static final String BUILD =
            PREPARE + "cp -R /program/. . && " + Supervisor.ANNOUNCE + " && sh -c \"$command\" >&2 && tar -cf - .";

    /** What a build leaves is the student's doing, so it is unpacked after the announcement that blames the student. */
    private static final String RUN = PREPARE + """
        if [ -d /program ]; then cp -R /program/. . || exit; fi
        %s
        if [ -f /program ]; then tar -xof /program || exit; fi
        for file in /input/*; do [ ! -f "$file" ] || cp --remove-destination "$file" . || exit; done
        exec <"$2"
        set --
        eval "$command"
        """.formatted(Supervisor.ANNOUNCE);

    /** How a path of this machine appears to a program. */
    private enum View {
        /** As it is, but read-only. */
        SHOWN,
        HIDDEN,
        /** As an empty folder that can be written. */
        REPLACED
    }

    /** The options that build a program's view of this machine's files. */
    private final List<String> mounts = new ArrayList<>();

    Bubblewrap(Tools tools, List<Path> secrets, Path scratch) throws IOException {
        // A folder sorts before what it holds, so the later and deeper entry is mounted on top.
        NavigableMap<Path, View> views = new TreeMap<>();
        Stream.of(Tools.SYSTEM, Tools.onSearchPath(secrets), tools.needed(secrets))
                .flatMap(Collection::stream)
                .filter(Files::exists)
                .forEach(path -> List.of(path, Tools.real(path)).forEach(each -> views.put(each, View.SHOWN)));
        Stream.of(secrets, List.of(scratch), privateIn(Path.of("/etc")))
                .flatMap(List::stream)
                .filter(path -> Files.exists(path) && !Tools.holdsSystem(path))
                .forEach(path -> views.put(path, View.HIDDEN));
        Stream.of(Path.of("/tmp"), Path.of("/dev/shm"), Tools.HOME)
                .filter(path -> path.getNameCount() > 0 && !Tools.isInSystem(path) && views.get(path) != View.SHOWN)
                .forEach(path -> views.put(path, View.REPLACED));
        List<String> sealing = new ArrayList<>();
        for (Map.Entry<Path, View> entry : views.entrySet()) {
            Path path = entry.getKey();
            Path above = path.getParent();
            while (above != null && !views.containsKey(above)) {
                above = above.getParent();
            }
            boolean isInView = above != null && views.get(above) == View.SHOWN;
            if (entry.getValue() == View.REPLACED) {
                mounts.addAll(inMemory(path.toString(), RunLimits.DISK_BYTES));
            } else if (entry.getValue() == View.SHOWN && !isInView && Files.isSymbolicLink(path)) {
                mounts.addAll(List.of("--symlink", Tools.real(path).toString(), path.toString()));
            } else if (entry.getValue() == View.SHOWN && !isInView) {
                mounts.addAll(List.of("--ro-bind", path.toString(), path.toString()));
            } else if (entry.getValue() == View.HIDDEN && isInView && Files.isDirectory(path)) {
                mounts.addAll(List.of("--tmpfs", path.toString()));
                sealing.addAll(List.of("--remount-ro", path.toString()));
            } else if (entry.getValue() == View.HIDDEN && isInView) {
                mounts.addAll(List.of("--ro-bind", "/dev/null", path.toString()));
            }
        }
        mounts.addAll(sealing);
    }

    private static List<String> inMemory(String folder, long bytes) {
        return List.of("--size", Long.toString(bytes), "--tmpfs", folder);
    }

    /** What in a folder the teacher may read but other users may not, such as the password file if the teacher is root. */
    private static List<Path> privateIn(Path folder) throws IOException {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(each -> !Files.isSymbolicLink(each) && Files.isReadable(each))
                    .toList()) {
                if (!Files.getPosixFilePermissions(entry).contains(PosixFilePermission.OTHERS_READ)) {
                    found.add(entry);
                } else if (Files.isDirectory(entry)) {
                    found.addAll(privateIn(entry));
                }
            }
        }
        return found;
    }

    @Override
    public Workspace open(Path program, Path scratch) throws IOException {
        return new Sandbox(program, scratch);
    }

    private final class Sandbox implements Workspace {
        private final Path scratch;

        /** The size of the program's folder in memory. */
        private final long room;

        /** The student's folder, or after a build the archive of what that left. */
        private Path program;

        Sandbox(Path program, Path scratch) throws IOException {
            this.program = program;
            this.scratch = scratch;
            try (Stream<Path> files = Files.walk(program)) {
                this.room = RunLimits.DISK_BYTES
                        + files.mapToLong(file ->
                                        RunLimits.BYTES_PER_FILE + file.toFile().length())
                                .sum();
            }
        }

        @Override
        public ShellRun build(String command, RunLimits limits) throws IOException {
            Path built = scratch.resolve("built.tar");
            Supervisor supervisor =
                    new Supervisor(new RunLimits(limits.time(), 2 * room, limits.isCancelled()), () -> false);
            try (OutputStream archive = Files.newOutputStream(built)) {
                ShellRun run = supervisor.run(command(List.of(), BUILD, command, ""), archive);
                program = built;
                return blamingDisk(run);
            }
        }

        @Override
        public ShellRun run(String command, Map<String, byte[]> files, @Nullable String input, RunLimits limits)
                throws IOException {
            Path inputs = Files.createTempDirectory(scratch, "input");
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Files.write(inputs.resolve(file.getKey()), file.getValue());
            }
            ProcessBuilder sandbox = command(
                    List.of("--ro-bind", inputs.toString(), "/input"),
                    RUN,
                    command,
                    input == null ? "/dev/null" : input);
            return blamingDisk(new Supervisor(limits, () -> false).run(sandbox));
        }

        /** A program's folders are its own, so if one is full, the program filled it. */
        private ShellRun blamingDisk(ShellRun run) {
            return run.metFullDisk() ? run.endedBy(Ending.TOO_MUCH_DISK) : run;
        }

        private ProcessBuilder command(List<String> moreMounts, String script, String command, String input) {
            List<String> words = new ArrayList<>(ISOLATION);
            words.addAll(mounts);
            words.addAll(inMemory(FOLDER, room));
            words.addAll(List.of("--ro-bind", program.toString(), "/program", "--chdir", FOLDER));
            words.addAll(moreMounts);
            words.addAll(
                    List.of("--remount-ro", "/dev", "--remount-ro", "/", "sh", "-c", script, "life", command, input));
            ProcessBuilder builder = new ProcessBuilder(words).redirectInput(new File("/dev/null"));
            Tools.clean(builder.environment());
            Supervisor.setEncoding(builder.environment());
            return builder;
        }
    }
}
