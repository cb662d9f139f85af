package org.lifeform.cli;

import java.nio.file.InvalidPathException;
import org.lifeform.LifeException;
import org.lifeform.cli.command.ClassicCommand;
import org.lifeform.cli.command.IdentifyCommand;
import org.lifeform.cli.command.QuickOptions;
import org.lifeform.cli.command.RunCommand;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.StandardOutput;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.internal.SafeText;

/** The program's entry, and the one place where a failure becomes a message and an exit status. */
public final class Main {
    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] arguments) {
        StandardOutput.install();
        if (System.getProperty(Rehearsal.FOLDER) != null) {
            Rehearsal.run();
        }
        int status = run(arguments);
        // From Java 21 on, exit starts the logging system, which takes as long as a short game.
        if (status != ExitStatus.DONE || hasThreadToWaitFor()) {
            System.exit(status);
        }
    }

    /** A window leaves such threads behind. */
    private static boolean hasThreadToWaitFor() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon() && !threads[i].equals(Thread.currentThread())) {
                return true;
            }
        }
        return false;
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
        } catch (WrongUsage mistake) {
            Messages.error(mistake.getMessage() + "\nSee life " + Subcommands.nameIn(arguments) + " --help.");
            return ExitStatus.WRONG_USAGE;
        } catch (LifeException refusal) {
            Messages.error(String.valueOf(refusal.getMessage()));
            return ExitStatus.FAILED;
        } catch (InvalidPathException badName) {
            Messages.error(SafeText.quote(badName.getInput()) + " cannot name a file: " + badName.getReason());
            return ExitStatus.FAILED;
        } catch (OutOfMemoryError full) {
            Messages.outOfMemory();
            return ExitStatus.FAILED;
        }
    }

    private static int dispatch(String[] arguments) {
        String first = arguments.length == 0 ? "" : arguments[0];
        return switch (first) {
            case "life1", "life2" -> new ClassicCommand(first).run(arguments);
            case "help" ->
                arguments.length == 1 || arguments[1].startsWith("-")
                        ? Subcommands.execute(new String[0])
                        : dispatch(new String[] {arguments[1], "--help"});
            case "run" -> {
                RunCommand quick = QuickOptions.run(arguments);
                yield quick != null ? quick.call() : Subcommands.execute(arguments);
            }
            case "identify" -> {
                IdentifyCommand quick = QuickOptions.identify(arguments);
                yield quick != null ? quick.call() : Subcommands.execute(arguments);
            }
            default -> Subcommands.execute(arguments);
        };
    }
}
