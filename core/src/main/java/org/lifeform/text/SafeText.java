package org.lifeform.text;

/** Makes text from a file or a command line harmless to show. */
public final class SafeText {
    private static final int LONGEST_QUOTE = 60;

    private SafeText() {}

    /** One line in which each control character, line breaks included, is spelt out, as in {@code \x1b}. */
    public static String line(String text) {
        return escape(text, false);
    }

    /** As {@link #line}, but line feeds stay. */
    public static String lines(String text) {
        return escape(text, true);
    }

    /** The text for a message: escaped, cut short if it is long, and in double quotes. */
    public static String quote(String text) {
        return '"' + line(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    private static String escape(String text, boolean keepLineFeeds) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t') {
                safe.append(' ');
            } else if (!isControl(c) || (keepLineFeeds && c == '\n')) {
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
