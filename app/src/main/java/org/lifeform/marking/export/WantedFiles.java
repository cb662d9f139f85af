package org.lifeform.marking.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.CommandWords;

/**
 * The files that a student must hand in, as worked out from the teacher's --build and --run commands and --with files.
 * They are used to find which folder in a student's work holds the program.
 */
public final class WantedFiles {
    /** The points that a folder scores for each sign that it holds the student's program, weakest sign first. */
    private static final int SOME_FILE = 1;

    private static final int WILDCARD = 2;
    static final int NEAR_MISS = 3;
    private static final int SOURCE_FILE = 4;
    static final int PATH = 20;

    private static final int DEEPEST = 12;

    /** The file that each build tool reads by default, such as the Makefile for make. */
    private static final Map<String, String> BUILD_FILES = Map.of(
            "make",
            "Makefile",
            "mvn",
            "pom.xml",
            "gradle",
            "build.gradle",
            "cargo",
            "Cargo.toml",
            "ant",
            "build.xml",
            "cmake",
            "CMakeLists.txt",
            "npm",
            "package.json");

    /** For each language, a pattern that finds the names of the student's files that the teacher's code uses. */
    private static final Map<String, Pattern> REFERENCES = Map.of(
            "py", Pattern.compile("(?m)^\\s*(?:from|import)\\s+([\\w.]+)"),
            "java", Pattern.compile("\\b((?:[a-z]\\w*\\.)*[A-Z]\\w*)[.(;]"),
            "js", Pattern.compile("[\"']\\./([\\w-]+)"));

    /** The words in the teacher's build and run commands that may name a student's file. */
    private final Set<String> named = new LinkedHashSet<>();

    /** The files that the teacher's --with code seems to import. Most are standard libraries, so none is required. */
    private final Set<String> referredTo = new LinkedHashSet<>();

    private final List<String> folders;

    /**
     * A folder's score for holding the files that the teacher's commands need.
     *
     * @param nearMisses each misnamed file, with the name that it should have
     */
    record Fit(Path folder, int score, Map<Path, String> nearMisses) {}

    /** @param harness the folder of the teacher's files that are added to each student's work, or null */
    public WantedFiles(CommandWords words, @Nullable Path harness) throws IOException {
        folders = words.folders().stream().filter(WantedFiles::isRelative).toList();
        words.files().stream().filter(WantedFiles::isRelative).forEach(named::add);
        words.tools().stream()
                .filter(BUILD_FILES::containsKey)
                .map(BUILD_FILES::get)
                .forEach(named::add);
        if (harness == null) {
            return;
        }
        List<Path> own = FileKinds.visibleIn(harness);
        for (Path file : own) {
            String ending = FilenameUtils.getExtension(FileKinds.nameOf(file));
            Pattern reference = REFERENCES.get(ending);
            if (reference != null && Files.isRegularFile(file)) {
                reference
                        .matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .results()
                        .forEach(found -> referredTo.add(found.group(1).replace('.', '/') + "." + ending));
            }
        }
        for (Path file : own) {
            String name = FileKinds.nameOf(file);
            named.removeAll(List.of(name, FilenameUtils.removeExtension(name)));
            referredTo.remove(name);
        }
    }

    private static boolean isRelative(String word) {
        return !word.matches("[/~].*|.*\\.\\..*");
    }

    boolean names(String file) {
        return named.contains(file);
    }

    /** Returns the source files that the teacher's commands name, such as {@code life.py} or {@code *.java}. */
    List<String> sources() {
        return named.stream().filter(FileKinds::isSource).toList();
    }

    /** Tells whether some file must have one particular name, rather than any name that fits a wildcard. */
    boolean needsExactName() {
        return !referredTo.isEmpty()
                || sources().stream().anyMatch(word -> !word.contains("*") || word.endsWith(".java"));
    }

