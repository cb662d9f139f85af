package org.lifeform.cli.command;

import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Runs {@code life} with no subcommand, which prints the help or the version. */
@Command(
        name = "life",
        customSynopsis = {"life COMMAND [OPTION...]", "       life PATTERN              the same as life play PATTERN"},
        description = "The Game of Life and its relatives.",
        mixinStandardHelpOptions = true,
        versionProvider = LifeCommand.Version.class,
        commandListHeading = "%nCommands:%n",
        footer = {
            "%nExamples:",
            "  life play glider",
            "  life run methusalah -g 1103",
            "  life life2 traffic 7 5 3",
            "%nEach command has its own help, as in: life run --help"
        })
public final class LifeCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Override
    public void run() {
        command.commandLine().usage(command.commandLine().getOut());
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = LifeCommand.class.getPackage().getImplementationVersion();
            return new String[] {"Lifeform " + (version == null ? "(not packaged)" : version)};
        }
    }
}
