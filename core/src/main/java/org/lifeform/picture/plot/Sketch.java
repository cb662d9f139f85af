package org.lifeform.picture.plot;

/** A surface for lines and text, so that one plot serves the window, PNG and SVG. Colours are 0xRRGGBB. */
public interface Sketch {
    /** The height of text. */
    int FONT_SIZE = 12;

    /** Which part of a text lies at its position. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** Joins points, given as x, y, x, y and so on. */
    void line(int colour, double thickness, double... points);

    /** Writes text on the baseline {@code y}. */
    void text(String text, double x, double y, Anchor anchor, int colour);
}
