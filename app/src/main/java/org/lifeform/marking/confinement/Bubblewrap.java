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
 * Runs students' programs in bubblewrap, a Linux sandbox. A program can read but not change the system's folders and
 * the teacher's tools, and has no network. Its working folder is in memory and has a fixed size, so it never writes to
 * disk.
 */
final class Bubblewrap implements Confinement {
    /** The path of the program's working folder inside the sandbox. */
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

    /** The script that builds a program. It prints the result as a tar archive, unpacked only inside a sandbox. */
    private static final String BUILD =
            PREPARE + "cp -R /program/. . && " + Supervisor.ANNOUNCE + " && sh -c \"$command\" >&2 && tar -cf - .";

    /**
     * The script that runs a program. It signals the start of the student's work before it unpacks the build's archive,
     * so that a failure to unpack counts against the student and not against Lifeform.
     */
    private static final String RUN = PREPARE + """
        if [ -d /program ]; then cp -R /program/. . || exit; fi
        %s
        if [ -f /program ]; then tar -xof /program || exit; fi
        for file in /input/*; do [ ! -f "$file" ] || cp --remove-destination "$file" . || exit; done
        exec <"$2"
        set --
        eval "$command"
        """.formatted(Supervisor.ANNOUNCE);

    /** How a file or folder of the teacher's machine appears inside the sandbox. */
    private enum View {
        /** The path has its real contents, but is read-only. */
        SHOWN,
        HIDDEN,
        /** The path appears as an empty folder that the program can write to. */
        REPLACED
    }

    /** The bubblewrap options that decide which of the machine's files a program can see. */
    private final List<String> mounts = new ArrayList<>();

    Bubblewrap(Tools tools, List<Path> secrets, Path scratch) throws IOException {
        // The map sorts each folder before its contents, so a deeper path is mounted later and overrides its parent.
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

    /** Finds the files below a folder that the teacher can read but other users cannot, such as /etc/shadow. */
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

        /** The size in bytes of the program's working folder, which is kept in memory. */
        private final long room;

        /** The folder of the student's files; after a build, the tar archive of the built program. */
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

        /** Blames a "disk full" error on the student's program, since nothing else writes inside its sandbox. */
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
