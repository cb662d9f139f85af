package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Interruption;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.option.MarkingOptions;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Marking;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.confinement.Confinement;
import org.lifeform.marking.confinement.Tools;
import org.lifeform.marking.export.HandedIn;
import org.lifeform.marking.report.Gradescope;
import org.lifeform.marking.report.Marks;
import org.lifeform.marking.run.ClassRunner;
import org.lifeform.marking.run.Recipe;
import org.lifeform.text.Figures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "life mark CASES SUBMISSIONS --run COMMAND [--build COMMAND] [OPTION...]",
        description = {
            "Build and run each student's program on a test set, and mark it.",
            "Programs are confined, so that they cannot read the answers or your files; see docs/teaching.md."
        },
        footer = {
            "%nExamples:",
            "  life mark cases submissions.zip --run \"python3 life.py\" -o marks.csv",
            "  life mark cases submissions --build \"javac *.java\" --run \"java Life2\"",
            "  life mark cases submissions --with harness --run \"python3 harness.py\"",
            "%nThe status is 0 if all are right, and 1 if not."
        })
public final class MarkCommand implements Callable<Integer> {
    private static final double LEAST_SECONDS = 0.001;
    private static final double MOST_SECONDS = 86_400;

    @Parameters(index = "0", paramLabel = "CASES", description = "A test set made by life cases.")
    Path cases;

    @Parameters(
            index = "1",
            paramLabel = "SUBMISSIONS",
            description =
                    "A zip or a folder from Canvas, Blackboard, Moodle or GitHub Classroom, one with a folder for each student, or one student's work.")
    Path submissions;

    @Option(
            names = "--run",
            required = true,
            paramLabel = "COMMAND",
            description =
                    "Runs a program, in a copy of its folder. The exercise's arguments are added, unless it has placeholders such as {file}.")
    String run = "";

    @Option(names = "--build", paramLabel = "COMMAND", description = "Builds it first.")
    String build = "";

    @Option(
            names = "--with",
            paramLabel = "DIR",
            description = "Add your own files, such as a harness, to each student's.")
    private @Nullable Path harness;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time for each run (default: 10).")
    double seconds = 10;

    @Option(names = "--one-student", description = "Take all of SUBMISSIONS to be one student's.")
    boolean isOneStudent;

    @Option(
            names = "--readable",
            paramLabel = "PATH",
            description = "Let programs read a file or folder, such as a library.")
    List<Path> readable = new ArrayList<>();

    @Option(
            names = "--unconfined",
            description = "Run the students' code with your rights: it can read, change or send whatever you can.")
    boolean isUnconfined;

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            description = "Mark one student, and write Gradescope's results.json.")
    private @Nullable Path gradescope;

    @Option(
            names = "--visibility",
            paramLabel = "WHEN",
            description = "When Gradescope shows them: after_published (default), after_due_date, visible or hidden.")
    private @Nullable String visibility;

    @Mixin
    MarkingOptions options;

    @Override
    public Integer call() {
        checkOptions();
        TestSet set = options.readSet(cases);
        List<Path> teachers = new ArrayList<>(options.prepare(set, List.of(submissions)));
        Stream.ofNullable(harness).forEach(teachers::add);
        Recipe recipe = new Recipe(build, run, harness, Duration.ofMillis(Math.round(seconds * 1000)));
        // After Ctrl-C, Java does not exit until the students' programs have been stopped, the marks so far have been
        // saved, and the temporary copies of their work have been deleted.
        try (Interruption interruption = new Interruption(true);
                ClassRunner runner = new ClassRunner(set, recipe, readable)) {
            List<HandedIn> students = isOneStudent || gradescope != null
                    ? List.of(HandedIn.of(submissions))
                    : runner.students(submissions, teachers, Messages::warn);
            ClassRunner.Outcome outcome = mark(runner, students, interruption);
            Marks marks = options.marks(set, outcome.marked(), outcome.unmarked());
            try {
                writeForGradescope(marks);
                // If no student was marked, nothing is saved, so that an earlier run's marks are kept.
                int status = outcome.marked().isEmpty() ? ExitStatus.FAILED : options.handBack(marks);
                return interruption.isRequested() ? ExitStatus.INTERRUPTED : status;
            } finally {
                sayIfIncomplete(outcome);
            }
        }
    }

    private void checkOptions() {
        options.check();
        if (!(seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS)) {
            throw new WrongUsage("--timeout takes a number of seconds, from 0.001 to 86400");
        }
        refuseIf(run.isBlank(), "--run needs a command, such as \"java Life2\"");
        refuseIf(visibility != null && gradescope == null, "--visibility goes with --gradescope");
        if (!Gradescope.VISIBILITIES.contains(visibility())) {
            throw new WrongUsage("--visibility takes " + Figures.series(Gradescope.VISIBILITIES, "or"));
        }
        for (Path input :
                Stream.concat(Stream.of(submissions), readable.stream()).toList()) {
            if (!Files.exists(input)) {
                throw FileErrors.cannotRead(input.toString(), new NoSuchFileException(""));
            }
        }
        refuseIf(harness != null && !Files.isDirectory(harness), "--with takes a folder, and " + harness + " is none");
        refuseIf(
                harness != null
                        && Stream.of(cases, submissions)
                                .anyMatch(input -> Tools.real(input).startsWith(Tools.real(harness))),
                "--with needs a folder of its own, since every program can read what it holds");
        if (gradescope != null) {
            AtomicFile.checkWritable(gradescope);
        }
    }

    private String visibility() {
        return visibility == null
                ? Gradescope.VISIBILITIES.get(0)
                : visibility.toLowerCase(Locale.ROOT).replace('-', '_');
    }

    private ClassRunner.Outcome mark(ClassRunner runner, List<HandedIn> students, Interruption interruption) {
        AtomicInteger done = new AtomicInteger();
        try (Confinement confinement =
                        isUnconfined ? Confinement.none() : runner.confinement(secrets(), Messages::warn);
                Progress progress =
                        new Progress("students", BigInteger.ZERO, BigInteger.valueOf(students.size()), true)) {
            return runner.mark(
                    students,
                    confinement,
                    interruption::isRequested,
                    () -> progress.report(BigInteger.valueOf(done.incrementAndGet()), ""));
        }
    }

    /**
     * Returns the paths that students' programs must not read: the test set and the folder around it, the class's work,
     * the marks and feedback, and the teacher's working folder.
     */
    private List<Path> secrets() {
        List<Path> secrets = new ArrayList<>(List.of(cases, submissions, cases.resolve(".."), Path.of("")));
        Stream.ofNullable(options.feedback).forEach(secrets::add);
        Stream.ofNullable(options.output).filter(Files::isRegularFile).forEach(secrets::add);
        return secrets;
    }

    private void writeForGradescope(Marks marks) {
        if (gradescope != null && marks.unmarked().isEmpty()) {
            AtomicFile.write(gradescope, Json.line(Gradescope.results(marks, visibility())));
        }
    }

    private static void sayIfIncomplete(ClassRunner.Outcome outcome) {
        int marked = outcome.marked().size();
        if (!outcome.unmarked().isEmpty()) {
            Messages.error((outcome.failure() == null
                            ? "marking was interrupted."
                            : "marking stopped, through no fault of a student's: " + outcome.failure() + ".")
                    + "\nStudents marked: " + marked + ". Students left without a score: "
                    + outcome.unmarked().size() + ".");
        } else if (marked > 2 && outcome.marked().stream().allMatch(each -> each.count(Marking::hasRightCells) == 0)) {
            Messages.warn(
                    "no program got any case right. Check --build, --run and the exercise by marking your own solution.");
        }
    }
}
