package org.lifeform.marking.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.lifeform.io.TextStreams;

/** What a program printed, as lines, whatever the encoding and the line ends. Only so much of it is read. */
public final class Output {
    /** Room for wide symbols, CRLF, twice the boards, and a course's own lines. */
    private static final int TIMES_THE_RIGHT_SIZE = 8;

    private static final int SPARE_BYTES = 1 << 20;
    private static final int SPARE_LINES = 20_000;

    /** Colours and screen clearing. */
    private static final Pattern TERMINAL_CODE = Pattern.compile("\u001b(?:\\[[0-9;?]{0,32}[A-Za-z]|c)|\f");

    public final List<String> lines;
    public final boolean isBinary;
    final boolean hadTerminalCodes;
    final boolean endsWithLineEnd;

    /** Whether there was more than could be of any use. */
    public final boolean isCutShort;

    public Output(InputStream in, String rightText) throws IOException {
        int mostBytes = mostBytes(rightText);
        long mostLines = TIMES_THE_RIGHT_SIZE * rightText.lines().count() + SPARE_LINES;
        byte[] bytes = TextStreams.asUtf8(in).readNBytes(mostBytes);
        String decoded = new String(bytes, StandardCharsets.UTF_8);
        String text = TERMINAL_CODE.matcher(decoded).replaceAll("");
        hadTerminalCodes = text.length() < decoded.length();
        // Appending to a file in PowerShell can leave a byte-order mark at the start of any line.
        text = text.replace("\ufeff", "");
        isBinary = isBinary(text);
        // A program that prints CRLF to a stream that adds its own CR ends its lines in three characters.
        lines = text.replace("\r\r\n", "\n").lines().limit(mostLines).toList();
        endsWithLineEnd = text.endsWith("\n") || text.endsWith("\r");
        isCutShort = bytes.length == mostBytes || lines.size() == mostLines;
    }

    /** How much of an output is read. */
    public static int mostBytes(String rightText) {
        return TIMES_THE_RIGHT_SIZE * rightText.length() + SPARE_BYTES;
    }

    /** A stray control character or a prompt in an old code page leaves text as text; one in ten does not. */
    private static boolean isBinary(String text) {
        long odd = text.chars()
                .filter(c -> c == '\ufffd' || c < ' ' && c != '\n' && c != '\r' && c != '\t')
                .count();
        return odd * 10 > text.length();
    }

    public boolean isEmpty() {
        return !isCutShort && lines.stream().allMatch(String::isBlank);
    }
}
