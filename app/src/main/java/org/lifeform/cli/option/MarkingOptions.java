package org.lifeform.cli.option;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.game.Symbols;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Student;
import org.lifeform.marking.Submission;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.exercise.Exercise;
import org.lifeform.marking.report.Gradebook;
import org.lifeform.marking.report.Marks;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Option;

/** The options that {@code life check} and {@code life mark} share, for judging outputs and reporting marks. */
public final class MarkingOptions {
    @Option(names = "--boards-only", description = "Compare the cells only, whatever lies between the boards.")
    boolean boardsOnly;

    @Option(names = "--symbols", paramLabel = "SYMBOLS", description = Symbols.HELP)
    private @Nullable String symbols;

    @Option(names = "--points", paramLabel = "N", description = "A right program's score on a set (default: 100).")
    double points = 100;

    @Option(
            names = "--layout-share",
            paramLabel = "PERCENT",
            description = "The part of it that is for the layout (default: 20).")
    double layoutPercent = 20;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Write a text file for each student there, and a page for the class.")
    public @Nullable Path feedback;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Option(names = "--csv", description = "Print CSV for a gradebook.")
    boolean csv;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the marks in a .csv or .json file.")
    public @Nullable Path output;

    /** Refuses options that contradict each other or are out of range. */
    public void check() {
        refuseIf(json && csv, "give --json or --csv, not both");
        refuseIf(!(points > 0 && Double.isFinite(points * points)), "--points takes a number above 0");
        refuseIf(!(layoutPercent >= 0 && layoutPercent <= 100), "--layout-share takes a percentage from 0 to 100");
    }

    /** Applies {@code --symbols} and {@code --boards-only} to an exercise. */
    public Exercise appliedTo(Exercise exercise) {
        return exercise.with(symbols, boardsOnly);
    }

    /** Reads a test set, and applies {@code --symbols} and {@code --boards-only} to its cases. */
    public TestSet readSet(Path folder) {
        return TestSet.read(folder, symbols, boardsOnly, Messages::warn);
    }

    /**
     * Checks that the marks and the feedback can be written, before any time is spent on marking.
     *
     * @return the folders of the test set and the feedback, which must not be mistaken for students' folders
     */
    public List<Path> prepare(TestSet set, List<Path> submissions) {
        if (output != null) {
            for (Path input : submissions) {
                if (AtomicFile.replaces(output, input)) {
                    throw new WrongUsage("-o would replace " + input + ", which holds the students' work");
                }
            }
            AtomicFile.checkWritable(output);
        }
        if (feedback == null) {
            return List.of(set.folder());
        }
        try {
            Files.createDirectories(feedback);
            for (Path input :
                    Stream.concat(Stream.of(set.folder()), submissions.stream()).toList()) {
                if (Files.exists(input) && Files.isSameFile(feedback, input)) {
                    throw new WrongUsage("--feedback needs a folder of its own, or it might replace files in " + input);
                }
            }
        } catch (IOException fault) {
            throw FileErrors.cannotWrite(feedback.toString(), fault);
        }
        AtomicFile.checkWritable(feedback.resolve(Marks.PAGE));
        return List.of(set.folder(), feedback);
    }

    public Marks marks(TestSet set, List<Submission> submissions, List<Student> unmarked) {
        return new Marks(set, submissions, unmarked, points, layoutPercent / 100);
    }

    /** Prints a class's marks, writes any feedback even if printing fails, and returns the exit status. */
    public int handBack(Marks marks) {
        try {
            return print(Gradebook.ofClass(marks));
        } finally {
            if (feedback != null) {
                marks.writeFeedback(feedback);
                Messages.note(SafeText.line("Wrote feedback for "
                        + Figures.counted(marks.submissions().size(), "student") + " to " + feedback
                        + "; the page for the class is " + feedback.resolve(Marks.PAGE) + "."));
            }
        }
    }

    /** Prints the marks, saves them if -o was given, and returns the exit status. */
    public int print(Gradebook book) {
        boolean isJson = json || (!csv && String.valueOf(output).matches("(?is).*\\.json"));
        String text = isJson ? Json.line(book.json()) : csv || output != null ? book.csv() : book.text();
        try {
            if (output != null) {
                AtomicFile.write(output, text);
            }
        } finally {
            if (output != null && AtomicFile.isStandardOutput(output)) {
                Messages.note(book.text().stripTrailing());
            } else {
                System.out.print(output == null ? text : book.text());
                System.out.flush();
            }
        }
        return book.isAllRight() ? ExitStatus.DONE : ExitStatus.FAILED;
    }
}
