package org.lifeform.pattern.internal;

import java.util.Optional;
import org.lifeform.pattern.Bounds;

/** Finds the bounding box of cells that are added to it a row at a time. */
public final class Extent {
    private long left = Long.MAX_VALUE;
    private long right = Long.MIN_VALUE;
    private long top = Long.MAX_VALUE;
    private long bottom = Long.MIN_VALUE;

    /** Adds the cells of row {@code y} whose bits are set. Bit 0 is column {@code x}. */
    public void add(long x, long y, long bits) {
        if (bits != 0) {
            left = Math.min(left, x + Long.numberOfTrailingZeros(bits));
            right = Math.max(right, x + Long.SIZE - Long.numberOfLeadingZeros(bits));
            top = Math.min(top, y);
            bottom = Math.max(bottom, y + 1);
        }
    }

    public boolean covers(long x, long y, int width, int height) {
        return x >= left && x + width <= right && y >= top && y + height <= bottom;
    }

    public Optional<Bounds> bounds() {
        return left > right ? Optional.empty() : Optional.of(Bounds.of(left, top, right - left, bottom - top));
    }
}
