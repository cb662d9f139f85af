package org.lifeform.picture.plot;

/** A surface for lines and text, so that one plot serves the window, PNG and SVG. Colours are 0xRRGGBB. */
public interface Sketch {
    /** The height of text. */
    int FONT_SIZE = 12;

    /** Whether the position given for a text is that of its start, its middle or its end. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** Draws a line through points whose coordinates are given as x, y, x, y and so on. */
    void line(int colour, double thickness, double... points);

    /** Writes text on the baseline {@code y}. */
    void text(String text, double x, double y, Anchor anchor, int colour);
}
