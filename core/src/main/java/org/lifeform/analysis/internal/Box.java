package org.lifeform.analysis.internal;

import org.lifeform.rule.internal.Orientation;

/** A rectangle of cells that includes its right column and its bottom row. */
public record Box(long left, long top, long right, long bottom) {
    public long width() {
        return right - left + 1;
    }

    public long height() {
        return bottom - top + 1;
    }

    public Box moved(long dx, long dy) {
        return new Box(left + dx, top + dy, right + dx, bottom + dy);
    }

    public Box turned(Orientation turn) {
        long x = turn.column(left, top);
        long y = turn.row(left, top);
        long otherX = turn.column(right, bottom);
        long otherY = turn.row(right, bottom);
        return new Box(Math.min(x, otherX), Math.min(y, otherY), Math.max(x, otherX), Math.max(y, otherY));
    }

    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Returns the larger of the column and row distances to another box: 1 if they touch, less if they overlap. */
    public long distanceTo(Box other) {
        return Math.max(
                Math.max(other.left - right, left - other.right), Math.max(other.top - bottom, top - other.bottom));
    }
}
