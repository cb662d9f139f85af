package org.lifeform.format.internal.rle;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.AmbiguousFileException;
import org.lifeform.format.Format;
import org.lifeform.format.InputFormat;
import org.lifeform.format.internal.Notes;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.internal.table.RuleFile;

/** Reads run-length encoding, with two states or many. */
public final class RleReader {
    /** The states that one letter can name; each prefix from p to y adds this many. */
    static final int LETTERS = 24;

    /** A line of cells this long was probably broken by its writer, so that another should follow. */
    private static final int FULL_LINE = 60;

    private static final int RUN = 1 << 4;
    private static final int LIVE = 1 << 5;

    /** For each byte: a digit's value, RUN for a dead run, RUN | LIVE for a run of state 1, or else -1. */
    private static final byte[] KINDS = new byte[256];

    static {
        Arrays.fill(KINDS, (byte) -1);
        for (int digit = 0; digit < 10; digit++) {
            KINDS['0' + digit] = (byte) digit;
        }
        KINDS['b'] = RUN;
        KINDS['.'] = RUN;
        KINDS['o'] = RUN | LIVE;
        KINDS['A'] = RUN | LIVE;
    }

    private final TextSource source;
    private final ParsedFile parsed;
    private final SparseCells.Builder cells = new SparseCells.Builder(1);

    /** The highest state so far, and its line: the rule's table may come only after the cells. */
    private int highest = 1;

    private long highestLine;

    /** The count read so far for the next symbol; 0 for none. */
    private long count;

    /** The {@link #used} cells from column {@link #x} of row {@link #y} that are not yet handed over, a bit each. */
    private long word;

    private int used;
    private long x;
    private long y;
    private long widest;

    /** Where the current line of the file starts, and the length of the last that was not empty. */
    private long lineStart;

    private long lastLineLength;

    public RleReader(TextSource source, ParsedFile parsed) {
        this.source = source;
        this.parsed = parsed;
    }

    public void read(List<ParsedFile.Line> header) throws IOException {
        for (ParsedFile.Line line : header) {
            RleHeader.readHashLine(line, parsed);
        }
        boolean hasHeader = RleHeader.startsAt(source.peekLine(1000));
        if (hasHeader) {
            RleHeader.read(source, parsed);
        }

        lineStart = source.offset();
        do {
            gatherShortRuns();
        } while (readOther());
        flush();

        if (count > 0) {
            throw new LifeException("it is cut short: expected b, o or $ after the count " + count);
        }
        if (source.peek() == '!') {
            source.position++;
            readTrailer();
        } else if (!isWhole(hasHeader)) {
            throw new LifeException("it is cut short: the cells stop in row " + (y + 1)
                    + (hasHeader ? " of " + parsed.height : "") + ", with no ! to end them");
        }
        cells.widenTo(parsed.rule().planes());
        source.blame(highestLine);
        parsed.checkState(highest);
        parsed.cells = cells.build();
        if (!hasHeader) {
            parsed.width = widest;
            parsed.height = x > 0 ? y + 1 : y;
        }
        parsed.format = Format.RLE;
    }

    /** Without its !, a file must have all its rows, and the last must be as wide as the header says or end a short line. */
    private boolean isWhole(boolean hasHeader) {
        boolean lineEnded = source.offset() == lineStart && lastLineLength < FULL_LINE;
        return (x > 0 ? y + 1 : y) >= parsed.height && (lineEnded || (hasHeader && (x == 0 || x >= parsed.width)));
    }

    /**
     * Takes digits and two-state runs while they fit the word. In a soup they come in no order that a processor could
     * predict, so masks stand in for branches.
     */
    private void gatherShortRuns() {
        if (count >= Long.SIZE) {
            return;
        }
        byte[] text = source.buffer;
        int limit = source.limit;
        int at = source.position;
        int pending = (int) count;
        int filled = used;
        long bits = word;
        for (; at < limit; at++) {
            int kind = KINDS[text[at] & 0xff];
            int isRun = kind << 27 >> 31;
            int length = (pending + ((pending - 1) >>> 31)) & isRun;
            int next = (10 * pending + kind) & ~isRun;
            // Negative for another kind of byte, a full word, a long count, or a count that starts with 0.
            if ((kind | (63 - filled - length) | (63 - next) | (next + length - 1)) < 0) {
                break;
            }
            bits |= ((long) (kind >> 5) << length) - (kind >> 5) << filled;
            filled += length;
            pending = next;
        }
        source.position = at;
        count = pending;
        used = filled;
        word = bits;
    }

