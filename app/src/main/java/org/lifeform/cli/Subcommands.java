package org.lifeform.cli;

import java.io.File;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.lifeform.cli.command.CasesCommand;
import org.lifeform.cli.command.CheckCommand;
import org.lifeform.cli.command.ClassicCommand;
import org.lifeform.cli.command.CollideCommand;
import org.lifeform.cli.command.ConvertCommand;
import org.lifeform.cli.command.HandoutCommand;
import org.lifeform.cli.command.IdentifyCommand;
import org.lifeform.cli.command.LifeCommand;
import org.lifeform.cli.command.MarkCommand;
import org.lifeform.cli.command.PatternsCommand;
import org.lifeform.cli.command.PlayCommand;
import org.lifeform.cli.command.RenderCommand;
import org.lifeform.cli.command.RunCommand;
import org.lifeform.cli.command.SearchCommand;
import org.lifeform.cli.command.ShellCommand;
import org.lifeform.cli.command.SoupsCommand;
import org.lifeform.cli.command.TypesCommand;
import org.lifeform.cli.command.WebCommand;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.Converters;
import org.lifeform.cli.option.UsageMistakes;
import org.lifeform.format.Patterns;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Lists the subcommands of {@code life}, and runs the one that a command line names. */
final class Subcommands {
    /**
     * Every subcommand, in the order in which the help lists them. The class {@code XyzCommand} runs {@code life xyz},
     * and is a Runnable, or a Callable that returns its exit status. A subcommand warns through {@link Messages},
     * throws LifeException for bad input, and throws WrongUsage for a wrong command line. Each is given --help
     * automatically.
     */
    private static final List<Class<?>> ALL = List.of(
            PlayCommand.class,
            RunCommand.class,
            RenderCommand.class,
            WebCommand.class,
            IdentifyCommand.class,
            CollideCommand.class,
            ShellCommand.class,
            SoupsCommand.class,
            SearchCommand.class,
            CasesCommand.class,
            HandoutCommand.class,
            MarkCommand.class,
            CheckCommand.class,
            ConvertCommand.class,
            TypesCommand.class,
            PatternsCommand.class);

    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");

    private Subcommands() {}

    static int execute(String[] arguments) {
        try {
            CommandLine life = all();
            return new CommandLine.RunLast().execute(life.parseArgs(withCommand(arguments, life)));
        } catch (ParameterException mistake) {
            Messages.error(UsageMistakes.describe(mistake));
            return ExitStatus.WRONG_USAGE;
        } catch (CommandLine.ExecutionException wrapped) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(wrapped.getCause(), wrapped));
        }
    }

    /** Returns the name of the subcommand that the arguments run. If they start with a pattern, that is "play". */
    static String nameIn(String[] arguments) {
        return ALL.stream().anyMatch(command -> nameOf(command).equals(arguments[0])) ? arguments[0] : "play";
    }

    /** Builds picocli's model of {@code life} and all its subcommands. */
    static CommandLine all() {
        CommandLine life = new CommandLine(new LifeCommand());
        for (Class<?> command : ALL) {
            life.addSubcommand(nameOf(command), withHelp(new CommandLine(command)));
        }
        life.addSubcommand("life1", described(ClassicCommand.LIFE1));
        life.addSubcommand("life2", described(ClassicCommand.LIFE2));
        // Picocli would read "@name" as a file of more arguments. Here it is a file name or the Amoeba cell's symbol.
        return life.setExpandAtFiles(false).setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
    }

    /** Puts {@code play} before arguments that start with a pattern or an option, and refuses an unknown command. */
    private static String[] withCommand(String[] arguments, CommandLine life) {
        List<String> names = new ArrayList<>(life.getSubcommands().keySet());
        if (arguments.length == 0 || OWN_OPTIONS.contains(arguments[0]) || names.contains(arguments[0])) {
            return arguments;
        }
        String first = arguments[0];
        names.add("help");
        if (first.startsWith("-") && Stream.of(arguments).anyMatch(names::contains)) {
            throw new ParameterException(life, "put the command first, before " + SafeText.quote(first));
        }
        if (first.startsWith("-")
                ? Suggestions.didYouMean(first, List.of("--help", "--version")).isEmpty()
                : isPattern(first)) {
            return ArrayUtils.addFirst(arguments, "play");
        }
        names.addAll(OWN_OPTIONS);
        names.addAll(Patterns.bundledNames());
        throw new ParameterException(
                life,
                "there is no command, file or bundled pattern named " + SafeText.quote(first) + "."
                        + Suggestions.didYouMean(first, names));
    }

    /**
     * Tells whether an argument is meant as a pattern. Anything shaped like a path or an apgcode counts, even if it
     * cannot be opened, because the error from opening it is more helpful than "no such command".
     */
    private static boolean isPattern(String word) {
        File file = new File(word);
        return word.matches("(?s).*[./\\\\_].*") || (file.exists() && !file.isDirectory()) || Patterns.isBundled(word);
    }

    private static CommandLine withHelp(CommandLine built) {
        built.getSubcommands().values().forEach(Subcommands::withHelp);
        CommandSpec spec = built.getCommandSpec();
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .order(Short.MAX_VALUE)
                    .description("Show this help.")
                    .build());
        }
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).parameterListHeading("%n");
        return Converters.register(built);
    }

    private static CommandSpec described(String description) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().description(description);
        return spec;
    }

    private static String nameOf(Class<?> command) {
        return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
    }
}
