package org.lifeform.pattern;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.Limits;

/**
 * A rectangle of pixels laid over the cells, each pixel covering a square of 2^shrink cells a side.
 *
 * @param x the leftmost column of cells
 * @param y the top row of cells
 * @param width the width in pixels
 * @param height the height in pixels
 * @param shrink 0 for a pixel per cell, 1 for a pixel per 2 by 2 cells, and so on
 */
public record Viewport(BigInteger x, BigInteger y, int width, int height, int shrink) {
    /** Refuses a size or a zoom level that is negative or past its limit. */
    public Viewport {
        if (width < 0 || height < 0 || (long) width * height > Limits.FRAME_PIXELS) {
            throw new LifeException("a view of " + width + " by " + height + " is outside the view size limit of 0 to "
                    + Limits.FRAME_PIXELS + " pixels");
        }
        if (shrink < 0 || shrink > Limits.TREE_LEVELS) {
            throw new LifeException("a view can shrink by 0 to " + Limits.TREE_LEVELS + " halvings, not " + shrink);
        }
    }

    /** Returns a viewport with a pixel per cell. */
    public static Viewport of(long x, long y, int width, int height) {
        return new Viewport(BigInteger.valueOf(x), BigInteger.valueOf(y), width, height, 0);
    }
}
