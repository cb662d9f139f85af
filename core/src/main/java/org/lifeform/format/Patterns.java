package org.lifeform.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.format.internal.Bundled;
import org.lifeform.format.internal.Headers;
import org.lifeform.format.internal.PatternWriter;
import org.lifeform.format.internal.file.PatternFiles;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/**
 * Reads and writes patterns in every {@link Format}, gzipped or not. Bad input throws a {@link LifeException} that
 * names the file, the line and the cause. A warning is a sentence about something that was lost or looks wrong.
 *
 * <pre>{@code
 * Pattern gun = Patterns.read(Path.of("gun.rle"));
 * Patterns.write(gun, Path.of("gun.mc.gz"), System.err::println);
 * }</pre>
 */
public final class Patterns {
    private Patterns() {}

    /** Reads a file, printing any warnings on standard error. */
    public static Pattern read(Path file) {
        return read(file, System.err::println);
    }

    /** Reads a pattern file, and passes any warnings to {@code warnings}. */
    public static Pattern read(Path file, Consumer<String> warnings) {
        return new PatternLoader(warnings).read(file);
    }

    /** Reads a stream to its end, and leaves it open. Errors and warnings refer to it as {@code sourceName}. */
    public static Pattern read(InputStream in, String sourceName, Consumer<String> warnings) {
        return new PatternLoader(warnings).read(in, sourceName);
    }

    /** Reads the text of a pattern file, or an apgcode, printing any warnings on standard error. */
    public static Pattern parse(String text) {
        return new PatternLoader(System.err::println).parse(text, "the text");
    }

    /** Opens what the command line calls PATTERN: a file, {@code -} for standard input, a bundled name or an apgcode. */
    public static Pattern open(String fileOrName, Consumer<String> warnings) {
        return new PatternLoader(warnings).open(fileOrName);
    }

    /** Returns the names of the patterns that come with Lifeform. */
    public static List<String> bundledNames() {
        return Bundled.names();
    }

    /** Tells whether a bundled pattern has this name, or has it as an alias that {@link #bundledNames} omits. */
    public static boolean isBundled(String name) {
        return Bundled.text(name).isPresent();
    }

    /** Returns a pattern that comes with Lifeform, by its name in any case. */
    public static Pattern bundled(String name) {
        return new PatternLoader(System.err::println).bundled(name);
    }

    /** Returns the name that is written for a rule when a pattern is saved. */
    public static String ruleName(Rule rule) {
        return Headers.ruleName(rule);
    }

    /** Writes a file whole or not at all, in the format of its extension, gzipped if its name ends in {@code .gz}. */
    public static void write(Pattern pattern, Path file, Consumer<String> warnings) {
        write(pattern, file, Format.ofFile(file), warnings);
    }

    /** Writes a file whole or not at all, gzipped if its name ends in {@code .gz}. */
    public static void write(Pattern pattern, Path file, Format format, Consumer<String> warnings) {
        PatternFiles.save(pattern, file, format, warnings);
    }

    /** Returns the text of a pattern file, which {@link #parse} reads back. */
    public static String toText(Pattern pattern, Format format, Consumer<String> warnings) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        write(pattern, text, format, warnings);
        return new String(text.toByteArray(), StandardCharsets.UTF_8);
    }

    /** Writes to a stream, which is flushed and left open. */
    public static void write(Pattern pattern, OutputStream out, Format format, Consumer<String> warnings) {
        try {
            PatternWriter.write(pattern, out, format, warnings);
        } catch (IOException e) {
            throw FileErrors.cannotWrite("the pattern", e);
        }
    }
}
