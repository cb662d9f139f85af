package org.lifeform.marking;

import java.util.Locale;

/** The result of one test of a student's program, in a word or two. Only {@link #RIGHT} is a pass. */
public enum Verdict {
    RIGHT,
    /** Every cell is right, but a frame, a heading, a space or a blank line is not. */
    WRONG_LAYOUT,
    /** Every cell is right, but a heading gives the wrong number of live cells. */
    WRONG_POPULATION,

    WRONG_CELLS,
    /** Every board that can be compared is right, but too few or too many boards were printed. */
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

    /** Tells whether the verdict comes from running the program, so that feedback should show the input. */
    public boolean dependsOnInput() {
        return this != MISSING && this != UNREADABLE && this != DID_NOT_BUILD;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
