package org.lifeform.pattern.internal;

/** The ways to combine the cells of two patterns, one of which is laid over the other. State 0 counts as empty. */
public enum Overlay {
    /** Keeps the cells of both patterns. Where both have a cell, the state in the upper pattern is kept. */
    PLUS,
    /** Keeps the cells of the lower pattern where the upper pattern has no cell. */
    MINUS,
    /** Keeps the cells of the lower pattern where the upper pattern has a cell too. */
    INTERSECTION,
    /** Keeps the cells of both patterns, except that two cells in the same place and state cancel each other. */
    XOR;

    /**
     * Combines two equally large squares of cells, and leaves the result in {@code lower}. Each holds its bit planes one
     * after another, with {@code wordsPerPlane} words to a plane.
     */
    public long[] apply(long[] lower, long[] upper, int wordsPerPlane) {
        for (int word = 0; word < wordsPerPlane; word++) {
            long covered = 0;
            long different = 0;
            for (int i = word; i < lower.length; i += wordsPerPlane) {
                covered |= upper[i];
                different |= upper[i] ^ lower[i];
            }
            for (int i = word; i < lower.length; i += wordsPerPlane) {
                lower[i] = switch (this) {
                    case PLUS -> (lower[i] & ~covered) | upper[i];
                    case MINUS -> lower[i] & ~covered;
                    case INTERSECTION -> lower[i] & covered;
                    case XOR -> ((lower[i] & ~covered) | upper[i]) & different;
                };
            }
        }
        return lower;
    }
}
