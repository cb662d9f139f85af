package org.lifeform.marking.output;

import java.util.Locale;

/**
 * Something wrong with an output's layout, apart from its cells.
 *
 * @param kind what sort of error it is
 * @param line the line of the output on which it first happens, counted from 1
 * @param detail what that line holds, and what it should hold
 */
public record LayoutError(Kind kind, int line, String detail) {
    public enum Kind {
        FRAME,
        BLANK_LINES,
        MISSING_FINISHED,
        TRAILING_SPACES,
        HEADING,
        EXTRA_TEXT,
        SPACING,
        TERMINAL_CODES,
        LAST_LINE_END;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ').replace("finished", "Finished");
        }
    }

    @Override
    public String toString() {
        return "line " + line + ", " + kind + ": " + detail;
    }
}
