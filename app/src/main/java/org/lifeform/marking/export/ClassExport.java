package org.lifeform.marking.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.io.FileErrors;
import org.lifeform.marking.Student;
import org.lifeform.text.SafeText;

/**
 * Splits what a teacher downloaded from a course site, or gathered by hand, into the work of each student.
 *
 * @param teachers the teacher's own folders, which may lie among the students' but are not marked
 * @param scratch a folder into which archives can be unpacked
 */
public record ClassExport(WantedFiles wanted, List<Path> teachers, Path scratch, Consumer<String> warnings) {
    private static final int MOST_LISTED = 5;
    private static final int MOST_WRAPPERS = 4;
    private static final int LARGEST_SOURCE = 1 << 20;

    /** Returns each student's work in a folder or an archive, sorted by name. There may be only one student. */
    public List<HandedIn> students(Path export) {
        String name = SafeText.line(export.toString());
        try {
            if (!Files.isDirectory(export) && !FileKinds.isArchive(export)) {
                if (!FileKinds.isSource(FileKinds.nameOf(export))) {
                    throw new LifeException(name + " should be a folder, a zip, or one student's source file");
                }
                return List.of(HandedIn.of(export));
            }
            Path folder = opened(export);
            if (entries(folder).stream().allMatch(FileKinds::isDocument)
                    && siteOf(folder).isEmpty()
                    && wanted.fit(folder).score() == 0) {
                throw new LifeException(name + " holds nothing to mark");
            }
            List<HandedIn> students = new ArrayList<>(split(folder, name).orElse(List.of(HandedIn.of(export))));
            students.sort(Comparator.comparing(each -> each.student().name().toLowerCase(Locale.ROOT)));
            return students;
        } catch (IOException fault) {
            throw FileErrors.cannotRead(export.toString(), fault);
        } catch (UnreadableWork damage) {
            throw new LifeException("cannot read " + name + ": " + damage.getMessage(), damage);
        }
    }

    /** Splits a folder into the work of several students, or returns nothing if it is all one student's work. */
    private Optional<List<HandedIn>> split(Path folder, String name) throws IOException {
        List<Path> entries = entries(folder);
        Optional<CourseSite> site = siteOf(folder);
        List<HandedIn> students = new ArrayList<>();
        if (site.isPresent()) {
            students.addAll(site.get().students(entries, wanted));
            entries.removeIf(site.get()::named);
        }
        List<Path> programs = entries.stream().filter(this::mayBeAProgram).toList();
        if (site.isEmpty()) {
            List<Path> owned = possibleStudents(folder);
            if (isProject(folder) && holdingPrograms(owned) < 2) {
                return Optional.empty();
            }
            if (owned.isEmpty()) {
                refuseSeveralPrograms(folder, name);
                return Optional.empty();
            }
            if (owned.size() == 1 && programs.isEmpty()) {
                Optional<Path> inner = classInside(owned.get(0), name);
                if (inner.isPresent()) {
                    return split(inner.get(), name);
                }
            } else if (owned.size() > 1 && areAllClasses(owned)) {
                throw cannotSplit(
                        name, "each of " + listed(owned) + " holds several students. Mark them one at a time");
            }
        }
        if (!programs.isEmpty()) {
            throw cannotSplit(
                    name,
                    "nothing says who handed in " + listed(programs)
                            + ". Put each student's files in a folder of their own, and keep your own files elsewhere");
        }
        // The folder is now known to hold a class, so even a subfolder named "bin" or "src" counts as a student's.
        List<Path> works = entries.stream()
                .filter(entry -> Files.isDirectory(entry) || FileKinds.isArchive(entry))
                .toList();
        List<Path> leftOut =
                entries.stream().filter(entry -> !works.contains(entry)).toList();
        if (!leftOut.isEmpty()) {
            warnings.accept("these belong to no student, and are not marked: " + listed(leftOut));
        }
        students.addAll(namedAfterFolders(works));
        return Optional.of(students);
    }

