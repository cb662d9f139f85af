package org.lifeform.marking.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.lifeform.marking.Student;

/**
 * What one student handed in.
 *
 * @param uploads each file, under the name that the student gave it; a folder of all the work has the name ""
 * @param notes what the course site says about the work, such as that it was late
 */
public record HandedIn(Student student, Map<String, Path> uploads, List<String> notes) {
    /** Treats a folder, an archive or a source file as one student's work, and names the student after it. */
    public static HandedIn of(Path work) {
        return of(new Student(FileKinds.stemOf(work), ""), work);
    }

    static HandedIn of(Student student, Path work) {
        return new HandedIn(student, Map.of(Files.isDirectory(work) ? "" : FileKinds.nameOf(work), work), List.of());
    }
}
