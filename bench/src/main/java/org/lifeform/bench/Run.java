package org.lifeform.bench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** One finished process: its wall-clock time, its peak resident memory (NaN if unknown) and its standard output. */
record Run(double seconds, double megabytes, String output) {
    private static final String GNU_TIME = "/usr/bin/time";
    static final int MOST_SECONDS = 900;

    /** Whether a process's output and peak memory are recorded as well as its time. */
    enum Keep {
        NOTHING,
        OUTPUT_AND_MEMORY
    }

    /** Thrown when a program fails or takes too long. */
    static final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failed(List<String> command, String cause) {
            super(String.join(" ", command) + " " + cause);
        }
    }

    /** Runs a command, and keeps its output and its peak memory. */
    static Run of(List<String> command) {
        return within(MOST_SECONDS, command, Map.of(), Keep.OUTPUT_AND_MEMORY);
    }

    static Run within(double limit, List<String> command, Map<String, String> environment, Keep keep) {
        try {
            Path output = Files.createTempFile("lifeform-bench", ".out");
            Path errors = Files.createTempFile("lifeform-bench", ".err");
            try {
                return timed(limit, command, environment, keep, output, errors);
            } finally {
                Files.delete(output);
                Files.delete(errors);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    private static Run timed(
            double limit, List<String> command, Map<String, String> environment, Keep keep, Path output, Path errors)
            throws IOException, InterruptedException {
        boolean measuresMemory = keep != Keep.NOTHING
                && System.getProperty("os.name", "").equals("Linux")
                && new File(GNU_TIME).canExecute();
        List<String> full = new ArrayList<>(measuresMemory ? List.of(GNU_TIME, "-f", "\n%M") : List.of());
        full.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(full)
                .redirectOutput(keep == Keep.NOTHING ? Redirect.DISCARD : Redirect.to(output.toFile()))
                .redirectError(errors.toFile());
        builder.environment().putAll(environment);
        long start = System.nanoTime();
        Process process = builder.start();
        if (!process.waitFor((long) (1000 * limit), TimeUnit.MILLISECONDS)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new Failed(command, "took more than " + limit + " s");
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        List<String> complaints = Files.readAllLines(errors, StandardCharsets.ISO_8859_1);
        if (process.exitValue() != 0) {
            throw new Failed(command, "failed: " + String.join("\n", complaints));
        }
        double megabytes =
                measuresMemory ? Double.parseDouble(complaints.get(complaints.size() - 1)) / 1024 : Double.NaN;
        return new Run(seconds, megabytes, Files.readString(output, StandardCharsets.ISO_8859_1));
    }

    /** Searches the output for a regular expression, and returns the first group of its last match. */
    String find(String regex) {
        return Pattern.compile(regex)
                .matcher(output)
                .results()
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new IllegalStateException("no " + regex + " in: " + output))
                .group(1);
    }
}
