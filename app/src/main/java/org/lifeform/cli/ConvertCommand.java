package org.lifeform.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.PatternSaver;
import org.lifeform.format.Patterns;
import org.lifeform.internal.AtomicFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "life convert PATTERN OUT [OPTIONS]",
        description = "Save a pattern in another format.",
        footer = {
            "%nExamples:",
            "  life convert glider glider.rle",
            "  life convert gun.lif gun.mc.gz",
            "  life convert xq4_6frc - --format plaintext"
        })
final class ConvertCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private PatternOptions input;

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description =
                    "A file ending in .rle, .cells, .lif, .mc, .txt (counted list) or .init (sized list), with .gz"
                            + " to compress it; or - for standard output. A .rule file gets the cell types, for Golly.")
    private Path output;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "rle, plaintext, life105, life106, macrocell, counted or sized, whatever OUT ends in.")
    private @Nullable String formatName;

    @Override
    public void run() {
        if (formatName == null && GollyRuleFile.isNamedBy(output)) {
            GollyRuleFile.write(input.load(Messages::warn).rule(), output);
            return;
        }
        Format format;
        try {
            format = formatName == null ? PatternSaver.formatOf(output) : Format.named(formatName);
        } catch (LifeException e) {
            throw new ParameterException(command.commandLine(), e.getMessage(), e);
        }
        AtomicFile.checkWritable(output);
        Patterns.write(input.load(Messages::warn), output, format, Messages::warn);
    }
}
