package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.lang3.IntegerRange;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.TypesOption;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.game.Symbols;
import org.lifeform.marking.cases.SetWriter;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.exercise.ExerciseFile;
import org.lifeform.marking.exercise.Ranges;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Write a test set that covers the whole range of a Life exercise.",
        footer = {
            "%nExamples:",
            "  life cases --exercise wrapped.toml -o cases",
            "  life cases --as life2 --seed 7 -o cases",
            "  life cases --as text --cell all --seed 7 -o type-cases",
            "%nThen mark a class with: life mark cases submissions --run \"COMMAND\""
        })
public final class CasesCommand implements Runnable {

    @Option(
            names = "--exercise",
            paramLabel = "FILE",
            description = "A TOML file that describes your exercise; see docs/teaching.md.")
    private @Nullable Path exerciseFile;

    @Option(names = "--as", paramLabel = "life1|life2|text", description = "Or one of the classic games.")
    private @Nullable Assignment assignment;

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
        Exercise exercise = exerciseFile == null ? builtIn() : own(exerciseFile);
        long chosen = seed == null ? ThreadLocalRandom.current().nextLong(1_000_000_000) : seed;
        int count = new SetWriter(exercise, exerciseFile, symbols).write(folder, chosen, Messages::warn);
        System.out.print(SafeText.line("Wrote " + count + " cases for "
                        + (exerciseFile == null ? exercise.name() : exerciseFile) + " from seed " + chosen + " to "
                        + folder + "; they are listed in " + folder.resolve(TestSet.COMMANDS) + ".")
                + "\nA program must cope with " + exercise.ranges().describe()
                + (exercise.ranges().listsOutside() ? ", and ignore listed cells outside its board" : "") + ".\n");
    }

    private Exercise own(Path file) {
        refuseIf(
                assignment != null || !cells.isEmpty() || size != null || largest != null || symbols != null,
                "the exercise file says what is asked, so leave out --as, --cell, --size, --largest and --symbols");
        return ExerciseFile.read(file, typeFiles.read());
    }

    private Exercise builtIn() {
        if (assignment == null) {
            throw new WrongUsage(
                    "say what the students were asked to write, with --exercise FILE or --as life1, life2 or text");
        }
        for (String cell : cells) {
            refuseCellType(assignment, cell);
        }
        refuseIf(size != null && largest != null, "give --size or --largest, not both");
        Ranges ranges = assignment.exercise().ranges();
        Board board = PatternOptions.board(size != null ? size : largest);
        if (board != null) {
            ranges = ranges.withSizes(
                    IntegerRange.of(size != null ? board.width() : 1, board.width()),
                    IntegerRange.of(size != null ? board.height() : 1, board.height()));
        }
        return assignment.exercise().covering(rules(), ranges);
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
