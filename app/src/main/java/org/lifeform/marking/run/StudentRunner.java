package org.lifeform.marking.run;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.ClassFolder;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.output.Output;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** Builds one student's program, and runs it on each case in a fresh copy. */
final class StudentRunner {
    private static final int MOST_BUILD_BYTES = 1 << 26;
    private static final int MOST_WRAPPERS = 8;
    private static final int ERROR_LINES = 6;
    private static final int ERROR_COLUMNS = 160;

    /** A program that has finished no case, though this many were tiny, is not waited for on the rest. */
    private static final int CHANCES = 2;

    /** Cells in all the boards of a tiny case. */
    private static final int TINY = 10_000;

    /** The statuses by which a shell reports the usual fatal signals. */
    private static final Map<Integer, String> SIGNALS = Map.of(
            132,
            "an illegal instruction",
            134,
            "an abort",
            135,
            "a bus error",
            136,
            "an arithmetic error",
            137,
            "being killed",
            139,
            "a segmentation fault");

    private final TestSet set;
    private final Recipe recipe;
    private final Scratch scratch;
    private final BooleanSupplier isCancelled;
    private final File output;
    private final File errors;

    StudentRunner(TestSet set, Recipe recipe, Scratch scratch, BooleanSupplier isCancelled) {
        this.set = set;
        this.recipe = recipe;
        this.scratch = scratch;
        this.isCancelled = isCancelled;
        this.output = scratch.root.resolve("output").toFile();
        this.errors = scratch.root.resolve("errors").toFile();
    }

    /** A marking for each case, given the folder or the zip that was handed in. */
    List<Marking> mark(Path handedIn) {
        try {
            Path folder = copyOf(handedIn);
            if (ClassFolder.entries(folder, List.of()).isEmpty()) {
                return failAll(Verdict.MISSING, "no program was handed in", List.of());
            }
            if (!recipe.build().isBlank()) {
                ShellRun build = ShellRun.of(
                        recipe.build(),
                        folder,
                        new ShellRun.Allowance(errors, errors, MOST_BUILD_BYTES, recipe.buildTimeout()),
                        isCancelled);
                if (build.ending() != ShellRun.Ending.BY_ITSELF || build.status() != 0) {
                    return failAll(
                            Verdict.DID_NOT_BUILD,
                            "the build " + describe(build, recipe.buildTimeout()),
                            errorLines(folder));
                }
            }
            List<Marking> markings = new ArrayList<>();
            for (Case one : set.cases()) {
                boolean neverEnds = markings.stream().allMatch(marking -> marking.verdict() == Verdict.TIMED_OUT)
                        && markings.stream()
                                        .filter(marking -> marking.exercise().size() <= TINY)
                                        .count()
                                >= CHANCES;
                markings.add(
                        neverEnds
                                ? Marking.unread(
                                        one.exercise(),
                                        Verdict.TIMED_OUT,
                                        "not run, as it finished none of the first cases")
                                : run(one, folder));
            }
            return markings;
        } catch (IOException fault) {
            return failAll(Verdict.UNREADABLE, FileErrors.reason(fault), List.of());
        }
    }

    private List<Marking> failAll(Verdict verdict, String reason, List<String> error) {
        return set.cases().stream()
                .map(one -> Marking.unread(one.exercise(), verdict, reason).failed(verdict, reason, error))
                .toList();
    }

    /** The work without right answers, and without the zip or the folders that are only wrapped round it. */
    private Path copyOf(Path handedIn) throws IOException {
        Path folder = ClassFolder.isZip(handedIn)
                ? scratch.unpack(handedIn)
                : scratch.copy(handedIn, withoutAnswers(handedIn));
        for (int depth = 0; depth < MOST_WRAPPERS; depth++) {
            List<Path> entries = ClassFolder.entries(folder, List.of());
            Path only = entries.size() == 1 ? entries.get(0) : null;
            if (only != null && ClassFolder.isZip(only)) {
                folder = scratch.unpack(only);
            } else if (only != null && Files.isDirectory(only) && !recipe.namesFolder(ClassFolder.nameOf(only))) {
                folder = only;
            } else {
                break;
            }
        }
        return scratch.copy(folder, withoutAnswers(folder));
    }

