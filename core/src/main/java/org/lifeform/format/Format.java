package org.lifeform.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.format.internal.PatternWriter;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/** A file format in which patterns can be saved. When a file is read, its format is recognised from its content. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum Format {
    /** Run-length encoding, {@code .rle}, which stores a pattern's cells, position, rule, board and comments. */
    RLE("rle", "RLE", "rle"),
    /** A picture in {@code .} and {@code O}, {@code .cells}: holds live cells, the rule and comments. */
    PLAINTEXT("plaintext", "plaintext", "cells"),
    /** Life 1.05, {@code .lif} or {@code .life}: holds live cells, their position, a two-state rule and comments. */
    LIFE_105("life105", "Life 1.05", "lif", "life"),
    /** Life 1.06: holds the x and y of each live cell. */
    LIFE_106("life106", "Life 1.06"),
    /** Golly's quadtree format, {@code .mc}, which stores all that RLE does, for patterns of any size. */
    MACROCELL("macrocell", "macrocell", "mc"),
    /** A {@code .txt} or {@code .list} file with the number of live cells, and then each one's row and column. */
    COUNTED_LIST("counted", "a counted list", "txt", "list"),
    /** An {@code .init} file with the board's numbers of rows and columns, and then each live cell's row and column. */
    SIZED_LIST("sized", "a sized list", "init");

    private final String id;
    private final String title;
    private final List<String> extensions;

    Format(String id, String title, String... extensions) {
        this.id = id;
        this.title = title;
        this.extensions = List.of(extensions);
    }

    /** Returns the format with this name or extension, such as {@code life106} or {@code mc}, ignoring case. */
    public static Format named(String name) {
        List<String> ids = Stream.of(values()).map(Format::toString).toList();
        return find(name)
                .orElseThrow(() -> new LifeException("unknown format " + SafeText.quote(name) + "."
                        + Suggestions.didYouMean(name, ids) + " The formats are " + String.join(", ", ids) + "."));
    }

    /** @hidden Returns the format with this name or extension, or nothing if there is none. */
    public static Optional<Format> find(String name) {
        String key = name.toLowerCase(Locale.ROOT).replaceAll("[ ._-]", "");
        return Stream.of(values())
                .filter(format ->
                        key.equals(format.id) || key.equals(format.id + "list") || format.extensions.contains(key))
                .findAny();
    }

    /** Returns the format that a file name's extension stands for, looking past a final {@code .gz}. */
    public static Optional<Format> ofFileName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        name = name.endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
        int dot = name.lastIndexOf('.');
        String extension = name.substring(dot + 1);
        return Stream.of(values())
                .filter(format -> dot >= 0 && format.extensions.contains(extension))
                .findAny();
    }

    /** Returns the format that a file's name asks for, or RLE for standard output. An unknown extension is refused. */
    public static Format ofFile(Path file) {
        return ofFileName(file.toString()).orElseGet(() -> {
            if (AtomicFile.isStandardOutput(file) || file.startsWith("/dev")) {
                return RLE;
            }
            throw new LifeException("cannot tell the format from the name " + SafeText.line(file.toString())
                            + ": end it in .rle, .cells, .lif, .mc, .txt or .init")
                    .advising(", or name one with --format");
        });
    }

    /** Tells whether this format holds everything that a pattern can have. */
    public boolean holdsEverything() {
        return this == RLE || this == MACROCELL;
    }

    /** Lists what would be lost by saving a pattern in this format, such as "the generation (4)". */
    public List<String> losses(Pattern pattern) {
        return PatternWriter.losses(pattern, this);
    }

    /** Returns the format's name as it reads in a sentence, such as "Life 1.05" or "a counted list". */
    public String title() {
        return title;
    }

    /** Returns the name that {@link #named} and {@code --format} take. */
    @Override
    public String toString() {
        return id;
    }
}
