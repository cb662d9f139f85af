package org.lifeform.pattern;

import java.math.BigInteger;

/**
 * A rectangle of cells.
 *
 * @param x the leftmost column
 * @param y the top row
 * @param width the number of columns
 * @param height the number of rows
 */
public record Bounds(BigInteger x, BigInteger y, BigInteger width, BigInteger height) {
    /** Returns the rectangle with this top-left cell and size. */
    public static Bounds of(long x, long y, long width, long height) {
        return new Bounds(
                BigInteger.valueOf(x), BigInteger.valueOf(y), BigInteger.valueOf(width), BigInteger.valueOf(height));
    }

    /** Returns the smallest rectangle that holds both this rectangle and the other. */
    public Bounds union(Bounds other) {
        BigInteger left = x.min(other.x);
        BigInteger top = y.min(other.y);
        BigInteger right = x.add(width).max(other.x.add(other.width));
        BigInteger bottom = y.add(height).max(other.y.add(other.height));
        return new Bounds(left, top, right.subtract(left), bottom.subtract(top));
    }
}
