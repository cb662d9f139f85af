package org.lifeform.cli.console;

/** What the program tells its caller. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** Bad input, or a failed check. */
    public static final int FAILED = 1;

    public static final int WRONG_USAGE = 2;
    public static final int INTERRUPTED = 130;

    private ExitStatus() {}
}