    /** Takes one item of any kind, and tells whether more may follow. */
    private boolean readOther() throws IOException {
        int c = source.peek();
        if (c == '\n' || c == '\r') {
            lastLineLength = source.offset() > lineStart ? source.offset() - lineStart : lastLineLength;
            source.skipLineEnd();
            lineStart = source.offset();
        } else if (TextSource.isDigit(c)) {
            readDigit(c - '0');
        } else if (c == '$') {
            source.position++;
            flush();
            x = 0;
            y = within(y + takeCount());
        } else if (c == 'b' || c == '.' || c == 'o') {
            source.position++;
            addRun(c == 'o' ? 1 : 0);
        } else if (isStateLetter(c)) {
            source.position++;
            addRun(c - 'A' + 1);
        } else if (c >= 'p' && c <= 'y') {
            readPrefixed(c);
        } else if (c == '!' || c == TextSource.END) {
            return false;
        } else if (c == '#') {
            readHashLine();
        } else if (source.skipBlanks() == 0) {
            throw source.expected("RLE cells: counts, b, o, $ and a final !");
        }
        return true;
    }

    private void readHashLine() throws IOException {
        ParsedFile.Line line = parsed.readLine();
        if (Notes.tag(line.text()) == 'r') {
            throw new LifeException("the rule must come before the cells");
        }
        parsed.addHashLine(line);
    }

    private void readDigit(int digit) throws IOException {
        if (count == 0 && digit == 0 && !TextSource.isDigit(source.peekAt(1))) {
            throw source.expected("a count of 1 or more");
        }
        source.position++;
        count = within(10 * Math.min(count, Region.REACH / 8) + digit);
    }

    private static boolean isStateLetter(int c) {
        return c >= 'A' && c < 'A' + LETTERS;
    }

    /** Older two-state files use these letters alone as further symbols for a live cell. */
    private void readPrefixed(int prefix) throws IOException {
        if (prefix == 'x' && RleHeader.startsAt(source.peekLine(8))) {
            throw new LifeException("a second header: expected a ! to end the cells before it");
        }
        source.position++;
        // A line may have been broken inside the item.
        source.skipSpace();
        int letter = source.peek();
        if (isStateLetter(letter)) {
            source.position++;
            addRun((prefix - 'p' + 1) * LETTERS + letter - 'A' + 1);
        } else {
            addRun(1);
        }
    }

    private long takeCount() {
        long taken = Math.max(count, 1);
        count = 0;
        return taken;
    }

    private void addRun(int state) {
        long length = takeCount();
        flush();
        if (state <= 1 && length < Long.SIZE) {
            word = ((long) state << length) - state;
            used = (int) length;
        } else {
            if (state > highest) {
                highest = state;
                highestLine = source.line();
                cells.widenTo(Integer.SIZE - Integer.numberOfLeadingZeros(state));
            }
            cells.addRun(x, y, length, state);
            x = within(x + length);
        }
    }

    private void flush() {
        cells.addBits(x, y, 0, word);
        x += used;
        widest = Math.max(widest, x);
        word = 0;
        used = 0;
    }

    private static long within(long coordinate) {
        if (coordinate >= Region.REACH) {
            throw Region.outOfReach();
        }
        return coordinate;
    }

    /** Tells whether a line is an RLE header, or the last line of RLE that has none. */
    private static boolean startsPattern(String line) {
        return line.matches("(?i)x\\s*=\\s*\\d+[\\s,;]*y\\s*=.*")
                || (line.matches("[0-9bo$.A-X]++!\\s*") && line.matches(".*\\$.*|[0-9bo]*o[0-9bo]*!\\s*"));
    }

    /**
     * Refuses a second pattern, unless the caller has asked for RLE or a comment quotes the pattern as an illustration, as
     * a file in Golly's collection does.
     */
    private void reportSecondPattern(boolean isQuoted) {
        if (!isQuoted && !parsed.isToldTo(InputFormat.RLE)) {
            throw new AmbiguousFileException(
                    "a second pattern follows the first: save each in a file of its own, or ask for only the first",
                    InputFormat.RLE);
        }
        parsed.warn("the second pattern, on line " + source.line() + ", is kept only as comments");
    }

    /** Whatever follows the {@code !} is free text, kept as comments, up to any rule file. */
    private void readTrailer() throws IOException {
        String previous = "";
        boolean hasSecond = false;
        for (source.skipSpace(); source.peek() != TextSource.END; source.skipSpace()) {
            if (source.peekLine("@RULE".length()).equals("@RULE")) {
                parsed.carry(new RuleFile("its rule table", source.line(), source.readLines(Limits.RULE_FILE_BYTES)));
                return;
            }
            String text = parsed.readLine().text();
            if (!hasSecond && startsPattern(text)) {
                hasSecond = true;
                reportSecondPattern(
                        previous.startsWith("#C") && previous.strip().endsWith(":"));
            }
            previous = text;
            if (text.startsWith("#")) {
                parsed.notes.addHashLine(text);
            } else {
                parsed.notes.addComment(text);
            }
        }
    }
}
