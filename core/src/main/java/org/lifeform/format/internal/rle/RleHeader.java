package org.lifeform.format.internal.rle;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.Limits;
import org.lifeform.format.internal.Notes;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;

/** Reads what comes before the cells of an RLE file: the {@code #} lines and {@code x = 3, y = 3, rule = B3/S23}. */
public final class RleHeader {
    private static final String FORM = "a header like x = 3, y = 3, rule = B3/S23";

    private RleHeader() {}

    /** Tells whether text starts with {@code x =}. An {@code x} alone is no header, as it can mean a live cell. */
    public static boolean startsAt(String text) {
        return text.matches("(?s)[xX][ \t]*=.*");
    }

    static void readHashLine(ParsedFile.Line line, ParsedFile parsed) {
        String text = line.text();
        char tag = Notes.tag(text);
        List<String> words = ParsedFile.words(Notes.afterTag(text));
        if (text.startsWith("#CXRLE")) {
            readExtension(line, parsed);
        } else if ((tag == 'P' || tag == 'R')
                && words.size() == 2
                && ParsedFile.isInteger(words.get(0))
                && ParsedFile.isInteger(words.get(1))) {
            if (parsed.origin == ParsedFile.Origin.NONE) {
                readPosition(line, words.get(0), words.get(1), parsed);
            }
        } else if ((tag == 'r' || tag == 'R') && !words.isEmpty()) {
            parsed.nameRule(line.number(), Notes.afterTag(text));
        } else {
            parsed.addHashLine(line);
        }
    }

    private static void readExtension(ParsedFile.Line line, ParsedFile parsed) {
        for (String word :
                ParsedFile.words(line.text().replaceAll("[ \t]+", " ").replaceAll(" ?([=,]) ?", "$1"))) {
            String value = word.substring(word.indexOf('=') + 1);
            if (word.regionMatches(true, 0, "Pos=", 0, 4)) {
                readPosition(
                        line, StringUtils.substringBefore(value, ','), StringUtils.substringAfter(value, ','), parsed);
            } else if (word.regionMatches(true, 0, "Gen=", 0, 4)) {
                parsed.generation = parsed.bigNumber(line, value.replace(",", ""), "a generation", false);
            }
        }
    }

    private static void readPosition(ParsedFile.Line line, String x, String y, ParsedFile parsed) {
        parsed.x = parsed.bigNumber(line, x, "the position's x", true);
        parsed.y = parsed.bigNumber(line, y, "the position's y", true);
        parsed.origin = ParsedFile.Origin.MIDDLE;
    }

    /** Reads the header line, and stops before any cells on that line, which pasted text may have joined to it. */
    static void read(TextSource source, ParsedFile parsed) throws IOException {
        parsed.width = readSide(source, 'x');
        parsed.height = readSide(source, 'y');
        // Some old programs add an offset as h and v, which Golly passes over too.
        while (source.peekLine(20).matches("(?i)[hv] *=.*")) {
            readSide(source, (char) Character.toLowerCase(source.peek()));
            parsed.noteLoss("the h and v of its header");
        }
        if (!source.peekLine(4).equalsIgnoreCase("rule")) {
            if (source.peekLine(200).indexOf('=') >= 0) {
                // An unknown key may be a misspelt "rule", and ignoring it would run the pattern as Life.
                throw source.expected("rule = after the size");
            }
            return;
        }
        source.position += "rule".length();
        skipEquals(source);
        String rest = source.peekLine(Limits.RULE_CHARACTERS + 1);
        int cells = cellsStart(rest);
        String text = cells < 0 ? source.readLine() : rest.substring(0, cells);
        while (cells >= 0 && source.peek() != ' ') {
            source.position++;
        }
        // Unlike Golly, take the whole rest of the line, so that "Life without Death" is not cut down to "Life".
        String rule = StringUtils.substringBefore(text.replace('\u00a0', ' '), " #");
        if (rule.length() < text.length()) {
            parsed.notes.addComment(
                    text.substring(rule.length() + " #".length()).strip());
        }
        parsed.nameRule(source.line(), StringUtils.stripEnd(rule.strip(), ",; "));
    }

    /** Returns the index in the rest of the header line at which cells follow the rule, or -1 if none do. */
    private static int cellsStart(String rest) {
        return StringUtils.containsAny(rest, "!$") && rest.matches("[^ !]+ [0-9bo$. A-X]*(!.*)?")
                ? rest.indexOf(' ')
                : -1;
    }

    /** Reads the header's width or height. It is used only to centre the cells, so a huge value is just capped. */
    private static long readSide(TextSource source, char key) throws IOException {
        if (Character.toLowerCase(source.peek()) != key) {
            throw source.expected(key + " = in " + FORM);
        }
        source.position++;
        skipEquals(source);
        boolean negative = source.peek() == '-';
        source.position += negative ? 1 : 0;
        if (!TextSource.isDigit(source.peek())) {
            throw source.expected("a number after " + key + " = in " + FORM);
        }
        long side = 0;
        for (; TextSource.isDigit(source.peek()); source.position++) {
            side = Math.min(10 * side + source.peek() - '0', 1L + Limits.BOARD_SIDE);
        }
        source.skipBlanks();
        while (source.peek() == ',' || source.peek() == ';') {
            source.position++;
            source.skipBlanks();
        }
        return negative ? 0 : side;
    }

    private static void skipEquals(TextSource source) throws IOException {
        source.skipBlanks();
        if (source.peek() != '=') {
            throw source.expected("= in " + FORM);
        }
        source.position++;
        source.skipBlanks();
    }
}
