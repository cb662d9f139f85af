package org.lifeform.cli;

import java.nio.file.InvalidPathException;
import org.lifeform.LifeException;
import org.lifeform.cli.command.ClassicCommand;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.StandardOutput;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.text.SafeText;

/** Starts the program. This is the one place where an exception becomes a message and an exit status. */
public final class Main {
    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] arguments) {
        StandardOutput.install();
        System.exit(run(arguments));
    }

    /** Runs a command with the current standard streams, and returns its exit status. */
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
            Messages.error(refusal.getMessage() + refusal.advice());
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
            default -> Subcommands.execute(arguments);
        };
    }
}
