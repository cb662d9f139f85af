package org.lifeform.game;

import java.util.Locale;

/** The layouts in which generations are printed. */
public enum TextStyle {
    /** A heading, then each cell as its type's symbol. */
    TYPES,
    /** The layout of {@code life1}: a frame, with X for a live cell. */
    CLASSIC,
    /** The layout of {@code life2}: a frame, with each live cell shown as its age. */
    AGE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
