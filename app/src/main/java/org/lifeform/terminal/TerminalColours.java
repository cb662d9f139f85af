package org.lifeform.terminal;

import java.util.HashMap;
import java.util.Map;
import org.jline.utils.AttributedStyle;
import org.jline.utils.Colors;

/** Turns a colour given as 0xRRGGBB into the nearest colour that the terminal has. */
final class TerminalColours {
    private final int colours;
    private final Map<Integer, Integer> nearest = new HashMap<>();

    /** Takes the number of colours that the terminal has. With 0, all text is drawn in the default style. */
    TerminalColours(int colours) {
        this.colours = colours;
    }

    boolean hasColour() {
        return colours > 0;
    }

    /**
     * Tells whether the terminal has enough colours to show faint tints. With fewer, they would be rounded to black or
     * to a strong colour.
     */
    boolean hasShades() {
        return colours >= 256;
    }

    AttributedStyle style(int foreground, int background) {
        if (colours > 256) {
            return AttributedStyle.DEFAULT.foregroundRgb(foreground).backgroundRgb(background);
        }
        return hasColour()
                ? AttributedStyle.DEFAULT.foreground(index(foreground)).background(index(background))
                : AttributedStyle.DEFAULT;
    }

    private int index(int rgb) {
        return nearest.computeIfAbsent(
                rgb, key -> Colors.roundRgbColor(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, colours));
    }
}
