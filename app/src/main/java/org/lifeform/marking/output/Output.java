package org.lifeform.marking.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.lifeform.io.TextStreams;

/** The lines that a program printed, whatever its encoding and line ends. An endless output is cut short. */
public final class Output {
    /** An output is read up to this many times the right output's length, which allows for extra spaces and lines. */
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
        // A Windows program that prints \r\n itself may have another \r added, so \r\r\n counts as one line end.
        lines = text.replace("\r\r\n", "\n").lines().limit(mostLines).toList();
        endsWithLineEnd = text.endsWith("\n") || text.endsWith("\r");
        isCutShort = bytes.length == mostBytes || lines.size() == mostLines;
    }

    public static String withoutTerminalCodes(String text) {
        return TERMINAL_CODE.matcher(text).replaceAll("");
    }

    /** Returns the most bytes of a student's output to read, which depends on the length of the right output. */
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
