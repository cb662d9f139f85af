package org.lifeform.game;

import java.util.Locale;

/** The layouts in which generations are printed. */
public enum TextStyle {
    /** A heading, then each cell as its type's symbol. */
    TYPES,
    /** As {@code life1}: a frame, with X for a live cell. */
    CLASSIC,
    /** As {@code life2}: a frame, with a live cell's age. */
    AGE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
