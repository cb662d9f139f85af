package org.lifeform.cli.command;

import java.nio.file.Path;
import java.util.Locale;
import org.lifeform.cli.console.Messages;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.AtomicFile;
import org.lifeform.rule.Rule;

/** Saves a rule of cell types as a {@code .rule} file, so that Golly can run it. */
final class GollyRuleFile {
    private GollyRuleFile() {}

    static boolean isNamedBy(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".rule");
    }

    static void write(Rule rule, Path file) {
        AtomicFile.write(file, TypeFiles.toGollyRule(rule));
        String wanted = TypeFiles.gollyName(rule) + ".rule";
        if (!AtomicFile.isStandardOutput(file) && !file.toFile().getName().equals(wanted)) {
            Messages.warn("Golly will find this rule only in a file named " + wanted);
        }
    }
}
