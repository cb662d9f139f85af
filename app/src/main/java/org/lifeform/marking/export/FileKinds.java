package org.lifeform.marking.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/** Classifies students' files by their names, and turns any name into one that the file system allows. */
public final class FileKinds {
    static final String SOURCE_ENDINGS =
            "java|py|c|h|cc|cpp|cxx|hpp|js|mjs|ts|rs|go|rb|cs|kt|scala|hs|ml|swift|r|jl|lua|php|pl|rkt|sh";
    static final String ARCHIVE_ENDINGS = "zip|7z|rar|tar|tgz|tar\\.(gz|xz|bz2)";

    /** Matches litter: the files and folders that operating systems, editors and version control leave behind. */
    private static final String LITTER =
            "(?is)\\.(git|github|idea|vscode|settings|venv|DS_Store|_.*)|__MACOSX|__pycache__|venv|desktop\\.ini|Thumbs\\.db";

    /**
     * The usual names of folders inside a programming project, such as {@code src}. A folder with such a name is never
     * taken for a student's folder.
     */
    private static final String PROJECT_FOLDERS =
            "(?i)src|bin|out|build|target|lib|include|tests?|docs?|nbproject|gradle|node_modules";

    /** A name is cut to this many characters, so that it fits in the 255 bytes that most file systems allow. */
    private static final int LONGEST_NAME = 240;

    /** Matches an escape such as %u003a in a file name, except for null and slash, which are unsafe to restore. */
    private static final Pattern ESCAPE = Pattern.compile("%u(?!0000|002f)([0-9a-f]{4})");

    private FileKinds() {}

    /** Returns a file's original name, restoring the characters that {@link #allowedName} escaped. */
    public static String nameOf(Path file) {
        return ESCAPE.matcher(String.valueOf(file.toAbsolutePath().normalize().getFileName()))
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Makes a name legal for this file system. Each forbidden character is written as %u and four hex digits. */
    public static String allowedName(String name) {
        String allowed = isAllowed(name)
                ? name
                : name.chars()
                        .mapToObj(c ->
                                isAllowed("a" + (char) c + "a") ? Character.toString(c) : String.format("%%u%04x", c))
                        .collect(Collectors.joining());
        allowed = allowed.replaceFirst("^\\.\\.?$", "_");
        if (SystemUtils.IS_OS_WINDOWS) {
            allowed = allowed.replaceFirst("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?=\\.|$)", "$1_")
                    .replaceFirst("[. ]$", "_");
        }
        int longest = LONGEST_NAME / (StringUtils.isAsciiPrintable(allowed) ? 1 : 3);
        return allowed.getBytes(StandardCharsets.UTF_8).length <= LONGEST_NAME
                ? allowed
                : StringUtils.abbreviateMiddle(allowed.replaceAll("[^\\x00-\\uffff]", "_"), "~", longest);
    }

    private static boolean isAllowed(String name) {
        try {
            return !name.contains("/")
                    && String.valueOf(Path.of(name).getFileName()).equals(name);
        } catch (InvalidPathException forbidden) {
            return false;
        }
    }

    /** Lists a folder in order of name, leaving out hidden files and litter such as __pycache__. */
    public static List<Path> visibleIn(Path folder) throws IOException {
        return allIn(folder).stream()
                .filter(entry -> !nameOf(entry).startsWith("."))
                .toList();
    }

    /** Lists a folder's visible entries, leaving out the given files even if they are named by another path. */
    static List<Path> visibleIn(Path folder, List<Path> leftOut) throws IOException {
        List<Path> entries = new ArrayList<>(visibleIn(folder));
        for (Path other : leftOut) {
            for (Path entry : List.copyOf(entries)) {
                if (Files.exists(other) && Files.exists(entry) && Files.isSameFile(other, entry)) {
                    entries.remove(entry);
                }
            }
        }
        return entries;
    }

    /** Lists a folder in order of name, with its hidden files but without litter such as .git and __pycache__. */
    static List<Path> allIn(Path folder) throws IOException {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.filter(entry -> !isLitter(nameOf(entry))).sorted().toList();
        } catch (UncheckedIOException fault) {
            throw fault.getCause();
        }
    }

    static Path parentOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    static boolean isLitter(String name) {
        return name.matches(LITTER);
    }

    static boolean isSource(String name) {
        return name.matches("(?is).*\\.(" + SOURCE_ENDINGS + ")");
    }

    static boolean isArchive(Path file) {
        return Files.isRegularFile(file) && nameOf(file).matches("(?is).+\\.(" + ARCHIVE_ENDINGS + ")");
    }

    /** Tells whether a file is something to read or look at, such as a report, and so cannot be the program. */
    static boolean isDocument(Path file) {
        return Files.isRegularFile(file)
                && nameOf(file)
                        .matches(
                                "(?is).*\\.(pdf|docx?|odt|rtf|pages|txt|md|html?|csv|tsv|xlsx?|ods|pptx?|png|jpe?g|gif|mp4|mov|json|ya?ml|toml|iml|log)|readme|licen[cs]e");
    }

    static boolean isProjectFolder(Path entry) {
        return Files.isDirectory(entry) && nameOf(entry).matches(PROJECT_FOLDERS);
    }

    /** Returns a file's name, with the extension removed if the file is an archive. */
    static String stemOf(Path entry) {
        return isArchive(entry) ? nameOf(entry).replaceFirst("(?i)\\.(" + ARCHIVE_ENDINGS + ")$", "") : nameOf(entry);
    }
}
