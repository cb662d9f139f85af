package org.lifeform.picture;

import java.util.List;

/**
 * A light or a dark background, and the colours that suit it, each as 0xRRGGBB. Cell colours come from Okabe and Ito's palette
 * for colour-blind readers, and ages run steadily from light to dark, so they can be told apart without seeing colour.
 */
public enum Theme {
    LIGHT,
    DARK;

    private int pick(int light, int dark) {
        return this == LIGHT ? light : dark;
    }

    /** Returns the colour of empty cells. */
    public int background() {
        return pick(0xffffff, 0x14171c);
    }

    /** Returns the colour of what lies beyond a board's edge. */
    public int outside() {
        return pick(0xdfe2e7, 0x2a2e36);
    }

    /** Returns the colour of text. */
    public int text() {
        return pick(0x1d2129, 0xe8eaee);
    }

    /** Returns the colour of edges, axes and minor text. */
    public int muted() {
        return pick(0x666d7a, 0x9aa2b1);
    }

    /** Returns the colour of selections and highlights. */
    public int accent() {
        return pick(0xc2187a, 0xf0e442);
    }

    /**
     * Returns eight colours that are easy to tell apart, one for each cell type in a game that mixes several. The first
     * four are blue, green, orange and purple.
     */
    public List<Integer> series() {
        return this == LIGHT
                ? List.of(0x0072b2, 0x009e73, 0xe69f00, 0xcc79a7, text(), 0xd55e00, 0x56b4e9, 0x8a8200)
                : List.of(0x56b4e9, 0x009e73, 0xe69f00, 0xcc79a7, 0xffffff, 0xd55e00, 0x0072b2, 0xf0e442);
    }

    /** Returns the colours of a gradient from newborn cells to the oldest. */
    public List<Integer> ages() {
        return this == LIGHT
                ? List.of(0xf5a623, 0xd9534f, 0x8e2c8f, 0x1c1a6b)
                : List.of(0xfdf17a, 0xf9a242, 0xd1629c, 0x5468e8);
    }

    /** Mixes two colours. A {@code share} of 0 gives the first colour, and 1 gives the second. */
    public static int blend(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 0xff;
            mixed |= (int) Math.round(start + ((to >> shift & 0xff) - start) * share) << shift;
        }
        return mixed;
    }
}
