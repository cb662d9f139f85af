package org.lifeform.game;

import java.util.Locale;

/** The layouts in which generations are printed. */
public enum TextStyle {
    /** Prints a line with the generation and the population, and then each cell as its cell type's symbol. */
    TYPES,
    /** The layout of {@code life1}: a border around the board, with X for a live cell. */
    CLASSIC,
    /** The layout of {@code life2}: a border around the board, with each live cell shown as its age. */
    AGE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