    /** Returns the folders in a tree that may hold the program, highest score first, and in a tie shallowest first. */
    List<Fit> search(Path top) throws IOException {
        List<Fit> fits = new ArrayList<>();
        List<Path> level = List.of(top);
        for (int depth = 0; depth < DEEPEST; depth++) {
            List<Path> below = new ArrayList<>();
            for (Path folder : level) {
                fits.add(fit(folder));
                FileKinds.visibleIn(folder).stream()
                        .filter(entry -> Files.isDirectory(entry) && !Files.isSymbolicLink(entry))
                        .filter(entry -> !FileKinds.nameOf(entry).equals("node_modules"))
                        .forEach(below::add);
            }
            level = below;
        }
        return fits.stream()
                .filter(fit -> fit.score > 0)
                .sorted(Comparator.comparingInt(fit -> -fit.score))
                .toList();
    }

    Fit fit(Path folder) throws IOException {
        Map<Path, String> nearMisses = new HashMap<>();
        int score = 0;
        for (String name : folders) {
            score += Files.exists(folder.resolve(name)) ? PATH : 0;
        }
        Set<String> words = new LinkedHashSet<>(named);
        words.addAll(referredTo);
        Map<Path, List<Path>> listings = new HashMap<>();
        for (String word : words) {
            // The java command takes a class name such as life.Main, whose source is the file life/Main.java.
            String path = word.matches("([a-z]\\w*\\.)+[A-Z]\\w+") ? word.replace('.', '/') : word;
            String above = FilenameUtils.getPath(path);
            Path parent = above.contains("*") ? folder : folder.resolve(above);
            if (Files.isDirectory(parent)) {
                if (!listings.containsKey(parent)) {
                    listings.put(parent, FileKinds.visibleIn(parent));
                }
                int found = score(FilenameUtils.getName(path), listings.get(parent), nearMisses);
                score += found > SOME_FILE && !parent.equals(folder) ? PATH + found : found;
            }
        }
        return new Fit(folder, score, nearMisses);
    }

    /** Scores the file that best matches a word of the teacher's commands, and records it if it is misnamed. */
    private static int score(String word, List<Path> entries, Map<Path, String> nearMisses) {
        int best = 0;
        Map<Path, String> misnamed = Map.of();
        for (Path entry : entries) {
            String name = FileKinds.nameOf(entry);
            String meant = word.matches("[A-Z]\\w*") && !BUILD_FILES.containsValue(word) ? word + ".java" : word;
            int score = 0;
            if (Files.isDirectory(entry)) {
                continue;
            } else if (word.contains("*")) {
                score = FilenameUtils.wildcardMatch(name, word) ? WILDCARD : 0;
            } else if (name.equals(word)
                    || (!FileKinds.isSource(word)
                            && FilenameUtils.removeExtension(name).equals(word))) {
                boolean isSource = FileKinds.isSource(name) || BUILD_FILES.containsValue(name);
                score = isSource
                        ? SOURCE_FILE
                        : FileKinds.isDocument(entry) || FileKinds.isArchive(entry) ? 0 : SOME_FILE;
            } else if (name.equals("makefile") && word.equals("Makefile")) {
                score = SOURCE_FILE;
            } else if (FileKinds.isSource(meant) && withoutSlips(name).equalsIgnoreCase(meant)) {
                score = NEAR_MISS;
            }
            if (score > best) {
                best = score;
                misnamed = score == NEAR_MISS ? Map.of(entry, meant) : Map.of();
            }
        }
        nearMisses.putAll(misnamed);
        return best;
    }

    /** Takes off what editors and browsers add to a name, as in "life.py.txt", "life.py.py" and "life (1).py". */
    private static String withoutSlips(String name) {
        return name.replaceFirst("(?i)(\\.\\w+)(\\.txt|\\1)$", "$1")
                .replaceFirst("(?i)( ?\\(\\d+\\)|-\\d+|( -)? copy| )(?=\\.\\w+$)", "");
    }
}
