package org.lifeform.marking.output;

import java.util.Locale;

/**
 * Something wrong with an output's layout, apart from its cells.
 *
 * @param kind what sort of slip it is
 * @param line where it first happens, from 1
 * @param detail what is there, and what should be
 */
public record LayoutError(Kind kind, int line, String detail) {
    public enum Kind {
        FRAME("frame"),
        BLANK_LINES("blank lines"),
        MISSING_FINISHED("missing Finished"),
        TRAILING_SPACES("trailing spaces"),
        HEADING("heading"),
        EXTRA_TEXT("extra text"),
        SPACING("spacing"),
        TERMINAL_CODES("terminal codes"),
        LAST_LINE_END("last line end");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        /** Its name in JSON, such as {@code blank-lines}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public String toString() {
            return words;
        }
    }
}
