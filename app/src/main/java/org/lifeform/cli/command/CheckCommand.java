package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.MarkingOptions;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.TypesOption;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Submission;
import org.lifeform.marking.cases.Input;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.exercise.Assignment;
import org.lifeform.marking.exercise.Problem;
import org.lifeform.marking.export.SavedOutputs;
import org.lifeform.marking.report.Gradebook;
import org.lifeform.marking.report.Marks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = {
            "life check --as life1|life2|text --pattern FILE -g N [OPTION...] OUTPUT...",
            "       life check --cases DIR [OPTION...] SUBMISSIONS"
        },
        description = "Compare a student's saved output with the right one, and name the likely mistake.",
        footer = {
            "%nExamples:",
            "  life check --as life2 --pattern traffic --size 7x5 -g 3 mine.out",
            "  life check --as text --pattern patch.init --cell Amoeba -g 12 mine.out --csv",
            "  life check --cases cases submissions",
            "%nThe status is 0 if all are right, and 1 if not. No program is ever run: for that, see life mark."
        })
public final class CheckCommand implements Callable<Integer> {
    private static final List<String> SET_BY_CASES = List.of("--as", "--pattern", "--size", "--cell", "--types", "-g");

    @Spec
    CommandSpec command;

    @Parameters(
            paramLabel = "OUTPUT",
            arity = "1..*",
            description = "Saved outputs, or - for standard input. With --cases, a folder of students' folders.")
    List<String> outputs = new ArrayList<>();

    @Option(names = "--as", paramLabel = "life1|life2|text", description = "The program that was set.")
    private @Nullable Assignment assignment;

    @Option(
            names = "--pattern",
            paramLabel = "FILE",
            description = "The input it was run on: a file or a bundled name.")
    private @Nullable String pattern;

    @Option(names = "--size", paramLabel = "WIDTHxHEIGHT", description = "The board, unless the input gives it.")
    private @Nullable String size;

    @Option(names = "--cell", paramLabel = "TYPE", description = "With --as text, the cell type (default: Conway).")
    private @Nullable String cell;

    @Mixin
    TypesOption typeFiles;

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "The generations it was asked for.")
    private @Nullable BigInteger generations;

    @Option(names = "--cases", paramLabel = "DIR", description = "Mark against a whole set made by life cases.")
    private @Nullable Path cases;

    @Mixin
    MarkingOptions options;

    @Override
    public Integer call() {
        options.check();
        return cases == null ? options.print(markOutputs()) : options.handBack(markSubmissions(cases));
    }

    private Gradebook markOutputs() {
        if (assignment == null || pattern == null || generations == null) {
            throw new WrongUsage("say what the program was run on, with --as, --pattern and -g; or give --cases DIR");
        }
        refuseIf(options.feedback != null, "--feedback goes with --cases; one output gets its feedback here");
        CasesCommand.refuseCellType(assignment, cell);
        if (Collections.frequency(outputs, "-") + (pattern.equals("-") ? 1 : 0) > 1) {
            throw new WrongUsage("standard input (-) can be read only once");
        }
        Input input = new Input(pattern, false, PatternOptions.board(size), cell, typeFiles.read());
        Problem problem = input.problem(options.appliedTo(assignment.exercise()), generations, Messages::warn);
        List<Gradebook.Row> rows = new ArrayList<>();
        for (String output : outputs) {
            Marking marking =
                    output.equals("-") ? Marking.of(problem, System.in) : Marking.of(problem, Path.of(output));
            rows.add(Gradebook.row(output, marking, outputs.size() == 1));
        }
        return Gradebook.ofOutputs(input.describe(problem), rows);
    }

    private Marks markSubmissions(Path folder) {
        for (String option : SET_BY_CASES) {
            refuseIf(
                    command.commandLine().getParseResult().hasMatchedOption(option),
                    "leave out " + option + ": with --cases, the set's own command lines say what was run");
        }
        TestSet set = options.readSet(folder);
        List<Path> classes = outputs.stream().map(Path::of).toList();
        List<Path> notStudents = options.prepare(set, classes);
        List<Submission> submissions = classes.stream()
                .flatMap(each -> SavedOutputs.mark(each, set, notStudents).stream())
                .toList();
        return options.marks(set, submissions, List.of());
    }
}
