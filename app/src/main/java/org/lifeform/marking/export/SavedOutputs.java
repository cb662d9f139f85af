package org.lifeform.marking.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Marking;
import org.lifeform.marking.Student;
import org.lifeform.marking.Submission;
import org.lifeform.marking.Verdict;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.text.SafeText;

/** Marks outputs that students saved themselves, as {@code case1.out} and so on. */
public final class SavedOutputs {
    private SavedOutputs() {}

    /**
     * Marks saved outputs. The folder holds either a subfolder for each student, or one student's outputs.
     *
     * @param teachers the teacher's own folders, which may lie among the students' but are not marked
     */
    public static List<Submission> mark(Path folder, TestSet set, List<Path> teachers) {
        if (Files.isRegularFile(folder)) {
            throw new LifeException(SafeText.line(folder.toString())
                    + " is a file, but should be a folder that holds a folder for each student");
        }
        List<Path> students;
        try {
            students = FileKinds.visibleIn(folder, teachers).stream()
                    .filter(Files::isDirectory)
                    .toList();
        } catch (IOException fault) {
            throw FileErrors.cannotRead(folder.toString(), fault);
        }
        if (holdsOutputs(folder, set) && students.stream().noneMatch(student -> holdsOutputs(student, set))) {
            return List.of(markStudent(folder, set));
        }
        if (students.isEmpty()) {
            throw new LifeException(
                    SafeText.line(folder.toString()) + " holds no student's folder, and no output such as "
                            + set.cases().get(0).outputName());
        }
        return students.stream().map(student -> markStudent(student, set)).toList();
    }

    private static boolean holdsOutputs(Path folder, TestSet set) {
        return set.cases().stream().anyMatch(one -> Files.exists(folder.resolve(one.outputName())));
    }

    private static Submission markStudent(Path folder, TestSet set) {
        List<Marking> markings = new ArrayList<>();
        for (Case one : set.cases()) {
            Path file = folder.resolve(one.outputName());
            // Only ordinary files are read, since opening a named pipe with no writer would block for ever.
            markings.add(
                    Files.exists(file) && !Files.isRegularFile(file)
                            ? Marking.unread(one.problem(), Verdict.UNREADABLE, "it is not an ordinary file")
                            : Marking.of(one.problem(), file));
        }
        return Submission.of(new Student(FileKinds.nameOf(folder), ""), List.of(), markings);
    }
}
