package org.lifeform.marking.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.lifeform.io.TextStreams;

/** The lines that a program printed, whatever its encoding and line ends. An endless output is cut short. */
public final class Output {
    /** An output may be this many times as long as the right one, to allow for other symbols, spacing and extra lines. */
    private static final int TIMES_THE_RIGHT_SIZE = 8;

    private static final int SPARE_BYTES = 1 << 20;
    private static final int SPARE_LINES = 20_000;

    /** The escape sequences that colour text or clear a terminal. */
    private static final Pattern TERMINAL_CODE = Pattern.compile("\u001b(?:\\[[0-9;?]{0,32}[A-Za-z]|c)|\f");

    public final List<String> lines;
    public final boolean isBinary;
    final boolean hadTerminalCodes;
    final boolean endsWithLineEnd;

    /** Whether the output was so long that the rest of it was not read. */
    public final boolean isCutShort;

    public Output(InputStream in, String rightText) throws IOException {
        int mostBytes = mostBytes(rightText);
        long mostLines = TIMES_THE_RIGHT_SIZE * rightText.lines().count() + SPARE_LINES;
        byte[] bytes = TextStreams.asUtf8(in).readNBytes(mostBytes);
        String decoded = new String(bytes, StandardCharsets.UTF_8);
        String text = withoutTerminalCodes(decoded);
        hadTerminalCodes = text.length() < decoded.length();
        // Appending to a file in PowerShell can leave a byte-order mark at the start of any line.
        text = text.replace("\ufeff", "");
        isBinary = isBinary(text);
        // A program that prints CRLF to a stream that adds its own CR ends its lines in three characters.
        lines = text.replace("\r\r\n", "\n").lines().limit(mostLines).toList();
        endsWithLineEnd = text.endsWith("\n") || text.endsWith("\r");
        isCutShort = bytes.length == mostBytes || lines.size() == mostLines;
    }

    public static String withoutTerminalCodes(String text) {
        return TERMINAL_CODE.matcher(text).replaceAll("");
    }

    /** How many bytes of an output are read, given the right output. */
    public static int mostBytes(String rightText) {
        return TIMES_THE_RIGHT_SIZE * rightText.length() + SPARE_BYTES;
    }

    /** An output counts as binary if more than a tenth of it is control characters or bytes that are not UTF-8. */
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
