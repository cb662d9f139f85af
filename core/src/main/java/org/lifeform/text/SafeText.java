package org.lifeform.text;

/** Makes text from a file or a command line safe to print, by escaping its control characters. */
public final class SafeText {
    private static final int LONGEST_QUOTE = 60;

    private SafeText() {}

    /** Returns text on one line, with each control character and line break spelt out, as in {@code \x1b}. */
    public static String line(String text) {
        return lines(text).replace("\n", "\\x0a");
    }

    /** Quotes text for a message. It is cut short if it is long, and its control characters are spelt out. */
    public static String quote(String text) {
        return '"' + line(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    /** Spells out control characters as {@link #line} does, but keeps line feeds. */
    public static String lines(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t') {
                safe.append(' ');
            } else if (!isControl(c) || c == '\n') {
                safe.append(c);
            } else {
                safe.append(c < 0x10 ? "\\x0" : c < 0x100 ? "\\x" : "\\u").append(Integer.toHexString(c));
            }
        }
        return safe.toString();
    }

    /** Tells whether a character could move a terminal's cursor, or break or reorder the text around it. */
    public static boolean isControl(char c) {
        return c < ' ' || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
