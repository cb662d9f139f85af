package org.lifeform.marking.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.SystemUtils;
import org.lifeform.LifeException;
import org.lifeform.io.FileErrors;

/**
 * A command that has been run through the shell, with no input, and has ended with all its children.
 *
 * @param status its exit status, if it ended by itself
 */
record ShellRun(Ending ending, int status) {
    /**
     * Held to start a process, and to copy a student's file. A process that starts while a file is open inherits it for a
     * moment, and Linux will not run a program that is open for writing.
     */
    static final Object OPEN_FILES = new Object();

    private static final int POLL_MILLIS = 20;
    private static final long MOST_ERROR_BYTES = 1L << 26;

    /**
     * Java cannot start a process group, and macOS has no setsid, so bash's job control does it. The group is ended when
     * the command ends, or when the pipe from Java closes, as it does even if Java is killed.
     */
    private static final String SUPERVISOR = """
        exec 3>&2 2>/dev/null
        ulimit -c 0
        set -m
        sh -c "$1" </dev/null 2>&3 3>&- &
        group=$!
        { read -r; kill -KILL -- -$group; } &
        wait $group
        status=$?
        kill -KILL -- -$group $!
        exit $status
        """;

    enum Ending {
        BY_ITSELF,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT
    }

    /** Where a run's output goes, and how much and for how long. Its errors may go to the same file. */
    record Allowance(File output, File errors, long mostBytes, Duration time) {}

    /** Throws {@link CancellationException} once it is cancelled. */
    static ShellRun of(String command, Path folder, Allowance allowance, BooleanSupplier isCancelled) {
        Process process = start(command, folder, allowance);
        long deadline = System.nanoTime() + allowance.time.toNanos();
        try {
            while (true) {
                boolean hasEnded = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (isCancelled.getAsBoolean()) {
                    throw new CancellationException();
                }
                if (allowance.output.length() > allowance.mostBytes || allowance.errors.length() > MOST_ERROR_BYTES) {
                    return new ShellRun(Ending.TOO_MUCH_OUTPUT, 0);
                }
                if (hasEnded || System.nanoTime() - deadline > 0) {
                    return hasEnded
                            ? new ShellRun(Ending.BY_ITSELF, process.exitValue())
                            : new ShellRun(Ending.OUT_OF_TIME, 0);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            end(process);
        }
    }

    private static Process start(String command, Path folder, Allowance allowance) {
        ProcessBuilder builder = SystemUtils.IS_OS_WINDOWS
                ? new ProcessBuilder("cmd", "/c", command).redirectInput(new File("NUL"))
                : new ProcessBuilder("bash", "-c", SUPERVISOR, "life", command);
        try {
            synchronized (OPEN_FILES) {
                return builder.directory(folder.toFile())
                        .redirectOutput(allowance.output)
                        .redirectError(allowance.errors)
                        .redirectErrorStream(allowance.errors.equals(allowance.output))
                        .start();
            }
        } catch (IOException fault) {
            throw new LifeException("cannot start a shell: " + FileErrors.reason(fault), fault);
        }
    }

    /** Children that have made groups of their own are found by descent. */
    private static void end(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            IOUtils.closeQuietly(process.getOutputStream());
            process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
            descendants.forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
