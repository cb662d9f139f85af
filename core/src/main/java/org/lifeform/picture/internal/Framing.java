package org.lifeform.picture.internal;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.internal.Memory;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;
import org.lifeform.text.Figures;

/** Chooses what a picture shows, and at which scale. */
public final class Framing {
    public static final int EDGE_WIDTH = 2;

    /** This many empty cells are shown round a pattern on the plane. */
    public static final int MARGIN = 2;

    private static final int USUAL_SIDE = 800;
    private static final int LARGEST_USUAL_SIDE = 2048;
    private static final int LARGEST_USUAL_CELL = 24;

    /** The memory that one pixel needs, counting the image, the previous image, the cells read and the encoder's copies. */
    private static final int BYTES_PER_PIXEL = 12;

    private Framing() {}

    /** Returns a view of a whole board and the line along its edge. */
    public static View ofBoard(Board board, @Nullable Scale scale) {
        return of(Bounds.of(0, 0, board.width(), board.height()), scale, EDGE_WIDTH);
    }

    /** Returns a view of some cells on the plane, with a margin round them. */
    public static View around(Optional<Bounds> cells, @Nullable Scale scale) {
        Bounds bounds = cells.orElse(Bounds.of(0, 0, 1, 1));
        Scale chosen = scale != null ? scale : usualScale(bounds);
        return of(bounds, chosen, MARGIN * chosen.cellSize());
    }

    /** Returns a view of a rectangle of cells with a margin in pixels, or refuses if the picture would be too large. */
    public static View of(Bounds bounds, @Nullable Scale asked, int margin) {
        Scale scale = asked != null ? asked : usualScale(bounds);
        BigInteger gap = BigInteger.valueOf(margin);
        BigInteger left = scale.pixel(bounds.x()).subtract(gap);
        BigInteger top = scale.pixel(bounds.y()).subtract(gap);
        BigInteger width =
                scale.pixelAfter(bounds.x().add(bounds.width())).add(gap).subtract(left);
        BigInteger height =
                scale.pixelAfter(bounds.y().add(bounds.height())).add(gap).subtract(top);
        String picture = "a picture of " + width + " by " + height + " pixels ";
        String advice = "; choose a smaller --scale or --view";
        if (width.max(height).compareTo(BigInteger.valueOf(Limits.PICTURE_SIDE)) > 0
                || width.longValue() * height.longValue() > Limits.FRAME_PIXELS) {
            throw new LifeException(picture + "is past the picture size limit of " + Limits.PICTURE_SIDE
                            + " pixels a side and " + Limits.FRAME_PIXELS + " in all")
                    .advising(advice);
        }
        if (width.longValue() * height.longValue() * BYTES_PER_PIXEL > Memory.heap() / 2) {
            throw new LifeException(picture + "needs more than the memory limit of " + Figures.bytes(Memory.heap() / 2)
                            + ", half of Java's heap")
                    .advising(advice);
        }
        return new View(left, top, width.intValue(), height.intValue(), scale);
    }

    private static Scale usualScale(Bounds bounds) {
        BigInteger side = bounds.width().max(bounds.height());
        if (side.compareTo(BigInteger.valueOf(LARGEST_USUAL_SIDE)) <= 0) {
            return new Scale(Math.max(1, Math.min(LARGEST_USUAL_CELL, USUAL_SIDE / side.intValue())), 0);
        }
        BigInteger excess = side.subtract(BigInteger.ONE).divide(BigInteger.valueOf(LARGEST_USUAL_SIDE));
        return new Scale(1, excess.bitLength());
    }
}
