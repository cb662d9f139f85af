package org.lifeform.picture.paint;

/** The lines between cells. */
public enum GridLines {
    /** No lines are drawn. */
    NONE(0),
    /** All lines are alike. */
    EVEN(1),
    /** Every tenth line is stronger. */
    TENS(2),
    /** As {@link #TENS}, with enough contrast for a projector. */
    STRONG(2);

    /** The weight with which every tenth line is drawn: see {@link Axis#line}. */
    final int heaviest;

    GridLines(int heaviest) {
        this.heaviest = heaviest;
    }
}
