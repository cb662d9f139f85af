package org.lifeform.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Run by the build, to write the zip's completion script for bash and zsh. */
public final class CompletionScript {
    private CompletionScript() {}

    /** Writes the script to the file that the first argument names. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("life", Subcommands.all()));
    }
}