    /** Leaves out the set, files named as its outputs, and links that lead out of the folder. */
    private Predicate<Path> withoutAnswers(Path folder) throws IOException {
        Path inside = folder.toRealPath();
        Path answers = set.folder().toRealPath();
        List<String> names = set.cases().stream().map(Case::outputName).toList();
        return file -> {
            try {
                Path real = file.toRealPath();
                return real.startsWith(inside)
                        && !real.equals(answers)
                        && !names.contains(ClassFolder.nameOf(file))
                        && !(Files.isSymbolicLink(file)
                                && Files.readSymbolicLink(file).isAbsolute());
            } catch (IOException leadsNowhere) {
                return false;
            }
        };
    }

    private Marking run(Case one, Path built) throws IOException {
        Path folder = scratch.copy(built, file -> true);
        one.copyInputsTo(folder);
        int mostBytes = Output.mostBytes(one.exercise().rightText());
        // What an earlier run left behind must not write into this one's files.
        Files.deleteIfExists(output.toPath());
        Files.deleteIfExists(errors.toPath());
        ShellRun run = ShellRun.of(
                one.command(recipe.run()),
                folder,
                new ShellRun.Allowance(output, errors, mostBytes, recipe.timeout()),
                isCancelled);
        FileUtils.deleteQuietly(folder.toFile());
        Marking marking = Marking.of(one.exercise(), output.toPath());
        List<String> error = errorLines(folder);
        boolean isUnfinished = marking.boards().size() < one.exercise().boards.size();
        String hint = isUnfinished && asksForInput(error)
                ? "; it seems to wait for typed input, but gets only its arguments"
                : "";
        String reason = "it " + describe(run, recipe.timeout()) + hint;
        // C's void main ends with any status, so a status alone is no crash.
        boolean crashed = run.status() != 0 && (isUnfinished || !error.isEmpty() || SIGNALS.containsKey(run.status()));
        return switch (run.ending()) {
            case OUT_OF_TIME -> marking.failed(Verdict.TIMED_OUT, reason, error);
            case TOO_MUCH_OUTPUT -> marking.failed(Verdict.ENDLESS, reason, error);
            case BY_ITSELF ->
                crashed
                        ? marking.failed(Verdict.CRASHED, reason, error)
                        : marking.isWhole()
                                ? marking
                                : marking.failed(marking.verdict(), marking.reason() + hint, error);
        };
    }

    private static String describe(ShellRun run, Duration time) {
        return switch (run.ending()) {
            case OUT_OF_TIME -> "was stopped after " + Figures.decimal(time.toMillis() / 1e3, 3) + " s";
            case TOO_MUCH_OUTPUT -> "printed far too much, and was stopped";
            case BY_ITSELF -> "ended with " + SIGNALS.getOrDefault(run.status(), "status " + run.status());
        };
    }

    private boolean asksForInput(List<String> error) throws IOException {
        List<String> printed = linesOf(output);
        return error.stream().anyMatch(line -> line.contains("EOFError"))
                || (!printed.isEmpty() && printed.get(0).matches("(?is).*(\\b(enter|press)\\b.*|[?>]\\s*)"));
    }

    /** The first lines; and the last of Python's, which is where it names the error. */
    private List<String> errorLines(Path folder) throws IOException {
        List<String> lines = new ArrayList<>(linesOf(errors));
        if (lines.size() > ERROR_LINES && lines.contains("Traceback (most recent call last):")) {
            lines.subList(ERROR_LINES - 2, lines.size() - 1).clear();
            lines.add(ERROR_LINES - 2, "...");
        }
        return lines.stream()
                .limit(ERROR_LINES)
                .map(line ->
                        SafeText.line(StringUtils.abbreviate(line.replace(folder + File.separator, ""), ERROR_COLUMNS)))
                .toList();
    }

    private static List<String> linesOf(File file) throws IOException {
        try (InputStream in = Files.newInputStream(file.toPath())) {
            // Java says that it has picked up options from the environment, whatever the program does.
            return new Output(in, "")
                    .lines.stream()
                            .filter(line -> !line.isBlank() && !line.matches("(NOTE: )?Picked up \\w+_OPTIONS.*"))
                            .toList();
        }
    }
}
