package org.lifeform.cli.command;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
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
import org.lifeform.marking.Submission;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.report.Gradebook;
import org.lifeform.marking.report.Marks;
import org.lifeform.marking.run.ClassRunner;
import org.lifeform.marking.run.Recipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life mark}: builds, runs and marks a class's programs. */
@Command(
        name = "mark",
        customSynopsis = "life mark CASES SUBMISSIONS --run COMMAND [--build COMMAND] [OPTION...]",
        description = {
            "Build and run each student's program on a test set, and mark it.",
            "This runs the students' code with your rights: it can read, change or send whatever you can. Use a container, as docs/teaching.md shows."
        },
        footer = {
            "%nExamples:",
            "  life mark cases submissions --build 'javac *.java' --run 'java Life2'",
            "  life mark cases submissions.zip --run 'python3 life.py' --csv >marks.csv",
            "  life mark cases submissions --run 'java Main {file} {type} {generations}'",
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
            description = "A folder or a zip that holds a folder or a zip for each student.")
    Path submissions;

    @Option(
            names = "--run",
            required = true,
            paramLabel = "COMMAND",
            description =
                    "Runs a program, in a copy of its folder. The case's arguments are added, unless it has any of {file} {width} {height} {generations} {type}.")
    String run = "";

    @Option(names = "--build", paramLabel = "COMMAND", description = "Builds it first.")
    String build = "";

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time for each run (default: 10).")
    double seconds = 10;

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            description = "Mark SUBMISSIONS as one student's, and write Gradescope's results.json.")
    private @Nullable Path gradescope;

    @Mixin
    MarkingOptions options;

    @Override
    public Integer call() {
        if (!(seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS)) {
            throw new WrongUsage("--timeout takes a number of seconds, from 0.001 to 86400");
        }
        if (run.isBlank()) {
            throw new WrongUsage("--run needs a command, such as 'java Life2'");
        }
        TestSet set = TestSet.read(cases, options.course(), Messages::warn);
        if (!Files.exists(submissions)) {
            throw FileErrors.cannotRead(submissions.toString(), new NoSuchFileException(""));
        }
        if (gradescope != null) {
            AtomicFile.checkWritable(gradescope);
        }
        List<Path> notStudents = options.prepare(set, List.of(submissions));
        // Ctrl-C waits until every program has been ended and every copy deleted.
        try (Interruption interruption = new Interruption(true);
                ClassRunner runner =
                        new ClassRunner(set, new Recipe(build, run, Duration.ofMillis(Math.round(seconds * 1000))))) {
            List<Path> students = gradescope != null
                    ? List.of(submissions)
                    : runner.students(submissions, notStudents, Messages::warn);
            Marks marks = options.handBack(set, mark(runner, students, interruption));
            if (gradescope != null) {
                AtomicFile.write(
                        gradescope,
                        out -> out.write(Json.line(marks.forGradescope()).getBytes(StandardCharsets.UTF_8)));
            }
            return options.print(Gradebook.ofClass(marks));
        } catch (CancellationException interrupted) {
            return ExitStatus.INTERRUPTED;
        }
    }

    private static List<Submission> mark(ClassRunner runner, List<Path> students, Interruption interruption) {
        AtomicInteger done = new AtomicInteger();
        try (Progress progress = new Progress("students", BigInteger.ZERO, BigInteger.valueOf(students.size()), true)) {
            return runner.mark(
                    students,
                    interruption::isRequested,
                    marked -> progress.report(BigInteger.valueOf(done.incrementAndGet()), ""));
        }
    }
}
