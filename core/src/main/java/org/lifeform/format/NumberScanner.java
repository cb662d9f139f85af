package org.lifeform.format;

import java.io.IOException;
import org.lifeform.LifeException;
import org.lifeform.pattern.internal.Region;

/** Reads the whole numbers on a line, however a person or a spreadsheet has separated, quoted or bracketed them. */
final class NumberScanner {
    private static final int MINUS_SIGN = 0x2212;

    private final TextSource source;

    NumberScanner(TextSource source) {
        this.source = source;
    }

    private static boolean isSeparator(int c) {
        return switch (c) {
            case ' ', '\t', ',', ';', '"', '\'', '(', ')', '[', ']', '{', '}', '<', '>', '|' -> true;
            // Curly quotes, in Unicode and in Windows' older encoding.
            case 0x2018, 0x2019, 0x201c, 0x201d, 0x91, 0x92, 0x93, 0x94 -> true;
            default -> false;
        };
    }

    /** Passes separators, and tells whether anything but a comment is left on the line. */
    boolean hasMore() throws IOException {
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

    /** Tells whether the rest of the line holds nothing but numbers, whole or not, and separators. */
    boolean onlyNumbersAhead() throws IOException {
        String line = source.peekLine(2000);
        boolean inNumber = false;
        boolean pointSeen = false;
        for (int i = 0; i < line.length() && line.charAt(i) != '#'; i++) {
            char c = line.charAt(i);
            boolean digitNext = i + 1 < line.length() && TextSource.isDigit(line.charAt(i + 1));
            if (TextSource.isDigit(c) || (!inNumber && digitNext && (c == '-' || c == '+' || c == MINUS_SIGN))) {
                inNumber = true;
            } else if (c == '.' && inNumber && !pointSeen) {
                pointSeen = true;
            } else if (isSeparator(c)
                    || c < ' '
                    || Character.isSpaceChar(c)
                    || Character.getType(c) == Character.FORMAT) {
                inNumber = false;
                pointSeen = false;
            } else {
                return false;
            }
        }
        return true;
    }

    /** Reads the number that is next; {@code what} says what it is meant to be. */
    long next(String what) throws IOException {
        // The whole number is then in the buffer, so that a fault can be shown from its start.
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
        if (value >= Region.REACH) {
            throw new LifeException("a number is past the limit of 2^61 for a listed cell");
        }
        boolean hasDigits = at > digitsStart;
        if (at + 1 < end && text[at] == '.' && text[at + 1] == '0') {
            // A spreadsheet's 3.0 is 3. Three zeros could be a European thousand.
            at += at + 2 < end && text[at + 2] == '0' ? 3 : 2;
        }
        int after = at < source.limit ? text[at] & 0xff : TextSource.END;
        boolean ends = after <= ' ' || after == '#' || after >= 0x80 || isSeparator(after);
        if (!hasDigits || !ends) {
            throw source.expected(what);
        }
        source.position = at;
        return negative ? -value : value;
    }
}
