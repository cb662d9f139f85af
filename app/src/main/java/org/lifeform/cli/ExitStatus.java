package org.lifeform.cli;

/** What the program tells its caller. */
final class ExitStatus {
    static final int DONE = 0;

    /** Bad input, or a failed check. */
    static final int FAILED = 1;

    static final int WRONG_USAGE = 2;
    static final int INTERRUPTED = 130;

    private ExitStatus() {}
}