    private List<Path> entries(Path folder) throws IOException {
        return FileKinds.visibleIn(folder, teachers);
    }

    /**
     * Finds the course site whose way of naming files a folder follows. A data file in a student's project can look
     * like a Canvas name by chance, so inside a project only programs and archives count as signs of Canvas.
     */
    private Optional<CourseSite> siteOf(Path folder) throws IOException {
        List<Path> entries = entries(folder);
        boolean isProject = isProject(folder);
        return Stream.of(CourseSite.values())
                .filter(site -> entries.stream()
                        .filter(site::named)
                        .anyMatch(entry -> site != CourseSite.CANVAS
                                || (Files.isRegularFile(entry)
                                        && (!isProject || FileKinds.isArchive(entry) || mayBeAProgram(entry)))))
                .findFirst();
    }

    /** Returns the archives and subfolders that may each be a student's work, leaving out folders such as src. */
    private List<Path> possibleStudents(Path folder) throws IOException {
        return entries(folder).stream()
                .filter(entry ->
                        FileKinds.isArchive(entry) || (Files.isDirectory(entry) && !FileKinds.isProjectFolder(entry)))
                .toList();
    }

    private boolean mayBeAProgram(Path file) {
        String name = FileKinds.nameOf(file);
        // A shell script is taken to be the teacher's own, unless the students were asked to write one.
        boolean isOwnScript = name.endsWith(".sh") && wanted.sources().stream().noneMatch(each -> each.endsWith(".sh"));
        return Files.isRegularFile(file) && !isOwnScript && (FileKinds.isSource(name) || name.endsWith(".ipynb"));
    }

    /** Tells whether a folder is a program's: it holds a file that --build or --run names, or is an IDE project. */
    private boolean isProject(Path folder) throws IOException {
        return wanted.fit(folder).score() >= WantedFiles.NEAR_MISS
                || Stream.of("src", ".project", "pom.xml").anyMatch(mark -> Files.exists(folder.resolve(mark)));
    }

    /** Counts the folders and archives that hold a program, stopping at 2. Every archive is assumed to hold one. */
    private int holdingPrograms(List<Path> owned) throws IOException {
        int count = 0;
        for (int index = 0; index < owned.size() && count < 2; index++) {
            Path entry = owned.get(index);
            boolean holds = FileKinds.isArchive(entry)
                    || !wanted.search(entry).isEmpty()
                    || FileKinds.visibleIn(entry).stream().anyMatch(FileKinds::isArchive);
            count += holds ? 1 : 0;
        }
        return count;
    }

    /** Opens a folder or an archive. A damaged archive gives nothing here, and fails when its student is marked. */
    private Optional<Path> openedIfSound(Path entry) throws IOException {
        try {
            return Optional.of(opened(entry));
        } catch (UnreadableWork damage) {
            return Optional.empty();
        }
    }

    private boolean isClass(Path folder) throws IOException {
        return siteOf(folder).isPresent() || (!isProject(folder) && holdingPrograms(possibleStudents(folder)) > 1);
    }

    /** Looks through nested folders or archives, each the only one in its parent, for a folder of several students. */
    private Optional<Path> classInside(Path wrapper, String name) throws IOException {
        Optional<Path> inside = openedIfSound(wrapper);
        for (int depth = 0; depth < MOST_WRAPPERS && inside.isPresent(); depth++) {
            Path folder = inside.get();
            if (isClass(folder)) {
                return inside;
            }
            if (isProject(folder)) {
                break;
            }
            refuseSeveralPrograms(folder, name);
            List<Path> owned = possibleStudents(folder);
            inside = owned.size() == 1 ? openedIfSound(owned.get(0)) : Optional.empty();
        }
        return Optional.empty();
    }

    private boolean areAllClasses(List<Path> owned) throws IOException {
        for (Path entry : owned) {
            Optional<Path> folder = openedIfSound(entry);
            if (folder.isEmpty() || !isClass(folder.get())) {
                return false;
            }
        }
        return true;
    }

