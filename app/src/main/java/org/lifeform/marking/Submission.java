package org.lifeform.marking;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.internal.FileErrors;
import org.lifeform.internal.SafeText;
import org.lifeform.marking.cases.CaseFolder;
import org.lifeform.marking.mistake.Diagnosis;

/**
 * One student's folder of outputs, marked against a test set.
 *
 * @param student the folder's name
 * @param markings one for each case, in order
 * @param diagnosis what accounts for all of them
 */
public record Submission(String student, List<Marking> markings, Diagnosis diagnosis) {
    /** The students' folders in a class's folder, by name; or the folder itself if it is one student's. */
    public static List<Path> folders(Path submissions, Path caseFolder, List<CaseFolder.Case> cases) {
        List<Path> students = new ArrayList<>();
        try (Stream<Path> entries = Files.list(submissions)) {
            for (Path entry : entries.sorted().toList()) {
                String name = String.valueOf(entry.getFileName());
                boolean isHidden = name.startsWith(".") || name.equals("__MACOSX");
                if (Files.isDirectory(entry) && !isHidden && !Files.isSameFile(entry, caseFolder)) {
                    students.add(entry);
                }
            }
        } catch (IOException fault) {
            throw Files.isRegularFile(submissions)
                    ? new LifeException(
                            SafeText.line(submissions.toString())
                                    + " is a file, but --cases marks a folder that holds a folder for each student",
                            fault)
                    : FileErrors.cannotRead(submissions.toString(), fault);
        } catch (UncheckedIOException fault) {
            throw new LifeException("cannot list all of " + SafeText.line(submissions.toString()), fault);
        }
        if (holdsOutputs(submissions, cases) && students.stream().noneMatch(student -> holdsOutputs(student, cases))) {
            return List.of(submissions);
        }
        if (students.isEmpty()) {
            throw new LifeException(
                    SafeText.line(submissions.toString()) + " holds no student's folder, and no output such as "
                            + cases.get(0).outputName());
        }
        return students;
    }

    private static boolean holdsOutputs(Path folder, List<CaseFolder.Case> cases) {
        return cases.stream().anyMatch(one -> Files.exists(folder.resolve(one.outputName())));
    }

    public static Submission mark(Path folder, List<CaseFolder.Case> cases) {
        List<Marking> markings = new ArrayList<>();
        for (CaseFolder.Case one : cases) {
            Path file = folder.resolve(one.outputName());
            // Opening a pipe that nobody writes to would hold up the whole class.
            markings.add(
                    Files.exists(file) && !Files.isRegularFile(file)
                            ? Marking.unread(one.exercise(), Verdict.UNREADABLE, "it is not an ordinary file")
                            : Marking.of(one.exercise(), file));
        }
        String student = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        return new Submission(student, markings, Diagnosis.of(markings));
    }

    public long passed() {
        return markings.stream()
                .filter(marking -> marking.verdict() == Verdict.RIGHT)
                .count();
    }
}
