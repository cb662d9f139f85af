package org.lifeform.marking.run;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.confinement.RunLimits;
import org.lifeform.marking.confinement.ShellRun;
import org.lifeform.marking.confinement.ShellRun.Ending;
import org.lifeform.marking.confinement.Workspace;
import org.lifeform.marking.output.Output;
import org.lifeform.text.Figures;

/**
 * Builds one student's program, runs it on each test case, and marks the output of each run.
 *
 * @param missingTools the tools that the teacher's commands call but that this machine does not have
 * @param isAlone whether no other student's program is running
 */
record StudentRunner(
        TestSet set,
        Recipe recipe,
        Workspace workspace,
        ErrorLines errorLines,
        List<String> missingTools,
        boolean isAlone,
        BooleanSupplier isCancelled) {
    private static final int MOST_BUILD_BYTES = 1 << 24;

    /** If a program is stopped at a limit on this many tiny cases before it finishes any, the rest are skipped. */
    private static final int CHANCES = 2;

    /** A case counts as tiny if all its generations together have no more cells than this. */
    private static final int TINY = 10_000;

    private static final List<Verdict> STOPPED = List.of(Verdict.TIMED_OUT, Verdict.OVER_LIMIT);
    private static final int KILLED = 137;

    /** The statuses by which a shell reports the usual fatal signals. */
    private static final Map<Integer, String> SIGNALS = Map.ofEntries(
            Map.entry(132, "an illegal instruction"),
            Map.entry(134, "an abort"),
            Map.entry(135, "a bus error"),
            Map.entry(136, "an arithmetic error"),
            Map.entry(KILLED, "being killed"),
            Map.entry(139, "a segmentation fault"));

    /** Returns a marking for every case with the same failure, such as a broken build. */
    static List<Marking> failAll(TestSet set, Verdict verdict, String reason, List<String> error) {
        return set.cases().stream()
                .map(one -> Marking.unread(one.problem(), verdict, reason).failed(verdict, reason, error))
                .toList();
    }

    /** Builds the program, and returns the result of running it on each case. */
    List<Marking> mark() throws IOException {
        if (!recipe.build().isBlank()) {
            RunLimits limits = new RunLimits(recipe.buildTimeout(), MOST_BUILD_BYTES, isCancelled);
            ShellRun build = workspace.build(recipe.build(), limits);
            if (!build.succeeded()) {
                checkMachineIsNotToBlame(build);
                return failAll(
                        set,
                        Verdict.DID_NOT_BUILD,
                        "the build " + describe(build, limits.time()),
                        errorLines.of(build.errors()));
            }
        }
        List<Marking> markings = new ArrayList<>();
        for (Case one : set.cases()) {
            boolean neverEnds = markings.stream().allMatch(marking -> STOPPED.contains(marking.verdict()))
                    && markings.stream()
                                    .filter(marking -> marking.problem().size() <= TINY)
                                    .count()
                            >= CHANCES;
            markings.add(
                    neverEnds
                            ? Marking.unread(
                                    one.problem(),
                                    markings.get(0).verdict(),
                                    "not run, as it finished none of the first cases")
                            : mark(one));
        }
        return markings;
    }

    private Marking mark(Case one) throws IOException {
        ShellRun run = run(one);
        Marking marking = Marking.of(one.problem(), new ByteArrayInputStream(run.output()));
        if (!marking.isWhole() || !run.succeeded()) {
            checkMachineIsNotToBlame(run);
        }
        List<String> error = errorLines.of(run.errors());
        boolean isUnfinished = marking.boards().size() < one.problem().rightRows.size();
        String hint = isUnfinished ? hintAboutInput(one, run) : "";
        String reason = "it " + describe(run, recipe.timeout()) + hint;
        // A non-zero exit status alone is not a crash, since a C program with "void main" can end with any status.
        boolean crashed = run.status() != 0 && (isUnfinished || !error.isEmpty() || SIGNALS.containsKey(run.status()));
        return switch (run.ending()) {
            case OUT_OF_TIME -> marking.failed(Verdict.TIMED_OUT, reason, error);
            case TOO_MUCH_OUTPUT -> marking.failed(Verdict.ENDLESS, reason, error);
            case TOO_MUCH_DISK, TOO_MUCH_MEMORY, TOO_MANY_PROCESSES ->
                marking.failed(Verdict.OVER_LIMIT, reason, error);
            case BY_ITSELF ->
                crashed
                        ? marking.failed(Verdict.CRASHED, reason, error)
                        : marking.isWhole()
                                ? marking
                                : marking.failed(marking.verdict(), marking.reason() + hint, error);
        };
    }

    private ShellRun run(Case one) throws IOException {
        return workspace.run(
                one.command(recipe.run()),
                one.files(),
                one.problem().exercise.usesStandardInput() ? one.inputName() : null,
                new RunLimits(recipe.timeout(), Output.mostBytes(one.problem().rightText), isCancelled));
    }

    /** Throws if a failure came from a tool that this machine lacks, or may have come from a classmate's program. */
    private void checkMachineIsNotToBlame(ShellRun run) throws IOException {
        if (!isAlone && run.ending() == Ending.BY_ITSELF && (run.status() == KILLED || run.metFullDisk())) {
            throw new IOException("the machine ran out of memory or disk space");
        }
        for (String tool : missingTools) {
            // On Windows, "command not found" is in the user's language, so only the tool's name is looked for.
            String complaint =
                    SystemUtils.IS_OS_WINDOWS ? "\\b%s\\b" : "\\b%s\\W*: (command )?(not found|No such file)";
            if (Pattern.compile(complaint.formatted(Pattern.quote(tool)))
                    .matcher(run.errors())
                    .find()) {
                throw new IOException(
                        "the command " + tool + " was not found; install it, or correct --build or --run");
            }
        }
    }

    private static String describe(ShellRun run, Duration time) {
        return switch (run.ending()) {
            case OUT_OF_TIME -> "was stopped after " + Figures.decimal(time.toMillis() / 1e3, 3) + " s";
            case TOO_MUCH_OUTPUT -> "printed far too much, and was stopped";
            case TOO_MUCH_DISK -> "wrote too much to files";
            case TOO_MUCH_MEMORY -> "used too much memory, and was stopped";
            case TOO_MANY_PROCESSES -> "started too many processes, and was stopped";
            case BY_ITSELF -> "ended with " + SIGNALS.getOrDefault(run.status(), "status " + run.status());
        };
    }

    /** Returns a hint if the program seems to have waited for input that it is not given, and otherwise "". */
    private static String hintAboutInput(Case one, ShellRun run) {
        String first = new String(run.output(), StandardCharsets.UTF_8)
                .strip()
                .lines()
                .findFirst()
                .orElse("");
        if (one.problem().exercise.usesStandardInput()) {
            return run.errors().matches("(?s).*(EOFError|NoSuchElementException).*")
                    ? "; it seems to read more input than it is given"
                    : "";
        }
        boolean asks = run.errors().contains("EOFError") || first.matches("(?is).*(\\b(enter|press)\\b.*|[?>])");
        return asks ? "; it seems to wait for typed input, but gets only its arguments" : "";
    }
}
