package org.lifeform.marking.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Student;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.confinement.Confinement;
import org.lifeform.marking.confinement.Tools;
import org.lifeform.marking.confinement.Workspace;
import org.lifeform.marking.export.ClassExport;
import org.lifeform.marking.export.FileKinds;
import org.lifeform.marking.export.HandedIn;
import org.lifeform.marking.export.PreparedWork;
import org.lifeform.marking.export.SourceFiles;
import org.lifeform.marking.export.UnreadableWork;
import org.lifeform.marking.export.WantedFiles;

/** Builds, runs and marks a class's programs, as many at a time as there are processors. */
public final class ClassRunner implements AutoCloseable {
    private final TestSet set;
    private final Recipe recipe;
    private final WantedFiles wanted;
    private final Tools tools;

    /** The temporary folder that holds every copy of students' work. */
    private final Path scratch;

    /**
     * The result of marking a class.
     *
     * @param unmarked the students who were not finished when marking was interrupted or failed
     * @param failure what went wrong with Lifeform or the teacher's machine, or null if nothing did
     */
    public record Outcome(
            List<Submission> marked,
            List<Student> unmarked,
            @Nullable String failure) {}

    /** @param readable the paths given with --readable, which students' programs may read */
    public ClassRunner(TestSet set, Recipe recipe, List<Path> readable) {
        this.set = set;
        this.recipe = recipe;
        this.tools = new Tools(recipe.words(), readable);
        try {
            this.wanted = new WantedFiles(recipe.words(), recipe.harness());
        } catch (IOException fault) {
            throw FileErrors.cannotRead(String.valueOf(recipe.harness()), fault);
        }
        try {
            this.scratch = Files.createTempDirectory("life-mark-").toRealPath();
        } catch (IOException fault) {
            throw FileErrors.cannotWrite("a temporary folder", fault);
        }
    }

    /** Splits a download from a course site into each student's work, skipping the teacher's own folders. */
    public List<HandedIn> students(Path export, List<Path> teachers, Consumer<String> warnings) {
        return new ClassExport(wanted, teachers, scratch, warnings).students(export);
    }

    /** Finds a way to keep students' programs from the teacher's files, or throws if this machine has none. */
    public Confinement confinement(List<Path> teachers, Consumer<String> warnings) {
        return Confinement.best(tools, teachers.stream().map(Tools::real).toList(), scratch, warnings);
    }

    /**
     * Marks each student, and calls {@code done} after each. If it is cancelled, it returns the marks so far.
     *
     * <p>One student's program may briefly fill the disk or the memory and make another's fail. A student who meets
     * such a failure is marked again at the end, alone. Marking stops only if the machine fails on that second try too.
     */
    public Outcome mark(List<HandedIn> students, Confinement confinement, BooleanSupplier isCancelled, Runnable done) {
        Map<HandedIn, Submission> marked = new ConcurrentHashMap<>();
        BiFunction<HandedIn, Boolean, Optional<String>> tryToMark = (work, isAlone) -> {
            try {
                if (!isCancelled.getAsBoolean()) {
                    marked.put(work, mark(work, confinement, isAlone, isCancelled));
                    done.run();
                }
                return Optional.empty();
            } catch (CancellationException stopped) {
                return Optional.empty();
            } catch (IOException | RuntimeException | VirtualMachineError | LinkageError fault) {
                return Optional.of("while marking " + work.student() + ", " + reasonFor(fault));
            }
        };
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        students.stream()
                .map(work -> CompletableFuture.supplyAsync(() -> tryToMark.apply(work, false), workers))
                .toList()
                .forEach(CompletableFuture::join);
        workers.shutdown();
        Optional<String> failure = Optional.empty();
        for (HandedIn work : students) {
            if (failure.isEmpty() && !marked.containsKey(work)) {
                failure = tryToMark.apply(work, true);
            }
        }
        return new Outcome(
                students.stream().filter(marked::containsKey).map(marked::get).toList(),
                students.stream()
                        .filter(work -> !marked.containsKey(work))
                        .map(HandedIn::student)
                        .toList(),
                failure.orElse(null));
    }

    private static String reasonFor(Throwable fault) {
        Throwable cause = fault instanceof UncheckedIOException wrapped ? wrapped.getCause() : fault;
        return cause instanceof IOException io ? FileErrors.reason(io) : String.valueOf(cause);
    }

    private Submission mark(HandedIn work, Confinement confinement, boolean isAlone, BooleanSupplier isCancelled)
            throws IOException {
        Path own = Files.createTempDirectory(scratch, "");
        try {
            PreparedWork program = PreparedWork.find(work, wanted, file -> !isAnswer(file), own.resolve("copy"));
            if (!program.lack().isEmpty()) {
                return withoutProgram(work, Verdict.MISSING, program.lack());
            }
            if (!recipe.build().isBlank()) {
                SourceFiles.deleteCompiled(program.folder());
            }
            ErrorLines errorLines = new ErrorLines(program.folder());
            Path harness = recipe.harness();
            if (harness != null) {
                FileKinds.visibleIn(harness).forEach(file -> errorLines.forget(FileKinds.nameOf(file)));
                program.add(harness);
            }
            try (Workspace workspace = confinement.open(program.folder(), own)) {
                StudentRunner runner =
                        new StudentRunner(set, recipe, workspace, errorLines, tools.missing(), isAlone, isCancelled);
                return Submission.of(work.student(), notesOn(work, program.notes()), runner.mark());
            }
        } catch (UnreadableWork damage) {
            return withoutProgram(work, Verdict.UNREADABLE, String.valueOf(damage.getMessage()));
        } finally {
            FileUtils.deleteQuietly(own.toFile());
        }
    }

    private Submission withoutProgram(HandedIn work, Verdict verdict, String reason) {
        return Submission.of(
                work.student(), notesOn(work, List.of(reason)), StudentRunner.failAll(set, verdict, reason, List.of()));
    }

    private static List<String> notesOn(HandedIn work, List<String> ours) {
        return Stream.concat(work.notes().stream(), ours.stream()).toList();
    }

    /** Tells whether a file is the test set or is named like a right output. Such files are hidden from programs. */
    private boolean isAnswer(Path file) {
        return Tools.real(file).equals(Tools.real(set.folder()))
                || set.cases().stream().map(Case::outputName).anyMatch(FileKinds.nameOf(file)::equals);
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(scratch.toFile());
    }
}
