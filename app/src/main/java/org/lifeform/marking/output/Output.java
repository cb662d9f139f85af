package org.lifeform.marking.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What a program printed, as lines, whatever the encoding and the line ends. Only so much of it is read. */
public final class Output {
    /** Room for UTF-16, CRLF, twice the boards, and a course's own lines. */
    private static final int TIMES_THE_RIGHT_SIZE = 8;

    private static final int SPARE_BYTES = 1 << 20;
    private static final int SPARE_LINES = 20_000;
    private static final int SNIFFED_BYTES = 64;

    /** Colours and screen clearing. */
    private static final Pattern TERMINAL_CODE = Pattern.compile("\u001b(?:\\[[0-9;?]{0,32}[A-Za-z]|c)|\f");

    public final List<String> lines = new ArrayList<>();
    public final boolean isBinary;
    final boolean hadTerminalCodes;
    final boolean endsWithLineEnd;

    /** Whether there was more than could be of any use. */
    public final boolean isCutShort;

    public Output(InputStream in, String rightText) throws IOException {
        int mostBytes = TIMES_THE_RIGHT_SIZE * rightText.length() + SPARE_BYTES;
        long mostLines = TIMES_THE_RIGHT_SIZE * rightText.lines().count() + SPARE_LINES;
        byte[] bytes = in.readNBytes(mostBytes);
        String decoded = new String(bytes, charset(bytes));
        String text = TERMINAL_CODE.matcher(decoded).replaceAll("");
        hadTerminalCodes = text.length() < decoded.length();
        // Appending to a file in PowerShell can leave a byte-order mark at the start of any line.
        text = text.replace("\ufeff", "");
        isBinary = isBinary(text);
        int start = 0;
        while (start < text.length() && lines.size() < mostLines) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
            // A program that prints CRLF to a stream that adds its own CR ends its lines in three characters.
            start = end + (text.startsWith("\r\r\n", end) ? 3 : text.startsWith("\r\n", end) ? 2 : 1);
        }
        endsWithLineEnd = start == text.length();
        isCutShort = bytes.length == mostBytes || start < text.length();
    }

    /** UTF-16 shows in its byte-order mark, or else in every second byte being 0. */
    private static Charset charset(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == -1 && bytes[1] == -2 || bytes[0] == -2 && bytes[1] == -1)) {
            return StandardCharsets.UTF_16;
        }
        int pairs = Math.min(bytes.length, SNIFFED_BYTES) / 2;
        int balance = 0;
        for (int pair = 0; pair < pairs; pair++) {
            balance += (bytes[2 * pair + 1] == 0 ? 1 : 0) - (bytes[2 * pair] == 0 ? 1 : 0);
        }
        if (2 * Math.abs(balance) <= pairs) {
            return StandardCharsets.UTF_8;
        }
        return balance > 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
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
