package org.lifeform.marking.confinement;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.lang3.SystemUtils;
import org.lifeform.LifeException;
import org.lifeform.io.FileErrors;

/** A way to run students' programs that keeps them from the answers, from each other and from the teacher's files. */
public interface Confinement extends AutoCloseable {
    /**
     * Gives one student's program a place to be built and run.
     *
     * @param program a copy of the program, which the workspace may change
     * @param scratch a folder for the workspace's own files, which the caller deletes afterwards
     */
    Workspace open(Path program, Path scratch) throws IOException;

    /** Undoes anything that was changed on the machine to confine the programs. */
    @Override
    default void close() {}

    /** Returns no confinement: programs run with the teacher's rights, but with limited time, memory and disk space. */
    static Confinement none() {
        return (program, scratch) -> new DiskWorkspace(program, scratch, null);
    }

    /**
     * Returns the best confinement that works on this machine. That is bubblewrap if possible. Otherwise, if Lifeform
     * is running as root, each student's program runs under a separate user ID.
     *
     * @param secrets the teacher's files and folders that programs must not read, the test set first
     * @param scratch the folder below which every student's work will be copied
     * @throws LifeException if no confinement works; the message says what the teacher can do
     */
    static Confinement best(Tools tools, List<Path> secrets, Path scratch, Consumer<String> warnings) {
        String obstacle = "this system has no means that Lifeform can use";
        try {
            if (SystemUtils.IS_OS_LINUX) {
                Confinement bubblewrap = new Bubblewrap(tools, secrets, scratch);
                String trouble =
                        Tools.find("bwrap").isEmpty() ? "it is not installed" : trouble(bubblewrap, "true", scratch);
                if (trouble.isEmpty()) {
                    return withWorkingTools(bubblewrap, tools, scratch);
                }
                obstacle = "bubblewrap does not work here (" + trouble + ")";
            }
            if (SystemUtils.IS_OS_LINUX
                    && Files.getAttribute(scratch, "unix:uid").equals(0)) {
                String trouble = "";
                for (boolean isOffline : List.of(true, false)) {
                    Confinement otherUser = new OtherUser(tools, secrets, scratch, isOffline);
                    trouble = trouble(otherUser, OtherUser.checkThatItCannotRead(secrets.get(0)), scratch);
                    if (trouble.isEmpty()) {
                        warnings.accept(obstacle + ", so each program runs as a user of its own."
                                + (isOffline ? "" : " This machine gives no way to keep it from the network."));
                        return withWorkingTools(otherUser, tools, scratch);
                    }
                    otherUser.close();
                }
                obstacle += ", and running them as another user failed too: " + trouble;
            }
        } catch (IOException fault) {
            throw new LifeException("cannot prepare to confine the programs: " + FileErrors.reason(fault), fault);
        }
        throw new LifeException("cannot confine the students' programs, so none was run: " + obstacle + ".\n"
                + "On Linux, install bubblewrap 0.7 or newer, as with: sudo apt-get install bubblewrap\n"
                + "If the system does not let you use it, run life mark with sudo.\n"
                + "On any system, mark inside a container, as docs/teaching.md shows.\n"
                + "Or add --unconfined, which lets the programs read, change and send whatever you can.");
    }

    /** Checks that tools outside the system's folders start under confinement, which may hide files that they need. */
    private static Confinement withWorkingTools(Confinement confinement, Tools tools, Path scratch) {
        for (String tool : tools.calledOutsideSystem()) {
            // A shell's statuses 126 and 127 mean that a program could not be started.
            String trouble = trouble(confinement, tool + " --version; s=$?; [ $s != 126 ] && [ $s != 127 ]", scratch);
            if (!trouble.isEmpty()) {
                confinement.close();
                throw new LifeException(tool + " does not start when it is confined, so nothing was marked: " + trouble
                        + "\nName the folders that it needs with --readable.");
            }
        }
        return confinement;
    }

    /** Runs a command in an empty workspace. Returns the reason if it fails, and "" if it succeeds. */
    private static String trouble(Confinement confinement, String command, Path scratch) {
        try {
            Path folder = Files.createTempDirectory(scratch, "");
            try (Workspace workspace = confinement.open(Files.createDirectory(folder.resolve("empty")), folder)) {
                ShellRun run = workspace.run(
                        command, Map.of(), null, new RunLimits(Duration.ofMinutes(1), 1 << 16, () -> false));
                return run.succeeded() ? "" : run.errors().lines().findFirst().orElse("status " + run.status());
            }
        } catch (IOException fault) {
            return FileErrors.reason(fault);
        }
    }
}
