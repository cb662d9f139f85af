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
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.rule.internal.table.RuleFile;

/** Reads run-length encoding, with two states or many. */
public final class RleReader {
    /** The letters A to X name 24 states. Each prefix from p to y adds another 24. */
    static final int LETTERS = 24;

    /** Writers wrap RLE at about 70 characters, so a file that stops after a line this long is probably cut short. */
    private static final int FULL_LINE = 60;

    private static final int RUN = 1 << 4;
    private static final int LIVE = 1 << 5;

    /** Maps each byte to a digit's value, RUN for a dead cell's symbol, RUN | LIVE for a live cell's, or else -1. */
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

    /** The highest state seen so far. It is checked only at the end, since the rule's table may follow the cells. */
    private int highest = 1;

    private long highestLine;

    /** The run length read so far for the next symbol, or 0 if no digit has been read. */
    private long count;

    /** A buffer of cells, one bit each. It holds {@link #used} cells of row {@link #y}, from column {@link #x} on. */
    private long word;

    private int used;
    private long x;
    private long y;
    private long widest;

    /** The offset in the file at which the current line starts. */
    private long lineStart;

    private long lastLineLength;

    public RleReader(TextSource source, ParsedFile parsed) {
        this.source = source;
        this.parsed = parsed;
    }

    public void read(List<ParsedFile.Line> header) throws IOException {
        header.forEach(line -> RleHeader.readHashLine(line, parsed));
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

    /** Tells whether a file with no final ! is complete: it has all its rows, and does not stop in mid-row. */
    private boolean isWhole(boolean hasHeader) {
        boolean lineEnded = source.offset() == lineStart && lastLineLength < FULL_LINE;
        return (x > 0 ? y + 1 : y) >= parsed.height && (lineEnded || (hasHeader && (x == 0 || x >= parsed.width)));
    }

    /**
     * Reads short runs of live and dead cells into the 64-bit buffer. This is the inner loop for large files. It uses
     * masks instead of branches, since a processor cannot predict the runs in a random soup.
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
            // Stop at a character that needs the slow path, when the 64-bit buffer is full, or at a run length that is
            // above 63 or starts with 0.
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

    /** Reads one digit, symbol or line end in the slow, general way. Returns false at the end of the cells. */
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

    /** Reads a two-letter state such as {@code pA}. A small letter with no capital after it is a live cell. */
    private void readPrefixed(int prefix) throws IOException {
        if (prefix == 'x' && RleHeader.startsAt(source.peekLine(8))) {
            throw new LifeException("a second header: expected a ! to end the cells before it");
        }
        source.position++;
        // A line break may fall between the two letters of a state such as pA.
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
                cells.widenTo(Block.planesFor(state));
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
     * Refuses a second pattern in the file. It gives only a warning if the caller asked for RLE, or if the comment
     * above ends in a colon and so introduces the pattern as an illustration.
     */
    private void reportSecondPattern(boolean isQuoted) {
        if (!isQuoted && !parsed.isAskedFor(InputFormat.RLE)) {
            throw new AmbiguousFileException(
                    "a second pattern follows the first: save each in a file of its own, or ask for only the first. Only life identify takes several",
                    InputFormat.RLE);
        }
        parsed.warnings.add("the second pattern, on line " + source.line() + ", is kept only as comments");
    }

    /** Reads the text after the final {@code !} as comments, and any {@code @RULE} section there as a rule file. */
    private void readTrailer() throws IOException {
        String previous = "";
        boolean hasSecond = false;
        for (source.skipSpace(); source.peek() != TextSource.END; source.skipSpace()) {
            if (source.peekLine("@RULE".length()).equals("@RULE")) {
                parsed.rules.carry(
                        new RuleFile("its rule table", source.line(), source.readLines(Limits.RULE_FILE_BYTES)));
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
