package org.lifeform.pattern;

import java.util.Locale;

/** What lies beyond the edges of a bounded {@link Board}. */
public enum Edges {
    /** The cells beyond the edges are always dead. */
    DEAD,
    /** Each edge is joined to the opposite edge, which makes a torus. */
    WRAP,
    /** Opposite edges are joined, and cells that cross the top or the bottom are mirrored: a Klein bottle. */
    KLEIN,
    /** Opposite edges are joined, and cells that cross the left or the right edge are mirrored: a Klein bottle. */
    KLEIN_SIDES,
    /** Opposite edges are joined, and cells that cross any edge are mirrored: a cross-surface. */
    CROSS,
    /** On a square board, the top is joined to the left edge and the bottom to the right. */
    SPHERE;

    /** Returns the name of this kind of edge as the command line spells it, such as {@code klein-sides}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
