package org.lifeform.picture.paint;

import java.math.BigInteger;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Scale;

/**
 * Maps each column of pixels on the screen to a column in a copy of the cells (a frame), or each row to a row. The copy
 * may have been made for an earlier view, so a window can pan and zoom at once and fill in the detail later.
 */
public final class Axis {
    /** Marks a pixel that is on the board, but outside the rectangle of cells that has been read. */
    public static final int UNKNOWN = -1;

    /** Marks a pixel that is beyond the board's edge. */
    public static final int OUTSIDE = -2;

    private static final BigInteger MAJOR_LINE_EVERY = BigInteger.TEN;

    private final int[] indices;
    private final byte[] lines;

    private Axis(BigInteger start, int pixels, Scale scale, BigInteger first, int count, int shrink, int boardSide) {
        indices = new int[pixels];
        lines = new byte[pixels];
        BigInteger origin = first.shiftRight(shrink);
        int size = scale.cellSize();
        for (int pixel = -start.mod(BigInteger.valueOf(size)).intValue(); pixel < pixels; pixel += size) {
            BigInteger cell = scale.cell(start.add(BigInteger.valueOf(pixel)));
            BigInteger offset = cell.shiftRight(shrink).subtract(origin);
            int index = offset.signum() >= 0 && offset.compareTo(BigInteger.valueOf(count)) < 0
                    ? offset.intValue()
                    : UNKNOWN;
            if (boardSide > 0 && (cell.signum() < 0 || cell.compareTo(BigInteger.valueOf(boardSide)) >= 0)) {
                index = OUTSIDE;
            }
            for (int i = Math.max(0, pixel); i < Math.min(pixels, pixel + size); i++) {
                indices[i] = index;
            }
            if (pixel >= 0 && size > 1) {
                lines[pixel] = (byte) (cell.mod(MAJOR_LINE_EVERY).signum() == 0 ? 2 : 1);
            }
        }
    }

    public static Axis columns(View view, VisibleCells visible) {
        Viewport read = visible.frame().viewport();
        int side = visible.board().width();
        return new Axis(view.left(), view.width(), view.scale(), read.x(), read.width(), read.shrink(), side);
    }

    public static Axis rows(View view, VisibleCells visible) {
        Viewport read = visible.frame().viewport();
        int side = visible.board().height();
        return new Axis(view.top(), view.height(), view.scale(), read.y(), read.height(), read.shrink(), side);
    }

    /** Returns the frame's column or row that a pixel shows, or {@link #UNKNOWN} or {@link #OUTSIDE}. */
    public int index(int pixel) {
        return indices[pixel];
    }

    /** Returns the weight of the grid line at a pixel: 2 at the start of every tenth cell, 1 at that of any other, and otherwise 0. */
    public int line(int pixel) {
        return lines[pixel];
    }
}
