package org.lifeform.picture;

import java.math.BigInteger;

/**
 * How large cells are drawn. Pixels are numbered so that pixel 0 is the first pixel of cell 0, across or down.
 *
 * @param cellSize the width of a cell in pixels; 1 when zoomed out
 * @param shrink when zoomed out, one pixel is 2^shrink cells wide; otherwise 0
 */
public record Scale(int cellSize, int shrink) {
    /** Returns the first pixel of a cell. */
    public BigInteger pixel(BigInteger cell) {
        return cell.shiftRight(shrink).multiply(BigInteger.valueOf(cellSize));
    }

    /** Returns a cell's first pixel as {@link #pixel} does, but rounds up if the cell starts inside a pixel. */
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
