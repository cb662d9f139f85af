package org.lifeform.marking;

import java.util.Locale;

/** How an output did, in a word or two. Only the first is a pass. */
public enum Verdict {
    RIGHT,
    /** Every cell is right. */
    WRONG_LAYOUT,
    /** Every cell is right, but a heading miscounts them. */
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
    TIMED_OUT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
