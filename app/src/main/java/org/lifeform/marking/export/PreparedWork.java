package org.lifeform.marking.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * A copy of a student's work that is ready to build: unpacked, with its sources in UTF-8 and under the names that the
 * teacher's commands use.
 *
 * @param folder the folder in which the commands are to run
 * @param notes what was corrected in the copy, such as a misnamed file
 * @param lack what is missing, if the work holds nothing that the commands could run; otherwise ""
 */
public record PreparedWork(Path folder, List<String> notes, String lack) {
    /** The greatest depth to which archives inside archives are unpacked. */
    private static final int MOST_NESTING = 4;

    /**
     * Copies a student's work into a new folder, and finds the subfolder that holds the program.
     *
     * @param mayCopy tells which of the student's files to copy
     */
    public static PreparedWork find(HandedIn work, WantedFiles wanted, Predicate<Path> mayCopy, Path copy)
            throws IOException, UnreadableWork {
        Unpacker unpacker = new Unpacker();
        Files.createDirectories(copy);
        for (Map.Entry<String, Path> upload : work.uploads().entrySet()) {
            String name = upload.getKey();
            unpacker.copy(
                    upload.getValue(), name.isEmpty() ? copy : copy.resolve(FileKinds.allowedName(name)), mayCopy);
        }
        List<WantedFiles.Fit> fits = wanted.search(copy);
        UnreadableWork damage = null;
        for (int depth = 0;
                depth < MOST_NESTING && (fits.isEmpty() || fits.get(0).score() < WantedFiles.NEAR_MISS);
                depth++) {
            for (Path archive :
                    filesIn(copy).stream().filter(FileKinds::isArchive).toList()) {
                try {
                    unpacker.unpack(archive, unusedFolderFor(archive));
                } catch (UnreadableWork failure) {
                    damage = failure;
                }
                Files.delete(archive);
            }
            fits = wanted.search(copy);
        }
        if (fits.isEmpty() && damage != null) {
            throw damage;
        }
        SourceFiles.recode(copy);
        return fits.isEmpty() ? withoutWantedFiles(copy, wanted) : fitted(copy, fits);
    }

    /** Adds the teacher's own files, in place of any of the student's that have the same names. */
    public void add(Path harness) throws IOException {
        for (Path entry : FileKinds.allIn(harness)) {
            FileUtils.deleteQuietly(folder.resolve(entry.getFileName()).toFile());
        }
        try {
            new Unpacker().copy(harness, folder, file -> true);
        } catch (UnreadableWork tooLarge) {
            throw new IOException("the folder of --with: " + tooLarge.getMessage(), tooLarge);
        }
    }

    private static Path unusedFolderFor(Path archive) {
        Path folder = archive.resolveSibling(FileKinds.allowedName(FileKinds.stemOf(archive)));
        while (Files.exists(folder)) {
            folder = folder.resolveSibling(FileKinds.allowedName(FileKinds.nameOf(folder) + "_" + folder.hashCode()));
        }
        return folder;
    }

    private static PreparedWork fitted(Path copy, List<WantedFiles.Fit> fits) throws IOException {
        WantedFiles.Fit best = fits.get(0);
        List<String> notes = new ArrayList<>();
        if (fits.size() > 1 && fits.get(1).score() == best.score() && best.score() >= WantedFiles.NEAR_MISS) {
            notes.add("there are programs in both " + place(copy, best.folder()) + " and "
                    + place(copy, fits.get(1).folder()) + ", and the first was marked");
        }
        for (Map.Entry<Path, String> miss : best.nearMisses().entrySet()) {
            Path file = miss.getKey();
            notes.add(SafeText.line(FileKinds.nameOf(file)) + " should be named " + miss.getValue()
                    + ", and was marked under that name");
            // The file goes by way of a temporary name, since some file systems ignore a rename that changes only case.
            Path moved = Files.move(file, Files.createTempDirectory(copy, ".").resolve("misnamed"));
            Path renamed = file.resolveSibling(miss.getValue());
            FileUtils.deleteQuietly(renamed.toFile());
            Files.move(moved, renamed);
            Files.delete(FileKinds.parentOf(moved));
            SourceFiles.recode(renamed);
            SourceFiles.renameJavaClass(renamed);
        }
        if (best.score() < WantedFiles.PATH) {
            SourceFiles.leaveJavaPackages(best.folder(), copy);
        }
        return new PreparedWork(best.folder(), notes, "");
    }

    private static String place(Path copy, Path folder) {
        return folder.equals(copy)
                ? "the top folder"
                : SafeText.line(copy.relativize(folder).toString());
    }

    /**
     * Handles work that has none of the files that the teacher's commands name. It reports what is missing or, if the
     * commands name no source file, takes the first folder that holds more than a single subfolder.
     */
    private static PreparedWork withoutWantedFiles(Path copy, WantedFiles wanted) throws IOException {
        List<Path> files = filesIn(copy);
        String handedIn = files.isEmpty() ? "" : "; the files are " + ClassExport.listed(files);
        if (files.stream().allMatch(FileKinds::isDocument)) {
            return new PreparedWork(copy, List.of(), "no program was handed in" + handedIn);
        }
        if (!wanted.sources().isEmpty()) {
            return new PreparedWork(
                    copy, List.of(), "there is no " + Figures.series(wanted.sources(), "or") + handedIn);
        }
        Path folder = copy;
        while (true) {
            List<Path> entries = FileKinds.visibleIn(folder).stream()
                    .filter(entry -> !FileKinds.isDocument(entry))
                    .toList();
            if (entries.size() != 1 || !Files.isDirectory(entries.get(0))) {
                return new PreparedWork(folder, List.of(), "");
            }
            folder = entries.get(0);
        }
    }

    /** Lists every file in a folder and its subfolders, in order of name. */
    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
