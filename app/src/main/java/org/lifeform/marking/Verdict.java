package org.lifeform.marking;

import java.util.Locale;

/** How an output did, in a word or two. Only {@link #RIGHT} is a pass. */
public enum Verdict {
    RIGHT,
    /** Every cell is right, but a frame, a heading, a space or a blank line is not. */
    WRONG_LAYOUT,
    /** Every cell is right, but a heading gives the wrong number of live cells. */
    WRONG_POPULATION,

    WRONG_CELLS,
    /** The boards are right as far as they go, but there are too few or too many. */
    WRONG_LENGTH,
    NO_BOARDS,
    EMPTY,
    BINARY,
    ENDLESS,
    MISSING,
    UNREADABLE,
    DID_NOT_BUILD,
    CRASHED,
    TIMED_OUT,
    /** The program was stopped for using too much memory or disk space, or for starting too many processes. */
    OVER_LIMIT;

    /** Tells whether the program was run, so that seeing its input may help a student to understand this verdict. */
    public boolean dependsOnInput() {
        return this != MISSING && this != UNREADABLE && this != DID_NOT_BUILD;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
