package org.lifeform.marking.confinement;

/**
 * How a command ended, and what it printed.
 *
 * @param status its exit status, if it ended by itself
 * @param errors what the command wrote to standard error; only the last part, if that was very long
 */
@SuppressWarnings("ArrayRecordComponent") // Two runs are never compared.
public record ShellRun(Ending ending, int status, byte[] output, String errors) {
    /** Whether a command ended by itself, or else why it was stopped. */
    public enum Ending {
        BY_ITSELF,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT,
        TOO_MUCH_DISK,
        TOO_MUCH_MEMORY,
        TOO_MANY_PROCESSES
    }

    public boolean succeeded() {
        return ending == Ending.BY_ITSELF && status == 0;
    }

    /** Tells whether the command failed and complained of a full disk. */
    public boolean metFullDisk() {
        return !succeeded()
                && errors.matches("(?s).*(No space left on device|not enough space on the disk|File too large).*");
    }

    ShellRun endedBy(Ending other) {
        return new ShellRun(other, status, output, errors);
    }
}
