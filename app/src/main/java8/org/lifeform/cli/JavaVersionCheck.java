package org.lifeform.cli;

import org.lifeform.cli.Main;

/** The jar's entry point. It is compiled for Java 8, so that an old Java prints a plain message and not a stack trace. */
public final class JavaVersionCheck {
    private static final int OLDEST_SUPPORTED = 17;

    private JavaVersionCheck() {}

    /** Runs the program, if this Java is new enough. */
    public static void main(String[] arguments) {
        // Java 8 gives its version as 1.8.
        int version = Integer.parseInt(System.getProperty("java.specification.version").replace("1.", ""));
        if (version < OLDEST_SUPPORTED) {
            System.err.println("life: Lifeform needs Java " + OLDEST_SUPPORTED + " or newer, but this is Java " + version
                    + ". Install a newer Java, and put it on the PATH.");
            System.exit(1);
        }
        Main.main(arguments);
    }
}
