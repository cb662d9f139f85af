package org.lifeform.picture.paint;

import java.math.BigInteger;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Scale;

/** A rectangle of pixels, whose top-left one is ({@code left}, {@code top}) of all those that the scale lays out. */
public record View(BigInteger left, BigInteger top, int width, int height, Scale scale) {
    /** Positions far out of view are pulled in to this, which drawing code can still add and subtract. */
    private static final int FAR = 1 << 20;

    /** Returns the view, at the same scale, of a rectangle whose corner is ({@code x}, {@code y}) pixels from this one's. */
    public View part(int x, int y, int partWidth, int partHeight) {
        return new View(left.add(BigInteger.valueOf(x)), top.add(BigInteger.valueOf(y)), partWidth, partHeight, scale);
    }

    /** The cells that it shows. */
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

    /** Where a column of cells starts. */
    public int startX(BigInteger column) {
        return near(scale.pixel(column).subtract(left));
    }

    public int startY(BigInteger row) {
        return near(scale.pixel(row).subtract(top));
    }

    /** Where the columns before this one end. */
    public int endX(BigInteger column) {
        return near(scale.pixelAfter(column).subtract(left));
    }

    public int endY(BigInteger row) {
        return near(scale.pixelAfter(row).subtract(top));
    }

    /** The pixels of a board. Where it has no edge, they run on far out of view. */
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
