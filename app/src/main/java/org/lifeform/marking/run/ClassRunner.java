package org.lifeform.marking.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Marking;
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

    /** Why the marker itself failed, once it has. That stops the marking of everybody who is not finished. */
    private final AtomicReference<@Nullable String> failure = new AtomicReference<>();

    /**
     * What came of marking a class.
     *
     * @param unmarked the students who were not finished when marking was interrupted or failed
     * @param failure what went wrong with the marker or its machine, or null if nothing did
     */
    public record Outcome(
            List<Submission> marked,
            List<Student> unmarked,
            @Nullable String failure) {}

    /** @param readable files and folders that programs may read, besides the system's and the tools' own */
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

    /** Splits an export into students. The teacher's own folders may lie among theirs. */
    public List<HandedIn> students(Path export, List<Path> teachers, Consumer<String> warnings) {
        return new ClassExport(wanted, teachers, scratch, warnings).students(export);
    }

    /** Finds a way to keep programs from the teacher's own files and folders, or refuses if this machine has none. */
    public Confinement confinement(List<Path> teachers, Consumer<String> warnings) {
        return Confinement.best(tools, teachers.stream().map(Tools::real).toList(), scratch, warnings);
    }

    /** Marks each student, and calls {@code done} after each. Once cancelled, it returns those who were finished. */
    public Outcome mark(List<HandedIn> students, Confinement confinement, BooleanSupplier isCancelled, Runnable done) {
        BooleanSupplier mustStop = () -> isCancelled.getAsBoolean() || failure.get() != null;
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Optional<Submission>>> results = students.stream()
                    .map(work ->
                            CompletableFuture.supplyAsync(() -> tryToMark(work, confinement, mustStop, done), workers))
                    .toList();
            List<Submission> marked = new ArrayList<>();
            List<Student> unmarked = new ArrayList<>();
            for (int index = 0; index < results.size(); index++) {
                Student student = students.get(index).student();
                results.get(index).join().ifPresentOrElse(marked::add, () -> unmarked.add(student));
            }
            return new Outcome(marked, unmarked, failure.get());
        } finally {
            workers.shutdown();
        }
    }

    private Optional<Submission> tryToMark(
            HandedIn work, Confinement confinement, BooleanSupplier mustStop, Runnable done) {
        if (mustStop.getAsBoolean()) {
            return Optional.empty();
        }
        Path own = null;
        try {
            own = Files.createTempDirectory(scratch, "");
            List<String> notes = new ArrayList<>(work.notes());
            List<Marking> markings = mark(work, own, notes, confinement, mustStop);
            done.run();
            return Optional.of(Submission.of(work.student(), notes, markings));
        } catch (CancellationException stopped) {
            return Optional.empty();
        } catch (IOException | RuntimeException | OutOfMemoryError | LinkageError fault) {
            Throwable cause = fault instanceof UncheckedIOException wrapped ? wrapped.getCause() : fault;
            String reason = cause instanceof IOException io ? FileErrors.reason(io) : String.valueOf(cause);
            failure.compareAndSet(null, "while marking " + work.student() + ", " + reason);
            return Optional.empty();
        } finally {
            FileUtils.deleteQuietly(own == null ? null : own.toFile());
        }
    }

    private List<Marking> mark(
            HandedIn work, Path own, List<String> notes, Confinement confinement, BooleanSupplier mustStop)
            throws IOException {
        PreparedWork program;
        try {
            program = PreparedWork.find(work, wanted, file -> !isAnswer(file), own.resolve("copy"));
        } catch (UnreadableWork damage) {
            notes.add(String.valueOf(damage.getMessage()));
            return StudentRunner.failAll(set, Verdict.UNREADABLE, String.valueOf(damage.getMessage()), List.of());
        }
        notes.addAll(program.notes());
        if (!program.lack().isEmpty()) {
            notes.add(program.lack());
            return StudentRunner.failAll(set, Verdict.MISSING, program.lack(), List.of());
        }
        if (!recipe.build().isBlank()) {
            program.deleteCompiled();
        }
        ErrorLines errorLines = new ErrorLines(program.folder());
        Path harness = recipe.harness();
        if (harness != null) {
            FileKinds.visibleIn(harness).forEach(file -> errorLines.forget(FileKinds.nameOf(file)));
            program.add(harness);
        }
        try (Workspace workspace = confinement.open(program.folder(), own)) {
            return new StudentRunner(set, recipe, workspace, errorLines, tools.missing(), mustStop).mark();
        }
    }

    /** The test set may lie inside the folder that is marked, and a student may hand in copies of its outputs. */
    private boolean isAnswer(Path file) {
        return Tools.real(file).equals(Tools.real(set.folder()))
                || set.cases().stream().map(Case::outputName).anyMatch(FileKinds.nameOf(file)::equals);
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(scratch.toFile());
    }
}
