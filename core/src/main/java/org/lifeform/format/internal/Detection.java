package org.lifeform.format.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.format.internal.apgcode.ApgcodeReader;
import org.lifeform.format.internal.life.LifeReader;
import org.lifeform.format.internal.list.ListReader;
import org.lifeform.format.internal.macrocell.MacrocellReader;
import org.lifeform.format.internal.plaintext.PlaintextReader;
import org.lifeform.format.internal.rle.RleHeader;
import org.lifeform.format.internal.rle.RleReader;
import org.lifeform.format.internal.text.TextSource;

/** Tells a file's format from its content, and hands it to that format's reader. */
public final class Detection {
    private Detection() {}

    static void read(TextSource source, ParsedFile parsed, String fileName) throws IOException {
        source.skipSpace();
        // The # lines at the top mean different things in each format, so they wait until it is known.
        List<ParsedFile.Line> header = new ArrayList<>();
        while (source.peek() == '#') {
            ParsedFile.Line line = parsed.readLine();
            String squeezed = line.text().replace(" ", "");
            if (startsWith(squeezed, "#Life1.06") || startsWith(squeezed, "#Life1.05")) {
                new LifeReader(source, parsed, startsWith(squeezed, "#Life1.06")).read(header);
                return;
            }
            if (startsWith(line.text(), "#MCell")) {
                throw source.errorAt(
                        TextSource.WHOLE_FILE, "it is an MCell file, which is not supported: save it as RLE in Golly");
            }
            header.add(line);
            source.skipSpace();
        }
        String window = source.window();
        if (window.startsWith("[M2]")) {
            new MacrocellReader(source, parsed).read(header);
        } else if (RleHeader.startsAt(window) || isBareRle(window)) {
            new RleReader(source, parsed).read(header);
        } else if (window.startsWith("!")) {
            PlaintextReader.read(source, parsed, header);
        } else if (ApgcodeReader.isCode(source.peekLine(40).strip())) {
            ApgcodeReader.read(source, parsed, header);
        } else {
            readUnannounced(source, parsed, header, window, fileName);
        }
    }

    /** Tells apart the files whose first line could be anything. */
    private static void readUnannounced(
            TextSource source, ParsedFile parsed, List<ParsedFile.Line> header, String window, String fileName)
            throws IOException {
        refuseOtherKinds(source, window, fileName.toLowerCase(Locale.ROOT));
        boolean picture = false;
        String[] lines = window.split("\r\r\n|\r\n?|\n", -1);
        for (int titles = 0; titles < lines.length; titles++) {
            String line = lines[titles].strip();
            if (RleHeader.startsAt(line) && line.indexOf('y') > 0 && line.indexOf(',') > 0) {
                // Text above an RLE header, as pasted from a forum.
                for (int i = 0; i < titles; i++) {
                    ParsedFile.Line title = parsed.readLine();
                    if (!title.text().isBlank()) {
                        String text = title.text().strip();
                        header.add(new ParsedFile.Line(title.number(), text.startsWith("#") ? text : "#C " + text));
                    }
                    source.skipLineEnd();
                }
                source.skipBlanks();
                new RleReader(source, parsed).read(header);
                return;
            }
            if (!line.isEmpty() && TextSource.isDigit(line.charAt(0)) && consistsOf(line, "0123456789 \t,;")) {
                picture = false;
                break;
            }
            picture |= titles == 0 && (line.startsWith("..") || consistsOf(line, ".Oo* \t,;\""));
        }
        if (!picture) {
            new ListReader(source, parsed).read(header);
        } else if (LifeReader.hasBlocks(header)) {
            new LifeReader(source, parsed, false).read(header);
        } else {
            refuseRowsOfHashes(source, header);
            PlaintextReader.read(source, parsed, header);
        }
    }

    /** Above a picture, a line such as {@code #..#} is more likely its first row than a comment. */
    private static void refuseRowsOfHashes(TextSource source, List<ParsedFile.Line> header) {
        for (ParsedFile.Line line : header) {
            if (line.text().contains(".") && consistsOf(line.text().strip(), "#.Oo*")) {
                throw source.errorAt(
                        line.number(), "this could be a comment or a row of cells: draw live cells with O, not #");
            }
        }
    }

    private static void refuseOtherKinds(TextSource source, String window, String fileName) {
        String kind = "";
        if (window.startsWith("@RULE")) {
            kind = "a Golly rule table, and rule tables are not supported";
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
        String after = StringUtils.stripStart(window, "0123456789bo$.A \t\r\n");
        String cells = window.substring(0, window.length() - after.length());
        // A ! that starts a line with more on it is a plaintext comment.
        boolean comment = cells.matches("(?s).*[\r\n]") && after.matches("(?s)![ \t]*+[^\r\n].*");
        return StringUtils.containsAny(cells, "boA") && (cells.contains("$") || (after.startsWith("!") && !comment));
    }

    public static boolean consistsOf(String text, String characters) {
        return !text.isEmpty() && text.chars().allMatch(c -> characters.indexOf(c) >= 0);
    }

    private static boolean startsWith(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
