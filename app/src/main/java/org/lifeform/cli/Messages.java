package org.lifeform.cli;

import org.lifeform.internal.Memory;
import org.lifeform.internal.SafeText;

/** What the program says on standard error. */
final class Messages {
    private Messages() {}

    static void warn(String message) {
        note("life: warning: " + message);
    }

    static void error(String message) {
        note("life: " + message);
    }

    static void outOfMemory() {
        error("this needs more memory than Java's limit of " + Memory.describe(Memory.heap())
                + "; if the machine has more, allow it with JAVA_OPTS=-Xmx<size>");
    }

    /** Prints lines as they are, but for control characters. */
    static void note(String message) {
        System.err.print(SafeText.lines(message) + "\n");
        System.err.flush();
    }
}
