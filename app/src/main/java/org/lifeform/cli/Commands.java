package org.lifeform.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The subcommands of {@code life}, and the parsing of a command line. */
final class Commands {
    /**
     * Every subcommand, in the order of the help. {@code XyzCommand} is {@code life xyz}: a Runnable, or a Callable that
     * returns its exit status. It prints to {@code System.out}, warns through {@link Messages}, and throws LifeException
     * for bad input or ParameterException for wrong usage. It gets --help from here, and has examples in its footer.
     */
    private static final List<Class<?>> ALL = List.of(
            new Class<?>[] {
                // One a line.
            });

    private Commands() {}

    static int execute(String[] arguments) {
        CommandLine life = build(arguments.length == 0 ? "" : arguments[0]);
        try {
            return new CommandLine.RunLast().execute(life.parseArgs(arguments));
        } catch (CommandLine.ParameterException mistake) {
            Messages.error(String.valueOf(mistake.getMessage()));
            return ExitStatus.WRONG_USAGE;
        } catch (CommandLine.ExecutionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    /** Building a command takes time, so the others are left out when one is called. */
    private static CommandLine build(String called) {
        CommandLine life = new CommandLine(withHelp(CommandSpec.create().name("life")));
        for (Class<?> command : ALL) {
            if (nameOf(command).equals(called) || called.startsWith("-")) {
                CommandLine subcommand = new CommandLine(command);
                withHelp(subcommand.getCommandSpec());
                life.addSubcommand(nameOf(command), subcommand);
            }
        }
        return life.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
    }

    private static CommandSpec withHelp(CommandSpec command) {
        if (command.findOption("--help") == null) {
            command.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        return command;
    }

    private static String nameOf(Class<?> command) {
        return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
    }
}
