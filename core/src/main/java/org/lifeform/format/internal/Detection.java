package org.lifeform.format.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.internal.apgcode.ApgcodeReader;
import org.lifeform.format.internal.life.LifeReader;
import org.lifeform.format.internal.picture.PictureStart;
import org.lifeform.format.internal.rle.RleHeader;
import org.lifeform.format.internal.text.TextSource;

/** Tells a file's format from its content, and hands it to that format's reader. */
final class Detection {
    private static final int LOOK_AHEAD = 4000;

    private Detection() {}

    static void read(TextSource source, ParsedFile parsed, String fileName, @Nullable Reading asked)
            throws IOException {
        // The comments at the top mean different things in each format, so they wait until it is known.
        List<ParsedFile.Line> head = new ArrayList<>();
        Reading announced = null;
        while (announced == null && source.peek() != TextSource.END && isBlankOrComment(source.peekLine(LOOK_AHEAD))) {
            ParsedFile.Line line = parsed.readLine();
            source.skipLineEnd();
            announced = announcedBy(line.text().replace(" ", ""));
            if (announced == null) {
                head.add(line);
            }
        }
        Reading reading = asked != null ? asked : announced != null ? announced : recognise(source, head, fileName);
        if (reading == Reading.RLE) {
            // Text above the header, as pasted from a forum.
            for (int titles = linesAboveRleHeader(source.window()); titles > 0; titles--) {
                head.add(parsed.readLine());
                source.skipLineEnd();
            }
        }
        reading.read(source, parsed, head);
    }

    private static boolean isBlankOrComment(String line) {
        String text = line.strip();
        return text.isEmpty() || text.startsWith("#") || text.startsWith("!");
    }

    private static @Nullable Reading announcedBy(String comment) {
        if (startsWith(comment, "#MCell")) {
            return Reading.MCELL;
        }
        return startsWith(comment, "#Life1.05")
                ? Reading.LIFE_105
                : startsWith(comment, "#Life1.06") ? Reading.LIFE_106 : null;
    }

    private static Reading recognise(TextSource source, List<ParsedFile.Line> head, String fileName)
            throws IOException {
        String window = source.window();
        String start = window.stripLeading();
        boolean plaintext = PictureStart.hasPlaintextComment(head);
        if (start.startsWith("[M2]")) {
            return Reading.MACROCELL;
        }
        if (linesAboveRleHeader(window) >= 0 || (!plaintext && isBareRle(start))) {
            return Reading.RLE;
        }
        if (ApgcodeReader.isCode(source.peekLine(40).strip())) {
            return Reading.APGCODE;
        }
        refuseOtherKinds(source, start, fileName.toLowerCase(Locale.ROOT));
        if (PictureStart.find(head, window, false) < 0) {
            // The list reader tells the two kinds apart.
            return Reading.COUNTED;
        }
        return !plaintext && LifeReader.hasBlocks(head, source.peekLine(LOOK_AHEAD))
                ? Reading.LIFE_105
                : Reading.PICTURE;
    }

    /** Or -1 if there is no header. Below the first line, one has to be whole, with no numbers above and RLE below. */
    private static int linesAboveRleHeader(String window) {
        if (window.indexOf('=') < 0) {
            return -1;
        }
        List<String> lines = TextSource.lines(window);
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

    /** RLE without a header needs a cell and a $ or !, with nothing foreign before them: a list is digits too. */
    private static boolean isBareRle(String window) {
        if (window.indexOf('$') < 0 && window.indexOf('!') < 0) {
            return false;
        }
        String after = StringUtils.stripStart(window, "0123456789bo$.A \t\r\n");
        String cells = window.substring(0, window.length() - after.length());
        // A ! that starts a line with more on it is a plaintext comment.
        boolean comment = cells.matches("(?s).*[\r\n]") && after.matches("(?s)![ \t]*+[^\r\n].*");
        return StringUtils.containsAny(cells, "boA") && (cells.contains("$") || (after.startsWith("!") && !comment));
    }

    private static boolean startsWith(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
