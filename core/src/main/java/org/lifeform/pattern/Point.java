package org.lifeform.pattern;

import org.jspecify.annotations.Nullable;

/**
 * The position of a cell.
 *
 * @param x its column
 * @param y its row
 */
public record Point(long x, long y) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point that && x == that.x && y == that.y;
    }

    /** Mixes the bits well, since the usual hash of a record, 31x + y, is the same for many nearby cells. */
    @Override
    public int hashCode() {
        return Long.hashCode((x * 0x9E3779B97F4A7C15L + y) * 0x9E3779B97F4A7C15L);
    }
}
