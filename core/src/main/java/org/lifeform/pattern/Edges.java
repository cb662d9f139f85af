package org.lifeform.pattern;

import java.util.Locale;

/** What lies beyond the edges of a bounded {@link Board}. */
public enum Edges {
    /** Cells that are always dead. */
    DEAD,
    /** The opposite edge, which makes a torus. */
    WRAP,
    /** The opposite edge, mirrored across the top and the bottom: a Klein bottle. */
    KLEIN,
    /** The opposite edge, mirrored across the sides: a Klein bottle the other way round. */
    KLEIN_SIDES,
    /** The opposite edge, always mirrored: a cross-surface. */
    CROSS,
    /** On a square board, the top is joined to the left edge and the bottom to the right. */
    SPHERE;

    /** Returns the name as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
