package org.lifeform.engine.internal;

import org.jspecify.annotations.Nullable;

/** A cell's place, as a key. Spells out equals and hashCode, since linking a record's own slows start-up. */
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
