package org.lifeform.analysis;

/** A rectangle of cells that includes its right column and its bottom row. */
record Box(long left, long top, long right, long bottom) {
    long width() {
        return right - left + 1;
    }

    long height() {
        return bottom - top + 1;
    }
}
