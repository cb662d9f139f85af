package org.lifeform.marking.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.ClassFolder;
import org.lifeform.marking.Submission;
import org.lifeform.marking.cases.TestSet;

/** Builds, runs and marks a class's programs, a student to each processor. */
public final class ClassRunner implements AutoCloseable {
    private final TestSet set;
    private final Recipe recipe;
    private @Nullable Scratch unpacked;

    public ClassRunner(TestSet set, Recipe recipe) {
        this.set = set;
        this.recipe = recipe;
    }

    /** Each student's folder or zip, from a folder or a zip of them. */
    public List<Path> students(Path submissions, List<Path> notStudents, Consumer<String> warnings) {
        if (!ClassFolder.isZip(submissions)) {
            return ClassFolder.withPrograms(submissions, notStudents, warnings);
        }
        try {
            unpacked = new Scratch();
            Path folder = unpacked.unpack(submissions);
            List<Path> entries = ClassFolder.entries(folder, List.of());
            folder = entries.size() == 1 && Files.isDirectory(entries.get(0)) ? entries.get(0) : folder;
            List<Path> students = ClassFolder.withPrograms(folder, List.of(), warnings);
            return students.equals(List.of(folder)) ? List.of(submissions) : students;
        } catch (IOException fault) {
            throw FileErrors.cannotRead(submissions.toString(), fault);
        }
    }

    /** Marks each, and tells of each as it is done. Once cancelled, it ends every run and throws {@link CancellationException}. */
    public List<Submission> mark(List<Path> students, BooleanSupplier isCancelled, Consumer<Submission> done) {
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Submission>> marks = students.stream()
                    .map(student -> CompletableFuture.supplyAsync(() -> mark(student, isCancelled, done), workers))
                    .toList();
            CompletableFuture.allOf(marks.toArray(CompletableFuture<?>[]::new)).join();
            return marks.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException wrapped) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(wrapped.getCause(), wrapped));
        } finally {
            workers.shutdown();
        }
    }

    private Submission mark(Path student, BooleanSupplier isCancelled, Consumer<Submission> done) {
        if (isCancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        try (Scratch scratch = new Scratch()) {
            Submission marked = Submission.of(
                    ClassFolder.studentOf(student), new StudentRunner(set, recipe, scratch, isCancelled).mark(student));
            done.accept(marked);
            return marked;
        } catch (IOException fault) {
            throw FileErrors.cannotWrite("a temporary folder", fault);
        }
    }

    @Override
    public void close() {
        if (unpacked != null) {
            unpacked.close();
        }
    }
}
