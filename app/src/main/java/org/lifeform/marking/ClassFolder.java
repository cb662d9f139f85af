package org.lifeform.marking;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.text.SafeText;

/** Finds the students in a folder, as a course site exports it. */
public final class ClassFolder {
    private ClassFolder() {}

    /** The folders that hold students' saved outputs; or the folder itself, if it is one student's. */
    public static List<Path> withOutputs(Path folder, TestSet set, List<Path> notStudents) {
        List<Path> students =
                entries(folder, notStudents).stream().filter(Files::isDirectory).toList();
        if (holdsOutputs(folder, set) && students.stream().noneMatch(student -> holdsOutputs(student, set))) {
            return List.of(folder);
        }
        if (students.isEmpty()) {
            throw new LifeException(
                    SafeText.line(folder.toString()) + " holds no student's folder, and no output such as "
                            + set.cases().get(0).outputName());
        }
        return students;
    }

    private static boolean holdsOutputs(Path folder, TestSet set) {
        return set.cases().stream().anyMatch(one -> Files.exists(folder.resolve(one.outputName())));
    }

    /** The folders and zips that hold students' programs; or the folder itself, if it has only other files. */
    public static List<Path> withPrograms(Path folder, List<Path> notStudents, Consumer<String> warnings) {
        List<Path> entries = entries(folder, notStudents);
        if (entries.isEmpty()) {
            throw new LifeException(SafeText.line(folder.toString()) + " holds nothing to mark");
        }
        List<Path> students = entries.stream()
                .filter(entry -> Files.isDirectory(entry) || isZip(entry))
                .toList();
        if (students.isEmpty()) {
            return List.of(folder);
        }
        List<String> loose = entries.stream()
                .filter(entry -> !students.contains(entry))
                .map(ClassFolder::nameOf)
                .toList();
        if (!loose.isEmpty()) {
            warnings.accept(
                    "only folders and zips are marked, so these are not: " + SafeText.line(String.join(", ", loose)));
        }
        return students;
    }

    /** What a folder holds, by name, without what is hidden or {@code leftOut}. */
    public static List<Path> entries(Path folder, List<Path> leftOut) {
        if (Files.isRegularFile(folder)) {
            throw new LifeException(SafeText.line(folder.toString())
                    + " is a file, but should be a folder that holds a folder for each student");
        }
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> entries = new ArrayList<>();
            for (Path entry : listed.sorted().toList()) {
                if (!nameOf(entry).matches("(?s)\\..*|__MACOSX") && !isAmong(entry, leftOut)) {
                    entries.add(entry);
                }
            }
            return entries;
        } catch (IOException fault) {
            throw FileErrors.cannotRead(folder.toString(), fault);
        } catch (UncheckedIOException fault) {
            throw new LifeException("cannot list all of " + SafeText.line(folder.toString()), fault);
        }
    }

    private static boolean isAmong(Path entry, List<Path> folders) throws IOException {
        for (Path folder : folders) {
            if (Files.isDirectory(entry) && Files.isDirectory(folder) && Files.isSameFile(entry, folder)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isZip(Path file) {
        return Files.isRegularFile(file)
                && nameOf(file).toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    public static String nameOf(Path entry) {
        return String.valueOf(entry.toAbsolutePath().normalize().getFileName());
    }

    /** A student's name: that of the folder, or of the zip without its extension unless that is taken. */
    public static String studentOf(Path entry) {
        String bare = nameOf(entry).replaceFirst("(?i)(?<=.)\\.zip$", "");
        return isZip(entry) && !Files.exists(entry.resolveSibling(bare)) ? bare : nameOf(entry);
    }
}
