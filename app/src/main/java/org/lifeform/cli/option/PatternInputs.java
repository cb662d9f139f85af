package org.lifeform.cli.option;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;
import org.lifeform.format.PatternBatch;
import org.lifeform.format.PatternLoader;
import org.lifeform.io.FileErrors;
import org.lifeform.io.TextStreams;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.RuleSearch;

/** Lists the patterns that a PATTERN argument stands for. One file, or standard input, may hold several. */
public final class PatternInputs {
    /** A file of more bytes than this is not searched for several patterns, but is read as one large pattern. */
    private static final int LARGEST_BATCH_FILE = 1 << 26;

    private PatternInputs() {}

    /**
     * One pattern that has not been read yet.
     *
     * @param name the pattern's file, with its line number if the file holds several patterns
     * @param reader reads the pattern, given a loader that has the command's options
     */
    public record Input(String name, Function<PatternLoader, Pattern> reader) {}

    /** Lists the patterns of one argument. {@code tables} says where to look for rule tables that are not beside the file. */
    public static List<Input> of(String argument, RuleSearch tables) {
        if (argument.equals("-")) {
            return ofStandardInput();
        }
        File file = new File(argument);
        List<Input> whole = List.of(new Input(argument, loader -> loader.open(argument)));
        if (!file.isFile() || file.length() > LARGEST_BATCH_FILE) {
            return whole;
        }
        try {
            RuleSearch beside =
                    tables.firstIn(file.getAbsoluteFile().getParentFile().toPath());
            List<Input> members = members(Files.readAllBytes(file.toPath()), argument, loader -> loader.tables(beside));
            return members.size() > 1 ? members : whole;
        } catch (IOException unreadable) {
            // The error is not reported now. It will happen again, and be reported, when the pattern is read.
            return whole;
        }
    }

    private static List<Input> ofStandardInput() {
        String name = "standard input";
        try {
            byte[] bytes = System.in.readAllBytes();
            List<Input> members = members(bytes, name, loader -> loader);
            return members.size() > 1
                    ? members
                    : List.of(new Input(name, loader -> loader.read(new ByteArrayInputStream(bytes), name)));
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    /** Splits a file's text into its patterns. Returns none if the file is not text, such as an image or a zip. */
    private static List<Input> members(byte[] bytes, String name, UnaryOperator<PatternLoader> setUp)
            throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        boolean isGzip = bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b;
        byte[] plain = TextStreams.asUtf8(isGzip ? new GZIPInputStream(in) : in)
                .readNBytes(Math.max(2 * bytes.length, LARGEST_BATCH_FILE));
        String text = new String(plain, StandardCharsets.UTF_8);
        if (text.indexOf(0) >= 0 || (isGzip && plain.length >= LARGEST_BATCH_FILE)) {
            return List.of();
        }
        return PatternBatch.split(text).stream()
                .map(member -> {
                    String place = name + ", from line " + member.line();
                    return new Input(place, loader -> setUp.apply(loader).parse(member.text(), place));
                })
                .toList();
    }
}
