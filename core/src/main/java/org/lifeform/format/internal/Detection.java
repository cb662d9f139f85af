package org.lifeform.format.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.InputFormat;
import org.lifeform.format.internal.apgcode.ApgcodeReader;
import org.lifeform.format.internal.life.LifeReader;
import org.lifeform.format.internal.list.ListReader;
import org.lifeform.format.internal.macrocell.MacrocellReader;
import org.lifeform.format.internal.mcell.McellReader;
import org.lifeform.format.internal.picture.PictureReader;
import org.lifeform.format.internal.picture.PictureStart;
import org.lifeform.format.internal.rle.RleHeader;
import org.lifeform.format.internal.rle.RleReader;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.internal.Lines;

/** Tells a file's format from its content, and hands it to that format's reader. */
final class Detection {
    private static final int LOOK_AHEAD = 4000;

    private Detection() {}

    static void read(TextSource source, ParsedFile parsed, String fileName, @Nullable InputFormat asked)
            throws IOException {
        // Each format reads comments differently, so those at the top of the file are kept until the format is known.
        List<ParsedFile.Line> head = new ArrayList<>();
        InputFormat announced = null;
        while (announced == null && source.peek() != TextSource.END && isBlankOrComment(source.peekLine(LOOK_AHEAD))) {
            ParsedFile.Line line = parsed.readLine();
            source.skipLineEnd();
            announced = announcedBy(line.text().replace(" ", ""));
            if (announced == null) {
                head.add(line);
            }
        }
        parsed.isAnnounced = announced != null;
        InputFormat reading = asked != null ? asked : announced != null ? announced : recognise(source, head, fileName);
        if (reading == InputFormat.RLE) {
            // Lines above the RLE header, as when a forum post is pasted, are kept as comments.
            for (int titles = linesAboveRleHeader(source.window()); titles > 0; titles--) {
                head.add(parsed.readLine());
                source.skipLineEnd();
            }
        }
        readAs(reading, source, parsed, head);
    }

    /** Hands a file to a format's reader. {@code head} holds the comment lines already read from its top. */
    private static void readAs(InputFormat format, TextSource source, ParsedFile parsed, List<ParsedFile.Line> head)
            throws IOException {
        if (format == InputFormat.PICTURE || format == InputFormat.PLAINTEXT) {
            PictureReader.read(source, parsed, head);
            return;
        }
        List<ParsedFile.Line> comments = new ArrayList<>();
        for (ParsedFile.Line line : head) {
            String text = line.text().strip();
            if (!text.isEmpty()) {
                comments.add(new ParsedFile.Line(line.number(), text.startsWith("#") ? text : "#C " + text));
            }
        }
        source.skipSpace();
        switch (format) {
            case RLE -> new RleReader(source, parsed).read(comments);
            case LIFE_105, LIFE_106 -> new LifeReader(source, parsed, format == InputFormat.LIFE_106).read(comments);
            case MACROCELL -> new MacrocellReader(source, parsed).read(comments);
            case MCELL -> new McellReader(source, parsed).read(comments);
            case APGCODE -> ApgcodeReader.read(source, parsed, comments);
            default -> new ListReader(source, parsed).read(comments);
        }
    }

    private static boolean isBlankOrComment(String line) {
        return line.strip().matches("(?s)([#!].*)?");
    }

    private static @Nullable InputFormat announcedBy(String comment) {
        if (startsWith(comment, "#MCell")) {
            return InputFormat.MCELL;
        }
        return startsWith(comment, "#Life1.05")
                ? InputFormat.LIFE_105
                : startsWith(comment, "#Life1.06") ? InputFormat.LIFE_106 : null;
    }

    private static InputFormat recognise(TextSource source, List<ParsedFile.Line> head, String fileName)
            throws IOException {
        String window = source.window();
        String start = window.stripLeading();
        boolean plaintext = PictureStart.hasPlaintextComment(head);
        if (start.startsWith("[M2]")) {
            return InputFormat.MACROCELL;
        }
        if (linesAboveRleHeader(window) >= 0 || (!plaintext && isBareRle(start))) {
            return InputFormat.RLE;
        }
        if (ApgcodeReader.isCode(source.peekLine(40).strip())) {
            return InputFormat.APGCODE;
        }
        refuseOtherKinds(source, start, fileName.toLowerCase(Locale.ROOT));
        if (PictureStart.find(head, window, false) < 0) {
            // COUNTED is returned for any list of coordinates, since ListReader itself tells counted lists from sized
            // ones.
            return InputFormat.COUNTED;
        }
        return !plaintext && LifeReader.hasBlocks(head, source.peekLine(LOOK_AHEAD))
                ? InputFormat.LIFE_105
                : InputFormat.PICTURE;
    }

    /**
     * Counts the lines above an RLE header, or returns -1 if there is none. A header below the first line counts only
     * if it is complete, has no list of numbers above it, and has RLE cells below it.
     */
    private static int linesAboveRleHeader(String window) {

        List<String> lines = Lines.of(window);
        for (int i = 0; i < lines.size() && !lines.get(i).matches("\\d[\\d \t,;]*"); i++) {
            String line = lines.get(i).strip();
            if (RleHeader.startsAt(line)
                    && (i == 0
                            || (line.contains("y")
                                    && line.contains(",")
                                    && StringUtils.containsAny(window.substring(window.indexOf(line)), "$!")))) {
                return i;
            }
        }
        return -1;
    }

    private static void refuseOtherKinds(TextSource source, String window, String fileName) {
        String kind = "";
        if (window.startsWith("@RULE")) {
            kind = "a Golly rule file and not a pattern: put it beside a pattern that names it";
        } else if (fileName.endsWith(".table") || fileName.endsWith(".tree")) {
            kind = "a .table or .tree file, which is not supported: put it in a .rule file, below @TABLE or @TREE";
        } else if (fileName.endsWith(".lua") || window.contains("= golly()")) {
            kind = "a Lua script for Golly, which is not supported: run it there and save the result as RLE";
        } else if (window.contains("import golly") || window.contains("from glife")) {
            kind = "a Python script for Golly, which is not supported: run it there and save the result as RLE";
        } else if (startsWith(window, "<!doctype") || startsWith(window, "<html") || window.startsWith("<?xml")) {
            kind = "a web page and not a pattern: download the raw file";
        } else if (window.startsWith("{\\rtf") || window.startsWith("%PDF")) {
            kind = "a formatted document (RTF or PDF): save it as plain text";
        } else if (window.startsWith("[") && window.contains("symbols")) {
            throw source.errorAt(TextSource.WHOLE_FILE, "it is a file of cell types and not a pattern")
                    .advising(": give it with --types");
        }
        if (!kind.isEmpty()) {
            throw source.errorAt(TextSource.WHOLE_FILE, "it is " + kind);
        }
    }

    /** Tells whether text is RLE with no header. To rule out a list of numbers, it must have a cell and a $ or !. */
    private static boolean isBareRle(String window) {

        String after = StringUtils.stripStart(window, "0123456789bo$.A \t\r\n");
        String cells = window.substring(0, window.length() - after.length());
        // A line that starts with ! and has more text on it is a plaintext comment, and not the end of RLE.
        boolean comment = cells.matches("(?s).*[\r\n]") && after.matches("(?s)![ \t]*+[^\r\n].*");
        return StringUtils.containsAny(cells, "boA") && (cells.contains("$") || (after.startsWith("!") && !comment));
    }

    private static boolean startsWith(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