    /** Refuses loose files that look like the programs of several students, rather than the parts of one program. */
    private void refuseSeveralPrograms(Path folder, String name) throws IOException {
        List<Path> files = entries(folder).stream()
                .filter(file -> Files.isRegularFile(file) && !FileKinds.isDocument(file) && !FileKinds.isArchive(file))
                .toList();
        List<Path> programs = files.stream().filter(this::mayBeAProgram).toList();
        int withMain = 0;
        for (Path file : programs) {
            boolean hasMain = Files.size(file) < LARGEST_SOURCE
                    && Files.readString(file, StandardCharsets.ISO_8859_1).matches("(?s).*\\bmain\\s*\\(.*");
            withMain += hasMain ? 1 : 0;
        }
        boolean endAlike = files.stream()
                        .map(file -> FileKinds.nameOf(file).replaceFirst("(?s).*[_ -]", ""))
                        .distinct()
                        .count()
                < files.size() - 1;
        if (withMain > 1
                || endAlike
                || (programs.size() > 1
                        && wanted.needsExactName()
                        && wanted.fit(folder).score() < WantedFiles.NEAR_MISS)) {
            throw cannotSplit(
                    name,
                    listed(files) + " are not named as Canvas, Blackboard or Moodle name them, nor as"
                            + " the commands do. Put each student's files in a folder of their own");
        }
    }

    /**
     * Names each student after their folder or archive. GitHub Classroom names each repository after the assignment and
     * then the student's username, which becomes the ID.
     */
    private static List<HandedIn> namedAfterFolders(List<Path> owned) {
        List<String> stems = owned.stream().map(FileKinds::stemOf).toList();
        String shared = StringUtils.getCommonPrefix(stems.toArray(String[]::new));
        String prefix = shared.substring(0, shared.lastIndexOf('-') + 1);
        // GitHub Classroom clones into a folder named ASSIGNMENT-submissions, which gives the assignment's name.
        String stated = owned.isEmpty()
                ? ""
                : FileKinds.nameOf(FileKinds.parentOf(owned.get(0))).replaceFirst("submissions$", "");
        boolean isStated = stated.endsWith("-") && shared.startsWith(stated);
        boolean areRepositories = isStated
                || owned.stream()
                        .anyMatch(each -> Files.exists(each.resolve(".git"))
                                || (!prefix.isEmpty() && Files.exists(each.resolve("README.md"))));
        List<HandedIn> students = new ArrayList<>();
        for (Path work : owned) {
            String stem = FileKinds.stemOf(work);
            String name = stems.indexOf(stem) == stems.lastIndexOf(stem) ? stem : FileKinds.nameOf(work);
            String username = StringUtils.defaultIfEmpty(name.substring((isStated ? stated : prefix).length()), name);
            students.add(HandedIn.of(areRepositories ? new Student(username, username) : new Student(name, ""), work));
        }
        return students;
    }

    /** Returns a folder unchanged, or unpacks an archive into a new temporary folder and returns that. */
    private Path opened(Path entry) throws IOException, UnreadableWork {
        if (Files.isDirectory(entry)) {
            return entry;
        }
        Path folder = Files.createTempDirectory(scratch, "").resolve(FileKinds.allowedName(FileKinds.stemOf(entry)));
        new Unpacker().unpack(entry, folder);
        return folder;
    }

    private static LifeException cannotSplit(String name, String reason) {
        return new LifeException(name + " cannot be split into students: " + reason
                + "; or if it is all one student's, add --one-student.");
    }

    /** Lists the names of the first five files for a message, and says how many more there are. */
    static String listed(List<Path> files) {
        return SafeText.line(
                        files.stream().limit(MOST_LISTED).map(FileKinds::nameOf).collect(Collectors.joining(", ")))
                + (files.size() > MOST_LISTED ? " and " + (files.size() - MOST_LISTED) + " more" : "");
    }
}
