package org.lifeform.cli.console;

/** The program's exit statuses. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** The status for bad input, or for a student's output that is wrong. */
    public static final int FAILED = 1;

    public static final int WRONG_USAGE = 2;
    public static final int INTERRUPTED = 130;

    private ExitStatus() {}
}
