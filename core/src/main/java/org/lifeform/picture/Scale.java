package org.lifeform.picture;

import java.math.BigInteger;

/**
 * How large cells are drawn. Along one axis, pixel 0 starts where cell 0 does, and both run on without end.
 *
 * @param cellSize the pixels along a cell's side; 1 when zoomed out
 * @param shrink when zoomed out, one pixel covers 2^shrink cells a side; otherwise 0
 */
public record Scale(int cellSize, int shrink) {
    /** Returns the first pixel of a cell. */
    public BigInteger pixel(BigInteger cell) {
        return cell.shiftRight(shrink).multiply(BigInteger.valueOf(cellSize));
    }

    /** Returns the first pixel that shows nothing of the cells before {@code cell}. Only when zoomed out does it differ from {@link #pixel}. */
    public BigInteger pixelAfter(BigInteger cell) {
        return pixel(cell.negate()).negate();
    }

    /** Returns the first cell that a pixel shows. */
    public BigInteger cell(BigInteger pixel) {
        BigInteger size = BigInteger.valueOf(cellSize);
        return pixel.subtract(pixel.mod(size)).divide(size).shiftLeft(shrink);
    }

    @Override
    public String toString() {
        if (shrink == 0) {
            return cellSize + ":1";
        }
        return shrink < 17 ? "1:" + (1 << shrink) : "1:2^" + shrink;
    }
}
