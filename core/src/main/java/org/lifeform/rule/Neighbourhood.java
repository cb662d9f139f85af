package org.lifeform.rule;

import java.util.Locale;
import org.lifeform.LifeException;
import org.lifeform.Limits;

/**
 * The cells that count as a cell's neighbours. A cell is never its own neighbour.
 *
 * @param shape which of the cells within the range are neighbours
 * @param range how many cells out it reaches
 */
public record Neighbourhood(Shape shape, int range) {
    /** The usual neighbourhood: the 8 cells that touch a cell. */
    public static final Neighbourhood ADJACENT = new Neighbourhood(Shape.SQUARE, 1);

    /** Which offsets within the range belong to a neighbourhood. */
    public enum Shape {
        /** All the cells of the square within the range, which is the Moore neighbourhood. */
        SQUARE,
        /** The cells whose offset has |dx| + |dy| at most the range, which is the von Neumann neighbourhood. */
        DIAMOND,
        /** A disc: the cells whose offset has dx² + dy² at most range² + range. */
        CIRCLE,
        /** A disc: the cells whose offset has dx² + dy² at most range². */
        EUCLIDEAN,
        /** The cells in the same row or the same column as the centre cell. */
        CROSS,
        /** The cells on the two diagonals through the centre cell. */
        SALTIRE,
        /** The cells in the same row, column or diagonal as the centre cell. */
        STAR,
        /** The square without its north-east and south-west corners, which imitates a grid of hexagons. */
        HEXAGONAL,
        /** The two rows and the two columns next to the centre cell, which make the shape of a # sign. */
        HASH,
        /** The cells that would have the opposite colour to the centre cell on a checkerboard. */
        CHECKERBOARD,
        /** The cells that would have the same colour as the centre cell on a checkerboard. */
        ALIGNED,
        /** The centre cell's row and column, and its diagonal from north-west to south-east. */
        ASTERISK,
        /** The three lines of cells that run north, west and south-east from the centre cell. */
        TRIPOD;

        /** @hidden Tells whether an offset within the range, other than (0, 0), belongs to the shape. */
        public boolean holds(int dx, int dy, int range) {
            boolean onAxis = dx == 0 || dy == 0;
            boolean onDiagonal = Math.abs(dx) == Math.abs(dy);
            return switch (this) {
                case SQUARE -> true;
                case DIAMOND -> Math.abs(dx) + Math.abs(dy) <= range;
                case CIRCLE -> dx * dx + dy * dy <= range * range + range;
                case EUCLIDEAN -> dx * dx + dy * dy <= range * range;
                case CROSS -> onAxis;
                case SALTIRE -> onDiagonal;
                case STAR -> onAxis || onDiagonal;
                case HEXAGONAL -> Math.abs(dx - dy) <= range;
                case HASH -> Math.abs(dx) == 1 || Math.abs(dy) == 1;
                case CHECKERBOARD -> (dx + dy) % 2 != 0;
                case ALIGNED -> (dx + dy) % 2 == 0;
                case ASTERISK -> onAxis || dx == dy;
                case TRIPOD -> onAxis ? dx + dy < 0 : dx == dy && dx > 0;
            };
        }
    }

    /** Refuses a range that is not from 1 to 10. */
    public Neighbourhood {
        if (range < 1 || range > Limits.RANGE) {
            throw new LifeException("range " + range + " is not supported: the range limit is 1 to " + Limits.RANGE);
        }
    }

    /** Returns the neighbourhood of a shape that reaches 1 to 10 cells out. */
    public static Neighbourhood of(Shape shape, int range) {
        return new Neighbourhood(shape, range);
    }

    /** Returns the number of neighbours. */
    public int size() {
        int count = 0;
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                count += contains(dx, dy) ? 1 : 0;
            }
        }
        return count;
    }

    /** Tells whether the cell {@code dx} to the right and {@code dy} down is a neighbour. */
    public boolean contains(int dx, int dy) {
        return (dx != 0 || dy != 0) && Math.max(Math.abs(dx), Math.abs(dy)) <= range && shape.holds(dx, dy, range);
    }

    @Override
    public String toString() {
        return shape.name().toLowerCase(Locale.ROOT) + " of range " + range;
    }
}
