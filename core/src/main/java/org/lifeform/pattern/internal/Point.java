package org.lifeform.pattern.internal;

import org.jspecify.annotations.Nullable;

/** A cell's column and row. A record's own hash, 31x + y, would put a large pattern's cells in few buckets. */
public record Point(long x, long y) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point that && x == that.x && y == that.y;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((x * 0x9E3779B97F4A7C15L + y) * 0x9E3779B97F4A7C15L);
    }
}
