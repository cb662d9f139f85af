package org.lifeform.format.internal.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.AmbiguousFileException;
import org.lifeform.format.InputFormat;
import org.lifeform.io.TextStreams;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * Reads UTF-8 text a byte or a line at a time, and counts lines for error messages. For speed, a reader may scan {@link
 * #buffer} directly and advance {@link #position}, as long as it does not skip a line end.
 */
public final class TextSource {
    public static final long WHOLE_FILE = 0;

    /** Used as a line number for an error in the user's options, so that the message does not name the file. */
    public static final long NOT_THE_FILE = -2;

    public static final int END = -1;

    private static final int BUFFER_BYTES = 1 << 16;
    public static final long CURRENT_LINE = -1;

    public final byte[] buffer = new byte[BUFFER_BYTES];
    public int position;
    public int limit;

    private final InputStream in;
    private boolean ended;
    private long taken;
    private boolean garbled;
    private long line = 1;
    private long blamed = CURRENT_LINE;

    /** Reads a stream of UTF-8 text, which the caller closes. */
    public TextSource(InputStream in) {
        this.in = in;
    }

    /** Reads a string, without any byte-order mark at its start. */
    public static TextSource of(String text) {
        return new TextSource(new ByteArrayInputStream(
                text.substring(text.startsWith("\ufeff") ? 1 : 0).getBytes(StandardCharsets.UTF_8)));
    }

    /** Refuses a file that has a zero byte near its start, which no text in UTF-8 has. */
    public void refuseBinary() throws IOException {
        if (window().lastIndexOf(0, 512) >= 0) {
            throw errorAt(
                    WHOLE_FILE, "it is a binary file, not text, or " + TextStreams.WITHOUT_MARK + ": save it as UTF-8");
        }
    }

    /** Buffers {@code wanted} bytes from the position on, and tells whether the file had that many left. */
    public boolean fill(int wanted) throws IOException {
        if (limit - position >= wanted || ended) {
            return limit - position >= wanted;
        }
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        limit -= position;
        position = 0;
        while (limit < wanted) {
            int count = in.read(buffer, limit, buffer.length - limit);
            if (count < 0) {
                ended = true;
                return false;
            }
            limit += count;
            taken += count;
        }
        return true;
    }

    /** Returns the next byte without consuming it, or {@link #END} at the end of the file. */
    public int peek() throws IOException {
        return position < limit ? buffer[position] & 0xff : peekAt(0);
    }

    public int peekAt(int ahead) throws IOException {
        return fill(ahead + 1) ? buffer[position + ahead] & 0xff : END;
    }

    public static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Skips a line end if one is next: LF, CR, CRLF, or the CR CR LF of a file that was converted twice. */
    public boolean skipLineEnd() throws IOException {
        int c = peek();
        if (c == '\r') {
            // peekAt may refill the buffer and change the position, so the line end's length is found before it is
            // added.
            int size = peekAt(1) == '\n' ? 2 : peekAt(1) == '\r' && peekAt(2) == '\n' ? 3 : 1;
            position += size;
        } else if (c == '\n') {
            position++;
        } else {
            return false;
        }
        line++;
        return true;
    }

    /** Skips spaces, tabs and the invisible characters that editors leave, and returns how many there were. */
    public int skipBlanks() throws IOException {
        int count = 0;
        for (int size = blankSize(); size > 0; size = blankSize()) {
            position += size;
            count++;
        }
        return count;
    }

    /** Skips spaces and empty lines. */
    public void skipSpace() throws IOException {
        do {
            skipBlanks();
        } while (skipLineEnd());
    }

    /** Returns how many bytes have been consumed. */
    public long offset() {
        return taken - (limit - position);
    }

    private int blankSize() throws IOException {
        int c = peek();
        if (c < 0x80) {
            // 0x1a is the end-of-file mark of DOS.
            return c == ' ' || c == '\t' || c == '\f' || c == 0x1a ? 1 : 0;
        }
        if (c == 0xa0 || (c == 0xc2 && peekAt(1) == 0xa0)) {
            return c == 0xa0 ? 1 : 2;
        }
        int wide = peekWide();
        return (wide >= 0x2000 && wide <= 0x200f) || wide == 0x202f || wide == 0x3000 || wide == 0xfeff ? 3 : 0;
    }

    /** Returns the next character if it takes three bytes in UTF-8, or else 0. */
    public int peekWide() throws IOException {
        if (peek() >> 4 != 0xe || peekAt(1) >> 6 != 2 || peekAt(2) >> 6 != 2) {
            return 0;
        }
        return (peek() & 0xf) << 12 | (peekAt(1) & 0x3f) << 6 | (peekAt(2) & 0x3f);
    }

    /** Returns up to 64 KB of the text ahead, without consuming it. */
    public String window() throws IOException {
        fill(BUFFER_BYTES);
        return new String(buffer, position, limit - position, StandardCharsets.UTF_8);
    }

    /** Returns the rest of the line, or its first {@code most} bytes, without consuming it. */
    public String peekLine(int most) throws IOException {
        int size = 0;
        while (size < most && !endsLine(peekAt(size))) {
            size++;
        }
        return new String(buffer, position, size, StandardCharsets.UTF_8);
    }

    /** Reads the rest of the line, and stops before its line end. */
    public String readLine() throws IOException {
        return readLine(Limits.LINE_BYTES);
    }

    /** Reads the rest of the line, and refuses it if it has more than {@code most} bytes. */
    public String readLine(int most) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (!endsLine(peek())) {
            int start = position;
            while (position < limit && !endsLine(buffer[position] & 0xff)) {
                position++;
            }
            bytes.write(buffer, start, position - start);
            if (bytes.size() > most) {
                throw new LifeException("it is past the line length limit of " + Figures.bytes(most));
            }
        }
        String text = bytes.toString(StandardCharsets.UTF_8);
        garbled |=
                text.indexOf(0xfffd) >= 0 && !Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes.toByteArray());
        return text;
    }

    /** Tells whether a line that was read had bytes that are not UTF-8, and so lost characters. */
    public boolean isGarbled() {
        return garbled;
    }

    /** If the next line starts with this ASCII text, skips to just after that text and returns true. */
    public boolean skipToNextLineAfter(String start) throws IOException {
        int ends = peek() == '\r' ? (peekAt(1) == '\n' ? 2 : 1) : 1;
        for (int i = 0; i < start.length(); i++) {
            if (peekAt(ends + i) != start.charAt(i)) {
                return false;
            }
        }
        skipLineEnd();
        position += start.length();
        return true;
    }

    /** Returns the current line's number, counting from 1. */
    public long line() {
        return line;
    }

    /** Returns an error of the form "expected this, found that", which quotes the rest of the current line. */
    public LifeException expected(String what) throws IOException {
        String found = peekLine(200);
        return new LifeException("expected " + what + ", found "
                + (found.isEmpty() ? "the end of the " + (peek() == END ? "file" : "line") : SafeText.quote(found)));
    }

    /** Returns an error that will be reported at the given line, rather than at the current one. */
    public LifeException errorAt(long faultyLine, String cause) {
        blame(faultyLine);
        return new LifeException(cause);
    }

    /** Returns the exception for a line that makes the file ambiguous, with the formats that it could be read in. */
    public LifeException ambiguousAt(long faultyLine, String cause, InputFormat... choices) {
        blame(faultyLine);
        return new AmbiguousFileException(cause, choices);
    }

    /** Sets the line that an error's message will name. {@link #WHOLE_FILE} names the file but no line. */
    public void blame(long faultyLine) {
        blamed = faultyLine;
    }

    public long blamed() {
        return blamed;
    }

    /** Returns the same error with the file's name and the line number in front of its message. */
    public LifeException located(String name, LifeException fault) {
        if (blamed == NOT_THE_FILE) {
            return fault;
        }
        long faultyLine = blamed == CURRENT_LINE ? line : blamed;
        String place = faultyLine == WHOLE_FILE ? name : name + ", line " + faultyLine;
        String message = SafeText.line(place + ": " + fault.getMessage());
        return fault instanceof AmbiguousFileException doubt
                ? new AmbiguousFileException(message, doubt.choices().toArray(new InputFormat[0]))
                : new LifeException(message, fault);
    }

    /** Reads all the remaining lines, and refuses them if together they have more than {@code most} bytes. */
    public List<String> readLines(int most) throws IOException {
        List<String> lines = new ArrayList<>();
        long start = offset();
        do {
            lines.add(readLine());
            if (offset() - start > most) {
                throw new LifeException("its text is past the size limit of " + Figures.bytes(most));
            }
        } while (skipLineEnd() && peek() != END);
        return lines;
    }
}
