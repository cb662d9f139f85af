package org.lifeform.cli.command;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.PatternOutput;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "life convert PATTERN OUT [OPTIONS]",
        description = "Save a pattern in another format.",
        footer = {
            "%nExamples:",
            "  life convert glider glider.rle",
            "  life convert gun.lif gun.mc.gz",
            "  life convert xq4_6frc - --format plaintext"
        })
public final class ConvertCommand implements Runnable {
    @Mixin
    private PatternOptions input;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OUT",
            description =
                    "A file ending in .rle, .cells, .lif, .mc, .txt (counted list) or .init (sized list), with .gz"
                            + " to compress it; or - for standard output. A .rule file gets the cell types, for Golly.")
    private @Nullable String outputName;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "rle, plaintext, life105, life106, macrocell, counted or sized, whatever OUT ends in.")
    private @Nullable Format format;

    @Override
    public void run() {
        Path file = output();
        if (!input.isReplacedBy(file) && format == null && GollyRuleFile.isNamedBy(file)) {
            GollyRuleFile.write(input.load(Messages::warn).rule(), file);
            return;
        }
        PatternOutput output = PatternOutput.of(input, file, format, Messages::warn);
        output.checkInPlace(output.start().generation());
        Patterns.write(output.start(), file, output.format(), Messages::warn);
    }

    private Path output() {
        String name = outputName;
        if (name == null && input.density != null) {
            // With --random there is no pattern to read, so the only parameter is the file to write.
            name = input.source;
            input.source = null;
        }
        if (name == null) {
            throw new WrongUsage("give a PATTERN and the file to write, as in: life convert glider glider.rle");
        }
        return Path.of(name);
    }
}
