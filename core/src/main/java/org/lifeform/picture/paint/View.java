package org.lifeform.picture.paint;

import java.math.BigInteger;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Scale;

/** The rectangle of pixels that a picture shows. {@code left} and {@code top} are in pixels from the corner of cell (0, 0). */
public record View(BigInteger left, BigInteger top, int width, int height, Scale scale) {
    /** Pixel positions far out of view are clamped to this, so that drawing code can add and subtract them without overflow. */
    private static final int FAR = 1 << 20;

    /** Returns the view, at the same scale, of a rectangle whose corner is ({@code x}, {@code y}) pixels from this one's. */
    public View part(int x, int y, int partWidth, int partHeight) {
        return new View(left.add(BigInteger.valueOf(x)), top.add(BigInteger.valueOf(y)), partWidth, partHeight, scale);
    }

    /** Returns the rectangle of cells that this view shows. */
    public Viewport viewport() {
        return new Viewport(cellX(0), cellY(0), span(left, width), span(top, height), scale.shrink());
    }

    private int span(BigInteger start, int pixels) {
        int size = scale.cellSize();
        return (start.mod(BigInteger.valueOf(size)).intValue() + pixels + size - 1) / size;
    }

    public BigInteger cellX(int x) {
        return scale.cell(left.add(BigInteger.valueOf(x)));
    }

    public BigInteger cellY(int y) {
        return scale.cell(top.add(BigInteger.valueOf(y)));
    }

    /** Returns the x coordinate within the view at which a column of cells starts. */
    public int startX(BigInteger column) {
        return near(scale.pixel(column).subtract(left));
    }

    public int startY(BigInteger row) {
        return near(scale.pixel(row).subtract(top));
    }

    /** Returns the x coordinate within the view at which the columns before {@code column} end. */
    public int endX(BigInteger column) {
        return near(scale.pixelAfter(column).subtract(left));
    }

    public int endY(BigInteger row) {
        return near(scale.pixelAfter(row).subtract(top));
    }

    /** Returns the pixels that a board covers. On a side where it has no edge, they run on far out of view. */
    public PixelBox of(Board board) {
        int fromX = board.width() == 0 ? -FAR : startX(BigInteger.ZERO);
        int fromY = board.height() == 0 ? -FAR : startY(BigInteger.ZERO);
        int toX = board.width() == 0 ? FAR : endX(BigInteger.valueOf(board.width()));
        int toY = board.height() == 0 ? FAR : endY(BigInteger.valueOf(board.height()));
        return new PixelBox(fromX, fromY, toX, toY);
    }

    private static int near(BigInteger pixel) {
        return pixel.bitLength() <= 20 ? pixel.intValue() : pixel.signum() * FAR;
    }
}
