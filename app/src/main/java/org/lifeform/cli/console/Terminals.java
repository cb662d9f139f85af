package org.lifeform.cli.console;

import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;

/** Finds out which standard streams are a terminal. */
public final class Terminals {
    private static final int USUAL_WIDTH = 80;

    private Terminals() {}

    /** Tells whether someone is at the keyboard, and looking at standard output on a screen that can be redrawn. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 does return null, and has no isTerminal to call instead.
    public static boolean isInteractive() {
        Console console = System.console();
        if (console == null || "dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            // Java 22 to 24 give a console even to a pipe, and this method to tell.
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** False where Linux shows at a glance that standard error is a file or a pipe. */
    static boolean mayBeStandardError() {
        File stream = new File("/proc/self/fd/2");
        try {
            String target = stream.exists() ? stream.getCanonicalPath() : "/dev/tty";
            return target.startsWith("/dev/") && !target.equals("/dev/null");
        } catch (IOException unknown) {
            return true;
        }
    }

    /** The width of the terminal that standard error goes to, if it goes to one. Java cannot tell, so a shell is asked. */
    static OptionalInt widthOfStandardError() {
        try {
            Process shell = new ProcessBuilder("/bin/sh", "-c", "test -t 2 && { stty size <&2 2>/dev/null || true; }")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String size = new String(shell.getInputStream().readAllBytes(), StandardCharsets.US_ASCII).strip();
            if (shell.waitFor() != 0) {
                return OptionalInt.empty();
            }
            String columns = size.substring(size.indexOf(' ') + 1);
            return OptionalInt.of(columns.matches("[1-9][0-9]{0,4}") ? Integer.parseInt(columns) : USUAL_WIDTH);
        } catch (IOException noShell) {
            return isInteractive() ? OptionalInt.of(USUAL_WIDTH) : OptionalInt.empty();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return OptionalInt.empty();
        }
    }
}
