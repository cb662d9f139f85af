package org.lifeform.shell;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;

/**
 * Runs a user's script in a second Java process. The script can then always be stopped at once, and cannot close the
 * window or use up the window's memory. The two processes exchange files in a temporary folder.
 */
public final class ScriptProcess {
    private static final String SCRIPT = "script";
    private static final String SELECTION = "selection";
    private static final String RESULT = "result";

    /** The most characters of a script's output to keep. Earlier output is dropped. */
    private static final int LONGEST_OUTPUT = 20_000;

    private volatile String output = "";
    private @Nullable Process process;
    private boolean stopped;

    /** Runs a script and returns its pattern, or nothing if it fails or is stopped. {@link #output} says why. */
    public Optional<Pattern> run(Script script, Pattern selection) {
        ShellSetup.requireJshell();
        Path folder = null;
        try {
            folder = Files.createTempDirectory("lifeform-script");
            Files.writeString(folder.resolve(SCRIPT), script.text());
            write(selection, folder.resolve(SELECTION));
            Process started = start(folder, script.name());
            started.getOutputStream().close();
            collect(started.inputReader(StandardCharsets.UTF_8));
            boolean finished = started.onExit().join().exitValue() == 0 && Files.exists(folder.resolve(RESULT));
            return finished ? Optional.of(Patterns.read(folder.resolve(RESULT))) : Optional.empty();
        } catch (IOException e) {
            throw new LifeException("cannot run the script: " + FileErrors.reason(e), e);
        } finally {
            FileUtils.deleteQuietly(folder == null ? null : folder.toFile());
        }
    }

    private synchronized Process start(Path folder, String name) throws IOException {
        Process started = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:MaxRAMPercentage=50",
                        // This option lets Lifeform load the Vector API in the second process.
                        "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                        "-cp",
                        ShellSetup.classPath(),
                        ScriptProcess.class.getName(),
                        folder.toString(),
                        name)
                .redirectErrorStream(true)
                .start();
        process = started;
        if (stopped) {
            stop();
        }
        return started;
    }

    private void collect(Reader printed) throws IOException {
        char[] some = new char[LONGEST_OUTPUT];
        for (int count = printed.read(some); count >= 0; count = printed.read(some)) {
            String all = output() + new String(some, 0, count);
            output = StringUtils.right(all, LONGEST_OUTPUT);
        }
    }

    /** Returns what the script has printed so far, including any error. Any thread may call this. */
    public String output() {
        return output;
    }

    /** Ends the script, or keeps it from starting. Any thread may call this. */
    public synchronized void stop() {
        stopped = true;
        if (process != null) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        }
    }

    private static void write(Pattern pattern, Path file) {
        Patterns.write(pattern, file, pattern.isQuadtree() ? Format.MACROCELL : Format.RLE, System.err::println);
    }

    /** Runs the script in the second process. The arguments are the temporary folder and the script's name. */
    @SuppressWarnings("FutureReturnValueIgnored") // Halting when the window has gone cannot fail.
    public static void main(String[] arguments) {
        ProcessHandle.current()
                .parent()
                .ifPresent(window ->
                        window.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        Path folder = Path.of(arguments[0]);
        try {
            Script script =
                    new Script(arguments[1], Script.read(folder.resolve(SCRIPT)).text());
            write(ScriptRunner.run(script, Patterns.read(folder.resolve(SELECTION))), folder.resolve(RESULT));
            System.exit(0);
        } catch (LifeException failure) {
            System.out.println(failure.getMessage());
            System.exit(1);
        }
    }
}
