package org.lifeform.picture.paint;

/** The lines between cells. */
public enum GridLines {
    NONE(0),
    EVEN(1),
    /** Every tenth is stronger. */
    TENS(2);

    /** The greatest weight of {@link Axis#line} that is drawn as such. */
    final int heaviest;

    GridLines(int heaviest) {
        this.heaviest = heaviest;
    }
}
