package org.lifeform.format.internal.text;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.lifeform.LifeException;
import org.lifeform.pattern.internal.Region;

/** Reads the whole numbers on a line, however a person or a spreadsheet has separated, quoted or bracketed them. */
public record NumberScanner(TextSource source) {
    private static final int MINUS_SIGN = 0x2212;
    private static final int LOOK_AHEAD = 2000;
    private static final Pattern DECIMAL = Pattern.compile("[-+\u2212]?\\d+(\\.\\d*)?([eE][+-]?\\d+)?");

    /** What may stand between numbers. It ends with curly quotes, in Unicode and in Windows' older encoding. */
    private static final String SEPARATORS = " \t,;\"'()[]{}<>|\u2018\u2019\u201c\u201d\u0091\u0092\u0093\u0094";

    private static boolean isSeparator(int c) {
        return SEPARATORS.indexOf(c) >= 0;
    }

    /** Skips separators, and tells whether anything but a comment is left on the line. */
    public boolean hasMore() throws IOException {
        while (true) {
            int c = source.peek();
            if (TextSource.isDigit(c)) {
                return true;
            } else if (TextSource.endsLine(c) || c == '#') {
                return false;
            } else if (isSeparator(c)) {
                source.position++;
            } else if (isSeparator(source.peekWide())) {
                source.position += 3;
            } else if (source.skipBlanks() == 0) {
                return true;
            }
        }
    }

    /** Counts the numbers on the rest of the line without consuming it. Of a long line it sees only the start. */
    public int countAhead() throws IOException {
        return count(source.peekLine(LOOK_AHEAD));
    }

    /** Counts the numbers on a line, up to any # comment. Returns 0 if the line has other words too. */
    public static int count(String line) {
        int count = 0;
        int start = 0;
        for (int i = 0; ; i++) {
            char c = i < line.length() ? line.charAt(i) : '#';
            if (c == '#' || c < ' ' || isSeparator(c) || isInvisible(c)) {
                if (i > start && !DECIMAL.matcher(line.substring(start, i)).matches()) {
                    // Only the start of a long line is passed in, so a bad word far along it may be a number cut in
                    // two.
                    return start > LOOK_AHEAD / 2 ? count : 0;
                }
                count += i > start ? 1 : 0;
                if (c == '#') {
                    return count;
                }
                start = i + 1;
            }
        }
    }

    private static boolean isInvisible(char c) {
        return Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    /** Reads the next whole number. {@code what} describes it for the error message if there is none. */
    public long next(String what) throws IOException {
        // Buffer the entire number first, so that an error message can quote it from its start.
        source.fill(64);
        int start = source.position;
        int c = source.peek();
        boolean negative = c == '-' || (c >= 0x80 && source.peekWide() == MINUS_SIGN);
        int at = start + (c == '-' || c == '+' ? 1 : negative ? 3 : 0);
        int end = Math.min(source.limit, start + 60);
        byte[] text = source.buffer;
        int digitsStart = at;
        long value = 0;
        for (; at < end && TextSource.isDigit(text[at]); at++) {
            value = 10 * Math.min(value, Region.REACH / 8) + text[at] - '0';
        }
        if (at < end && (text[at] == '.' || text[at] == 'e' || text[at] == 'E')) {
            while (at < end && !endsNumber(text[at] & 0xff)) {
                at++;
            }
            value = whole(new String(text, digitsStart, at - digitsStart, StandardCharsets.US_ASCII));
        }
        if (value >= Region.REACH) {
            throw new LifeException("a number is past the limit of 2^61 for a listed cell");
        }
        if (at == digitsStart || value < 0 || (at < source.limit && !endsNumber(text[at] & 0xff))) {
            throw source.expected(what);
        }
        source.position = at;
        return negative ? -value : value;
    }

    private static boolean endsNumber(int c) {
        return c <= ' ' || c == '#' || c >= 0x80 || isSeparator(c);
    }

    /** Reads a whole number such as 3.0 or 3.00E+00. Returns -1 for a fraction, and for 3.000, which may mean 3000. */
    private static long whole(String word) {
        int exponent = Math.max(word.indexOf('e'), word.indexOf('E'));
        boolean doubtful = exponent < 0 ? word.endsWith(".000") : word.length() - exponent > "e+00".length();
        if (doubtful || !DECIMAL.matcher(word).matches()) {
            return -1;
        }
        BigDecimal value = new BigDecimal(word).stripTrailingZeros();
        return value.scale() > 0
                ? -1
                : value.min(BigDecimal.valueOf(Region.REACH)).longValue();
    }
}
