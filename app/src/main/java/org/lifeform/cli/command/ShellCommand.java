package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.shell.InteractiveShell;
import org.lifeform.shell.Script;
import org.lifeform.shell.ScriptRunner;
import org.lifeform.shell.ShellSetup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Build patterns with Java, in JShell or from a script.",
        footer = {
            "%nThe bundled scripts are tile, text, rewind-gliders, replace and gosper-gun.",
            "%nExamples:",
            "  life shell",
            "  life shell tile --selection glider -o fleet.rle",
            "  life shell text --print"
        })
public final class ShellCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "SCRIPT",
            description = "A file, - for standard input, or a bundled script. Without one, the shell is interactive.")
    private @Nullable String script;

    @Option(
            names = "--selection",
            paramLabel = "PATTERN",
            description = "The first value of the variable selection (default: no cells).")
    private @Nullable String selection;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the script's result: its last value if that is a pattern, or else selection.")
    private @Nullable Path output;

    @Option(names = "--print", description = "Print the script, to copy and change, and do not run it.")
    private boolean print;

    @Override
    public Integer call() throws Exception {
        refuseIf(script == null && (print || output != null), (print ? "--print" : "-o") + " needs a SCRIPT");
        if (script != null && print) {
            System.out.print(Script.open(script).text());
            return ExitStatus.DONE;
        }
        ShellSetup.requireJshell();
        Pattern start =
                selection == null ? Pattern.builder(Rule.LIFE).build() : Patterns.open(selection, Messages::warn);
        if (script == null) {
            return InteractiveShell.run(start);
        }
        if (output == null) {
            ScriptRunner.run(Script.open(script), start);
        } else {
            // The output file is checked before the script runs, so that a bad file name wastes no time.
            Format format = Format.ofFile(output);
            AtomicFile.checkWritable(output);
            Patterns.write(ScriptRunner.run(Script.open(script), start), output, format, Messages::warn);
        }
        return ExitStatus.DONE;
    }
}
