package org.lifeform.window.library;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.io.FileErrors;
import org.lifeform.io.InstalledGolly;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;

/** A collection of patterns to browse. Listing it may be slow. */
record PatternCollection(String name, Supplier<List<CollectionEntry>> lister) {
    static final List<String> PARTS = List.of("eater", "eater-2", "snark", "buckaroo", "pentadecathlon-reflector");

    /** Matches the names of the kinds of file that can be read but not written. */
    private static final String ONLY_READ = ".*\\.(mcl|zip|png|gif|bmp)(\\.gz)?";

    private static final int MOST_FILES = 20_000;
    private static final int DEEPEST = 6;

    /** How many bytes at the start of each pattern file are searched for words in its comments. */
    private static final int BYTES_SEARCHED = 2048;

    static PatternCollection bundled() {
        return new PatternCollection("Bundled patterns", () -> {
            // Some patterns are bundled under two names with the same title, and should be listed once.
            Map<String, CollectionEntry> byTitle = new LinkedHashMap<>();
            for (String name : Patterns.bundledNames()) {
                Pattern pattern = Patterns.bundled(name);
                CollectionEntry entry =
                        CollectionEntry.of(pattern.name().isEmpty() ? pattern.withName(name) : pattern, name);
                byTitle.putIfAbsent(entry.title(), entry);
            }
            parts().lister.get().forEach(part -> byTitle.put(part.title(), part));
            return List.copyOf(byTitle.values());
        });
    }

    static PatternCollection parts() {
        return new PatternCollection(
                "Parts: eaters and reflectors",
                () -> PARTS.stream()
                        .map(name -> CollectionEntry.of(part(name), "part"))
                        .toList());
    }

    static Pattern part(String name) {
        try (InputStream in = Objects.requireNonNull(
                PatternCollection.class.getResourceAsStream("/org/lifeform/parts/" + name + ".rle"))) {
            return Patterns.read(in, name, warning -> {});
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    /**
     * Returns the patterns that came with Golly, if it is installed. They are in the last of Golly's pattern folders;
     * the earlier folders hold the user's own patterns.
     */
    static Optional<PatternCollection> golly(Supplier<PatternLoader> loader) {
        return InstalledGolly.folders("Patterns").stream()
                .reduce((earlier, later) -> later)
                .map(folder -> new PatternCollection("Golly's collection", () -> list(folder, false, loader)));
    }

    static PatternCollection ofUser(Path folder, Supplier<PatternLoader> loader) {
        return new PatternCollection(
                "Folder: " + SafeText.line(folder.toFile().getName()), () -> list(folder, true, loader));
    }

    /** Lists the pattern files in a folder and the folders within it, leaving out hidden ones. */
    private static List<CollectionEntry> list(Path root, boolean isOwn, Supplier<PatternLoader> loader) {
        return walk(root.toFile(), DEEPEST)
                .limit(MOST_FILES)
                .map(File::toPath)
                .map(file -> {
                    String within = SafeText.line(root.relativize(file).toString());
                    String words = (within + " " + head(file)).toLowerCase(Locale.ROOT);
                    return new CollectionEntry(
                            FilenameUtils.getName(within),
                            FilenameUtils.getPathNoEndSeparator(within),
                            words,
                            isOwn ? file : null,
                            () -> loader.get().read(file));
                })
                .toList();
    }

    private static Stream<File> walk(File folder, int depth) {
        File[] within = folder.listFiles(file -> !file.isHidden());
        return within == null || depth == 0
                ? Stream.empty()
                : Stream.of(within)
                        .sorted(Comparator.comparing(File::getName, String.CASE_INSENSITIVE_ORDER))
                        .flatMap(file -> file.isFile()
                                ? Stream.of(file).filter(PatternCollection::looksLikePattern)
                                : walk(file, depth - 1));
    }

    private static boolean looksLikePattern(File file) {
        return Format.ofFileName(file.getName()).isPresent()
                || file.getName().toLowerCase(Locale.ROOT).matches(ONLY_READ);
    }

    private static String head(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(BYTES_SEARCHED), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("#") || line.startsWith("!"))
                    .collect(Collectors.joining(" "));
        } catch (IOException unreadable) {
            return "";
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
