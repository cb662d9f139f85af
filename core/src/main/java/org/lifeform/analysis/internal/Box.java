package org.lifeform.analysis.internal;

/** A rectangle of cells that includes its right column and its bottom row. */
public record Box(long left, long top, long right, long bottom) {
    public long width() {
        return right - left + 1;
    }

    public long height() {
        return bottom - top + 1;
    }
}
