package org.lifeform.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.TypesOption;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.internal.SafeText;
import org.lifeform.marking.cases.Assignment;
import org.lifeform.marking.cases.CaseFolder;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code life cases}: a test set for a course. */
@Command(
        name = "cases",
        description = "Write a small test set that every known mistake in a Life program fails.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  life cases --as life2 --seed 7 -o cases",
            "  life cases --as text --cell Morphing --seed 7 -o morphing-cases",
            "%nThen mark a folder for each student with: life check --cases cases submissions"
        })
public final class CasesCommand implements Runnable {

    @Option(names = "--as", required = true, paramLabel = "life1|life2|text", description = "The program that was set.")
    Assignment assignment = Assignment.LIFE1;

    @Option(names = "--cell", paramLabel = "TYPE", description = "With --as text, the cell type (default: Conway).")
    private @Nullable String cell;

    @Mixin
    TypesOption typeFiles;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same set; without one, one is picked.")
    private @Nullable Long seed;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write.")
    Path folder = Path.of("");

    @Override
    public void run() {
        refuseCellType(assignment, cell);
        List<CellType> types = typeFiles.read();
        Rule rule = cell == null ? Rule.LIFE : Rule.of(CellType.find(cell, types), types);
        long chosen = seed == null ? ThreadLocalRandom.current().nextLong(1_000_000_000) : seed;
        int count = CaseFolder.write(folder, assignment, rule, chosen, Messages::warn);
        System.out.print(SafeText.line("Wrote " + count + " cases for " + assignment + " from seed " + chosen + " to "
                        + folder + "; their command lines are in " + folder.resolve(CaseFolder.COMMANDS) + ".")
                + "\n");
    }

    static void refuseCellType(Assignment assignment, @Nullable String cell) {
        if (assignment != Assignment.TEXT && cell != null && !cell.equalsIgnoreCase(CellType.CONWAY.name())) {
            throw new WrongUsage(assignment + " always plays Conway's rule; --cell goes with --as text");
        }
    }
}
