package org.lifeform.marking.confinement;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.confinement.ShellRun.Ending;

/** Builds and runs a student's program in ordinary folders, under a spare user ID or as the teacher. */
final class DiskWorkspace implements Workspace {
    /** The disk counts as full when it has fewer free bytes than this. */
    private static final long LEAST_FREE_BYTES = 1 << 20;

    /** The status with which a shell reports that a process was killed for writing too large a file. */
    private static final int FILE_TOO_LARGE = 153;

    /** A program that creates a longer path than this is over its disk limit, as such paths may fail to copy. */
    private static final int LONGEST_PATH = 2000;

    /** The name of the folder for temporary files of a program that runs under a spare user ID. */
    private static final String TEMPORARY = "temporary";

    private final Path scratch;
    private final @Nullable SpareUser user;
    private final Path program;

    /** How many bytes a command may add to the disk. */
    private final long room;

    private int runs;

    DiskWorkspace(Path program, Path scratch, @Nullable SpareUser user) throws IOException {
        this.scratch = scratch;
        this.user = user;
        this.program = Files.move(program, scratch.resolve("program"));
        // Each program gets only a share of the free space, so that programs running together cannot fill the disk.
        long share = Files.getFileStore(scratch).getUsableSpace()
                / (4L * Runtime.getRuntime().availableProcessors());
        this.room = Math.min(RunLimits.DISK_BYTES, Math.max(LEAST_FREE_BYTES, share));
        if (user != null) {
            // The scratch folder stays owned by root, so that a student's program cannot plant a symbolic link where
            // root is about to copy files.
            Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwx--x--x"));
            try (Stream<Path> others = Files.list(scratch)) {
                others.filter(other -> !other.equals(this.program))
                        .forEach(other -> FileUtils.deleteQuietly(other.toFile()));
            }
            user.own(this.program);
            user.own(Files.createDirectory(scratch.resolve(TEMPORARY)));
        }
    }

    @Override
    public ShellRun build(String command, RunLimits limits) throws IOException {
        ShellRun run = execute(command, program, null, limits);
        String printed = new String(run.output(), StandardCharsets.UTF_8);
        return new ShellRun(run.ending(), run.status(), new byte[0], printed + run.errors());
    }

    @Override
    public ShellRun run(String command, Map<String, byte[]> files, @Nullable String input, RunLimits limits)
            throws IOException {
        Path folder = scratch.resolve("run" + ++runs);
        try {
            copy(program, folder);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                FileUtils.deleteQuietly(folder.resolve(file.getKey()).toFile());
                Files.write(folder.resolve(file.getKey()), file.getValue(), StandardOpenOption.CREATE_NEW);
            }
            if (user != null) {
                user.own(folder);
            }
            return execute(command, folder, input, limits);
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    /** Copies a folder. A link is copied as a link and never followed, since a student's build may have made it. */
    private static void copy(Path source, Path target) throws IOException {
        if (Files.isDirectory(source, LinkOption.NOFOLLOW_LINKS)) {
            Files.createDirectory(target);
            try (Stream<Path> entries = Files.list(source)) {
                for (Path entry : entries.toList()) {
                    copy(entry, target.resolve(entry.getFileName()));
                }
            }
        } else if (Files.isSymbolicLink(source) || Files.isRegularFile(source)) {
            synchronized (Supervisor.OPEN_FILES) {
                Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }

    private ShellRun execute(String command, Path folder, @Nullable String input, RunLimits limits) throws IOException {
        long before = bytesUsed();
        try {
            ShellRun run = new Supervisor(limits, () -> bytesUsed() - before > room).run(shell(command, folder, input));
            long added = bytesUsed() - before;
            boolean metLimit = run.status() == FILE_TOO_LARGE || run.metFullDisk();
            if (added > room || (metLimit && added > room / 2)) {
                return run.endedBy(Ending.TOO_MUCH_DISK);
            }
            if (!run.succeeded() && Files.getFileStore(scratch).getUsableSpace() < LEAST_FREE_BYTES) {
                throw new IOException("the disk that holds " + scratch.getParent() + " is full");
            }
            return run;
        } finally {
            clearUp();
        }
    }

    private ProcessBuilder shell(String command, Path folder, @Nullable String input) {
        ProcessBuilder builder;
        if (SystemUtils.IS_OS_WINDOWS) {
            // With /s, cmd removes only the outer quotes. It cannot run ./program, so that is changed to .\program.
            builder = new ProcessBuilder("cmd", "/d", "/s", "/c", '"' + command.replaceFirst("^\\./", ".\\\\") + '"')
                    .redirectInput(
                            input == null
                                    ? new File("NUL")
                                    : folder.resolve(input).toFile());
        } else {
            List<String> words = new ArrayList<>(user == null ? List.of() : user.prefix());
            words.addAll(List.of(
                    "sh",
                    "-c",
                    "exec <\"$2\" && " + Supervisor.ANNOUNCE + " && exec sh -c \"$1\"",
                    "life",
                    command,
                    input == null ? "/dev/null" : input));
            builder = Supervisor.inOwnGroup(words, room);
        }
        if (user != null) {
            Tools.clean(builder.environment());
            String temporary = scratch.resolve(TEMPORARY).toString();
            builder.environment().putAll(Map.of("TMPDIR", temporary, "XDG_CACHE_HOME", temporary));
        }
        Supervisor.setEncoding(builder.environment());
        return builder.directory(folder.toFile());
    }

    /** Returns the size of the student's files. It may be too low if files vanish or cannot be listed meanwhile. */
    private long bytesUsed() {
        long[] total = {0};
        try {
            List<Path> places = new ArrayList<>(user == null ? List.of() : user.strayFiles());
            places.add(scratch);
            for (Path place : places) {
                try (Stream<Path> all = Files.walk(place)) {
                    all.forEach(path -> total[0] += sizeOf(path));
                }
            }
            return total[0];
        } catch (IOException | UncheckedIOException changedMeanwhile) {
            return total[0];
        }
    }

    private long sizeOf(Path path) {
        long contents = Files.isSymbolicLink(path) ? 0 : path.toFile().length();
        return RunLimits.BYTES_PER_FILE + (path.toString().length() > LONGEST_PATH ? room : contents);
    }

    /** Kills the spare user's remaining processes, and deletes that user's files in shared folders such as /tmp. */
    private void clearUp() throws IOException {
        if (user != null) {
            user.endProcesses();
            user.strayFiles().forEach(path -> FileUtils.deleteQuietly(path.toFile()));
        }
    }

    /** Tells whether a process's working folder is in this workspace. On Linux, this finds escaped processes. */
    private boolean worksHere(ProcessHandle process) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
                    .startsWith(scratch);
        } catch (IOException notOursOrNotLinux) {
            return false;
        }
    }

    @Override
    public void close() {
        if (user != null) {
            user.giveBack();
        } else if (SystemUtils.IS_OS_LINUX) {
            ProcessHandle.allProcesses().filter(this::worksHere).forEach(ProcessHandle::destroyForcibly);
        }
    }
}
