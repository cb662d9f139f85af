package org.lifeform.marking.confinement;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.confinement.ShellRun.Ending;

/** Runs one command, stops it if it goes past a limit, and ends the processes that it leaves behind. */
final class Supervisor {
    /**
     * The lock that stops one thread from starting a process while another copies a student's file. A new process
     * briefly inherits every open file, and Linux refuses to run a program whose file is open for writing.
     */
    static final Object OPEN_FILES = new Object();

    /**
     * A shell command that writes the byte 1 to standard error, just before a student's command starts. If that byte
     * never arrives, the failure lay in Lifeform's own preparation and not in the student's program.
     */
    static final String ANNOUNCE = "printf '\\001' >&2";

    /**
     * A bash script that runs a command in a new process group, which Java cannot do and macOS has no setsid for. The
     * first argument limits each file's size in kilobytes, and the rest are the command. The whole group is killed when
     * the command ends, or when Java closes the script's input, which also happens if Java is killed. The script asks
     * Linux to kill the student's processes rather than Lifeform if memory runs out.
     */
    private static final String SCRIPT = """
        exec 3>&2 2>/dev/null
        ulimit -c 0 -f "$1"
        shift
        echo 1000 >/proc/self/oom_score_adj
        set -m
        "$@" </dev/null 2>&3 3>&- &
        group=$!
        { read -r; kill -KILL -- -$group; } >&- 3>&- &
        wait $group
        status=$?
        kill -KILL -- -$group $!
        exit $status
        """;

    private static final int POLL_MILLIS = 20;
    private static final long USAGE_NANOS = 200_000_000;
    private static final int KEPT_ERROR_BYTES = 1 << 20;

    /** Even on a busy machine, a command is stopped after this many times its time limit, measured by the clock. */
    private static final int MOST_STRETCH = 4;

    /** The statuses of a process that Ctrl-C ended, on Unix and on Windows. */
    private static final List<Integer> INTERRUPTED = List.of(130, 0xC000013A);

    private final RunLimits limits;
    private final BooleanSupplier usesTooMuchDisk;
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private volatile boolean hasStarted = SystemUtils.IS_OS_WINDOWS;
    private volatile boolean printedTooMuch;
    private volatile @Nullable IOException failure;

    Supervisor(RunLimits limits, BooleanSupplier usesTooMuchDisk) {
        this.limits = limits;
        this.usesTooMuchDisk = usesTooMuchDisk;
    }

    /** Prepares a Unix command to run in a process group of its own, with a limit on the size of each file. */
    static ProcessBuilder inOwnGroup(List<String> command, long largestFile) {
        List<String> words = new ArrayList<>(List.of("bash", "-c", SCRIPT, "life", Long.toString(largestFile >> 10)));
        words.addAll(command);
        return new ProcessBuilder(words);
    }

    /** Makes compilers and programs read and write UTF-8, whatever this machine's own settings are. */
    static void setEncoding(Map<String, String> environment) {
        if (!SystemUtils.IS_OS_WINDOWS) {
            environment.put("LC_ALL", SystemUtils.IS_OS_MAC ? "en_US.UTF-8" : "C.UTF-8");
        }
        environment.put("PYTHONUTF8", "1");
        // Java's heap is limited so that a program which makes much garbage collects it before using too much memory.
        environment.merge(
                "JAVA_TOOL_OPTIONS",
                "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Xmx1g -XX:-UsePerfData",
                (teachers, ours) -> ours + " " + teachers);
    }

