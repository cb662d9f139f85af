package org.lifeform.pattern.internal;

import java.math.BigInteger;
import org.lifeform.LifeException;

/**
 * A rectangle from (left, top) up to but not including (right, bottom), counted from the origin of some {@link Cells}.
 */
public record Region(long left, long top, long right, long bottom) {
    /** The furthest that a block of cells may lie from the origin, so that adding two coordinates cannot overflow. */
    public static final long REACH = 1L << 61;

    public static final Region ALL = new Region(-REACH, -REACH, REACH, REACH);

    /** Returns the part of a rectangle that lies within {@link #REACH} of the origin. */
    public static Region clipped(BigInteger x, BigInteger y, BigInteger width, BigInteger height) {
        return new Region(clip(x), clip(y), clip(x.add(width)), clip(y.add(height)));
    }

    private static long clip(BigInteger coordinate) {
        return coordinate.bitLength() <= 61 ? coordinate.longValue() : coordinate.signum() * REACH;
    }

    /** Returns a coordinate relative to another origin, or throws if the distance is more than {@link #REACH}. */
    public static long relative(long coordinate, BigInteger origin) {
        BigInteger relative = BigInteger.valueOf(coordinate).subtract(origin);
        if (relative.bitLength() > 61) {
            throw outOfReach();
        }
        return relative.longValue();
    }

    public static void checkReach(long x, long y) {
        if (!ALL.contains(x, y)) {
            throw outOfReach();
        }
    }

    /** Returns the error for cells that are so far apart that only a quadtree can hold them. */
    public static LifeException outOfReach() {
        return new LifeException("the cells lie more than 2^61 apart, the distance limit for all but the hash engine"
                + " and macrocell files");
    }

    public boolean contains(long x, long y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    /** Tells whether this region overlaps the square whose top-left cell is (x, y). */
    public boolean meets(long x, long y, long side) {
        return x < right && x + side > left && y < bottom && y + side > top;
    }

    /** Returns the part of this region that lies on a board of the given size. */
    public Region within(long width, long height) {
        return new Region(Math.max(left, 0), Math.max(top, 0), Math.min(right, width), Math.min(bottom, height));
    }

    /** Returns the rectangle with a border of {@code margin} cells added on every side. */
    public Region widened(long margin) {
        return new Region(left - margin, top - margin, right + margin, bottom + margin);
    }

    /** Receives the part of a rectangle that lies in one square of a grid, with the square's column and row. */
    public interface SquareVisitor {
        void visit(long column, long row, Region part);
    }

    /** Cuts this rectangle along a grid of squares that starts at (0, 0), and visits each of the pieces. */
    public void forEachSquare(int side, SquareVisitor visitor) {
        for (long row = Math.floorDiv(top, side); row * side < bottom; row++) {
            for (long column = Math.floorDiv(left, side); column * side < right; column++) {
                visitor.visit(
                        column,
                        row,
                        new Region(
                                Math.max(left, column * side), Math.max(top, row * side),
                                Math.min(right, (column + 1) * side), Math.min(bottom, (row + 1) * side)));
            }
        }
    }

    public Region union(Region other) {
        return new Region(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public double area() {
        return (double) (right - left) * (double) (bottom - top);
    }
}
