package org.lifeform.pattern.internal;

import java.util.Optional;
import org.lifeform.pattern.Bounds;

/** Grows a rectangle around the cells that it is shown. */
public final class Extent {
    private long left = Long.MAX_VALUE;
    private long right = Long.MIN_VALUE;
    private long top = Long.MAX_VALUE;
    private long bottom = Long.MIN_VALUE;

    /** Takes in the cells of row {@code y} whose bits are set, bit 0 being column {@code x}. */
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
