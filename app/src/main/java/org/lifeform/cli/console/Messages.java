package org.lifeform.cli.console;

import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** Prints errors, warnings and notes on standard error. */
public final class Messages {
    private Messages() {}

    public static void warn(String message) {
        note("life: warning: " + message);
    }

    public static void error(String message) {
        note("life: " + message);
    }

    public static void outOfMemory() {
        error("this needs more memory than Java's limit of "
                + Figures.bytes(Runtime.getRuntime().maxMemory())
                + "; if the machine has more, allow it with JAVA_OPTS=-Xmx<size>");
    }

    /** Prints a message on standard error, with any control characters spelt out as text. */
    public static void note(String message) {
        System.err.print(SafeText.lines(message) + "\n");
        System.err.flush();
    }
}
