package org.lifeform.cli;

import org.lifeform.LifeException;

/** The program's entry, and the one place where a failure becomes a message and an exit status. */
public final class Main {
    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] arguments) {
        StandardOutput.install();
        // Unlike returning, this does not wait for a window's or an engine's threads.
        System.exit(run(arguments));
    }

    /** Runs a command on {@code System.in}, {@code out} and {@code err}, and returns its exit status. */
    static int run(String... arguments) {
        int status = ExitStatus.DONE;
        try {
            try {
                status = dispatch(arguments);
            } finally {
                System.out.flush();
            }
            return status;
        } catch (StandardOutput.Closed closed) {
            return status;
        } catch (LifeException refusal) {
            Messages.error(String.valueOf(refusal.getMessage()));
            return ExitStatus.FAILED;
        } catch (OutOfMemoryError full) {
            Messages.outOfMemory();
            return ExitStatus.FAILED;
        }
    }

    private static int dispatch(String[] arguments) {
        return Commands.execute(arguments);
    }
}
