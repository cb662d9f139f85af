package org.lifeform.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.TypesOption;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.game.Symbols;
import org.lifeform.marking.cases.Assignment;
import org.lifeform.marking.cases.Exercise;
import org.lifeform.marking.cases.SetPlan;
import org.lifeform.marking.cases.SetWriter;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code life cases}: a test set for a course. */
@Command(
        name = "cases",
        description = "Write a test set that covers the whole range of a Life exercise.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  life cases --as life2 --seed 7 -o cases",
            "  life cases --as text --cell all --seed 7 -o type-cases",
            "%nThen mark a class with: life mark cases submissions --run 'COMMAND'"
        })
public final class CasesCommand implements Runnable {

    @Option(names = "--as", required = true, paramLabel = "life1|life2|text", description = "The program that was set.")
    Assignment assignment = Assignment.LIFE1;

    @Option(
            names = "--cell",
            paramLabel = "TYPES",
            split = ",",
            hideParamSyntax = true,
            description = "With --as text: a cell type, several with commas, or all (default: Conway).")
    List<String> cells = new ArrayList<>();

    @Option(names = "--size", paramLabel = "WIDTHxHEIGHT", description = "Give every board this size.")
    private @Nullable String size;

    @Option(names = "--largest", paramLabel = "WIDTHxHEIGHT", description = "Or go up to this size (default: 78x50).")
    private @Nullable String largest;

    @Option(names = "--symbols", paramLabel = "SYMBOLS", description = Symbols.HELP)
    private @Nullable String symbols;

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
        cells.forEach(cell -> refuseCellType(assignment, cell));
        if (size != null && largest != null) {
            throw new WrongUsage("give --size or --largest, not both");
        }
        Board board = Objects.requireNonNullElse(
                PatternOptions.board(size != null ? size : largest),
                Board.withDeadEdges(Limits.CLASSIC_WIDTH, Limits.CLASSIC_HEIGHT));
        SetPlan plan = new SetPlan(assignment, rules(), board, size != null, new Exercise.Course(symbols, false));
        long chosen = seed == null ? ThreadLocalRandom.current().nextLong(1_000_000_000) : seed;
        int count = SetWriter.write(folder, plan, chosen, Messages::warn);
        System.out.print(SafeText.line("Wrote " + count + " cases for " + assignment + " from seed " + chosen + " to "
                        + folder + "; their command lines are in " + folder.resolve(TestSet.COMMANDS) + ".")
                + "\n");
    }

    private List<Rule> rules() {
        List<CellType> own = typeFiles.read();
        Set<CellType> chosen = new LinkedHashSet<>();
        for (String cell : cells) {
            if (cell.equalsIgnoreCase("all")) {
                chosen.addAll(CellType.builtIn());
                chosen.addAll(own);
            } else {
                chosen.add(CellType.find(cell.strip(), own));
            }
        }
        return chosen.isEmpty()
                ? List.of(Rule.LIFE)
                : chosen.stream().map(type -> Rule.of(type, own)).toList();
    }

    static void refuseCellType(Assignment assignment, @Nullable String cell) {
        if (assignment != Assignment.TEXT && cell != null && !cell.equalsIgnoreCase(CellType.CONWAY.name())) {
            throw new WrongUsage(assignment + " always plays Conway's rule; --cell goes with --as text");
        }
    }
}
