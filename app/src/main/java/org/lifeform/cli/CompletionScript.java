package org.lifeform.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the script that completes {@code life} commands in bash and zsh. The build puts it in the zip. */
public final class CompletionScript {
    private CompletionScript() {}

    /** Writes the completion script to the file that the first argument names. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("life", Subcommands.all()));
    }
}