    ShellRun run(ProcessBuilder command) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ShellRun run = run(command, output);
        return new ShellRun(run.ending(), run.status(), output.toByteArray(), run.errors());
    }

    /**
     * Runs a command and sends its output to a stream.
     *
     * @throws CancellationException once marking has been stopped
     */
    ShellRun run(ProcessBuilder command, OutputStream output) throws IOException {
        Process process;
        synchronized (OPEN_FILES) {
            process = command.start();
        }
        List<Thread> readers = List.of(
                new Thread(() -> readOutput(process.getInputStream(), output)),
                new Thread(() -> readErrors(process.getErrorStream())));
        for (Thread reader : readers) {
            reader.setDaemon(true);
            reader.start();
        }
        try {
            Ending ending;
            try {
                ending = watch(process);
            } finally {
                end(process, command.redirectInput().equals(ProcessBuilder.Redirect.PIPE));
            }
            for (Thread reader : readers) {
                // The wait for the output is limited, since a process that escaped being killed may keep a pipe open.
                reader.join(TimeUnit.SECONDS.toMillis(2));
            }
            return result(printedTooMuch ? Ending.TOO_MUCH_OUTPUT : ending, process, command.directory());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private ShellRun result(Ending ending, Process process, @Nullable File folder) throws IOException {
        String text = errors.toString(StandardCharsets.UTF_8);
        IOException fault = failure;
        if (fault != null) {
            throw fault;
        }
        if (!hasStarted) {
            throw new IOException(text.lines().findFirst().orElse("a program could not be started"));
        }
        return new ShellRun(
                ending,
                ending == Ending.BY_ITSELF ? process.exitValue() : 0,
                new byte[0],
                text.replace((folder == null ? Bubblewrap.FOLDER : folder) + File.separator, ""));
    }

    private Ending watch(Process process) throws InterruptedException {
        long start = System.nanoTime();
        long allowed = limits.time().toNanos();
        long nextLook = USAGE_NANOS;
        while (true) {
            boolean hasEnded = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (hasEnded && INTERRUPTED.contains(process.exitValue())) {
                // The teacher's Ctrl-C may reach the student's program before it reaches Lifeform. Waiting lets the
                // cancellation arrive, so that the program is not marked as crashed.
                Thread.sleep(500);
            }
            if (limits.isCancelled().getAsBoolean()) {
                throw new CancellationException();
            }
            if (hasEnded || printedTooMuch || failure != null) {
                return hasEnded ? Ending.BY_ITSELF : Ending.TOO_MUCH_OUTPUT;
            }
            long elapsed = System.nanoTime() - start;
            if (elapsed >= nextLook) {
                Usage usage = Usage.of(process.toHandle());
                // Time spent waiting for a free processor is not the student's fault, so it is not counted.
                long counted = Math.max(elapsed - usage.nanosWaiting(), elapsed / MOST_STRETCH);
                if (usage.processes() > RunLimits.PROCESSES) {
                    return Ending.TOO_MANY_PROCESSES;
                } else if (usage.memoryBytes() > RunLimits.MEMORY_BYTES) {
                    return Ending.TOO_MUCH_MEMORY;
                } else if (usesTooMuchDisk.getAsBoolean()) {
                    return Ending.TOO_MUCH_DISK;
                } else if (counted > allowed + (hasStarted ? 0 : TimeUnit.MINUTES.toNanos(1))) {
                    return Ending.OUT_OF_TIME;
                }
                nextLook = elapsed + USAGE_NANOS;
            }
        }
    }

    private void readOutput(InputStream in, OutputStream output) {
        try (in) {
            IOUtils.copyLarge(in, output, 0, limits.mostOutput());
            printedTooMuch = in.read() >= 0;
        } catch (IOException fault) {
            failure = fault;
        }
    }

    private void readErrors(InputStream in) {
        byte[] buffer = new byte[1 << 13];
        try (in) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                int from = 0;
                while (!hasStarted && from < length) {
                    errors.write(buffer[from]);
                    if (buffer[from++] == 1) {
                        errors.reset();
                        hasStarted = true;
                    }
                }
                if (errors.size() > 2 * KEPT_ERROR_BYTES) {
                    byte[] all = errors.toByteArray();
                    errors.reset();
                    errors.write(all, all.length - KEPT_ERROR_BYTES, KEPT_ERROR_BYTES);
                }
                errors.write(buffer, from, length - from);
            }
        } catch (IOException fault) {
            failure = fault;
        }
    }

    /** Kills a process and its descendants. A process-group leader first gets a second to kill its whole group. */
    private static void end(Process process, boolean leadsGroup) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            if (leadsGroup) {
                IOUtils.closeQuietly(process.getOutputStream());
                process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
            }
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
