package org.lifeform.picture.paint;

/** The styles of the grid lines between cells. */
public enum GridLines {
    /** No lines are drawn. */
    NONE,
    /** All lines are alike. */
    EVEN,
    /** Every tenth line is stronger. */
    TENS,
    /** As {@link #TENS}, with enough contrast for a projector. */
    STRONG
}
