package org.lifeform.viewer.edit;

/** The ways to rotate and flip a rectangle of cells. */
public enum Turn {
    CLOCKWISE,
    ANTICLOCKWISE,
    LEFT_RIGHT,
    TOP_BOTTOM;

    boolean swapsSides() {
        return this == CLOCKWISE || this == ANTICLOCKWISE;
    }

    /** The column to which a cell of a rectangle of this size goes. */
    long x(long x, long y, long width, long height) {
        return switch (this) {
            case CLOCKWISE -> height - 1 - y;
            case ANTICLOCKWISE -> y;
            case LEFT_RIGHT -> width - 1 - x;
            case TOP_BOTTOM -> x;
        };
    }

    long y(long x, long y, long width, long height) {
        return switch (this) {
            case CLOCKWISE -> x;
            case ANTICLOCKWISE -> width - 1 - x;
            case LEFT_RIGHT -> y;
            case TOP_BOTTOM -> height - 1 - y;
        };
    }
}
