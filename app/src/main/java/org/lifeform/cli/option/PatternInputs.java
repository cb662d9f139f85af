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

/** The patterns that the PATTERN arguments of a command stand for, where one file or standard input may hold several. */
public final class PatternInputs {
    /** A larger file is taken to be one large pattern, which is read without holding its text in memory. */
    private static final int LARGEST_BATCH_FILE = 1 << 26;

    private PatternInputs() {}

    /**
     * One pattern that has not been read yet.
     *
     * @param name its file, and its line there if the file holds several
     * @param reader reads it with a loader that has the options of the command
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
            // The loader meets the same fault, and reports it in this file's turn.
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

    /** Returns nothing for bytes that are not plain text, such as an image or a zip file. */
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
