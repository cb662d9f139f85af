package org.lifeform.pattern;

import java.util.Locale;

/** What lies beyond the edges of a bounded {@link Board}. */
public enum Edges {
    /** Cells that are always dead. */
    DEAD,
    /** The opposite edge, which makes a torus. */
    WRAP;

    /** Returns the name as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
