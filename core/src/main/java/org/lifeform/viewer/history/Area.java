package org.lifeform.viewer.history;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.pattern.Bounds;

/** A rectangle of cells, such as the selection, that is near enough to the origin to be edited. */
public record Area(long x, long y, long width, long height) {
    private static final int COORDINATE_BITS = 60;

    /** Returns the rectangle that has two given cells at opposite corners. */
    public static Area between(long x1, long y1, long x2, long y2) {
        return new Area(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x1 - x2) + 1, Math.abs(y1 - y2) + 1);
    }

    public static Area of(Bounds bounds) {
        long left = coordinate(bounds.x());
        return new Area(left, coordinate(bounds.y()), coordinate(bounds.width()), coordinate(bounds.height()));
    }

    /** Returns a column or row number as a long, or throws an exception if it is too far from the origin to edit. */
    public static long coordinate(BigInteger number) {
        if (number.bitLength() > COORDINATE_BITS) {
            throw new LifeException(
                    "only cells within 2^" + COORDINATE_BITS + " of the origin can be picked or edited");
        }
        return number.longValue();
    }

    /** Returns the area of one cell. A cell too far out to edit is replaced by another such cell that fits a long. */
    public static Area nearest(BigInteger x, BigInteger y) {
        return new Area(pulledIn(x), pulledIn(y), 1, 1);
    }

    private static long pulledIn(BigInteger number) {
        return number.bitLength() <= COORDINATE_BITS
                ? number.longValue()
                : number.signum() * (3L << COORDINATE_BITS - 1);
    }

    public boolean contains(Area cell) {
        return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
    }

    /** Tells whether the top-left cell is near enough to the origin to be edited. */
    public boolean isWithinReach() {
        return Math.max(Math.abs(x), Math.abs(y)) <= 1L << COORDINATE_BITS;
    }

    public Area moved(long dx, long dy) {
        return new Area(x + dx, y + dy, width, height);
    }

    public Bounds bounds() {
        return Bounds.of(x, y, width, height);
    }
}
