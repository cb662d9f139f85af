package org.lifeform.viewer;

import java.math.BigInteger;
import java.util.List;
import org.lifeform.Limits;
import org.lifeform.pattern.Bounds;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;

/**
 * Says which part of the board a screen shows, and at what zoom. It stays exact however far from the origin it looks.
 *
 * @param cellSizes the sizes in pixels that a cell can have, ascending from 1; each must divide {@link #PARTS}
 * @param zoom an index into {@code cellSizes}; or -n if one pixel covers 2^n cells each way
 * @param x the column at the middle of the screen, multiplied by {@link #PARTS}
 * @param y the row at the middle of the screen, multiplied by {@link #PARTS}
 */
public record Camera(List<Integer> cellSizes, int zoom, BigInteger x, BigInteger y, int width, int height) {
    private static final int PARTS = 1920;

    /** Returns a camera that looks at the origin, for a screen whose size is not known yet. */
    public static Camera of(List<Integer> cellSizes) {
        return new Camera(cellSizes, 0, BigInteger.ZERO, BigInteger.ZERO, 1, 1);
    }

    public Scale scale() {
        return zoom < 0 ? new Scale(1, -zoom) : new Scale(cellSizes.get(zoom), 0);
    }

    public View view() {
        return new View(firstPixel(x, width), firstPixel(y, height), width, height, scale());
    }

    private BigInteger firstPixel(BigInteger middle, int pixels) {
        BigInteger pixel = parts(1);
        return middle.subtract(middle.mod(pixel)).divide(pixel).subtract(BigInteger.valueOf(pixels / 2));
    }

    private BigInteger parts(int pixels) {
        Scale scale = scale();
        return BigInteger.valueOf((long) pixels * (PARTS / scale.cellSize())).shiftLeft(scale.shrink());
    }

    public Camera resized(int newWidth, int newHeight) {
        return new Camera(cellSizes, zoom, x, y, Math.max(1, newWidth), Math.max(1, newHeight));
    }

    /** Moves the view right by {@code dx} pixels and down by {@code dy}. */
    public Camera panned(int dx, int dy) {
        return at(x.add(parts(dx)), y.add(parts(dy)));
    }

    /** Zooms in by some steps, or out if the number is negative, keeping the middle of the screen in place. */
    public Camera zoomed(int steps) {
        int level = Math.max(-Limits.TREE_LEVELS, Math.min(cellSizes.size() - 1, zoom + steps));
        return new Camera(cellSizes, level, x, y, width, height);
    }

    /** Zooms so that the cell under the pixel at (column, row) stays there. */
    public Camera zoomedAbout(int steps, int column, int row) {
        int dx = column - width / 2;
        int dy = row - height / 2;
        return panned(dx, dy).zoomed(steps).panned(-dx, -dy);
    }

    /** Centres on a rectangle of cells, and zooms in as far as it fits, up to {@code largestCell} pixels to a cell. */
    public Camera fitted(Bounds cells, int largestCell) {
        int closest =
                (int) cellSizes.stream().filter(size -> size <= largestCell).count() - 1;
        return at(middle(cells.x(), cells.width()), middle(cells.y(), cells.height()))
                .zoomed(closest - zoom)
                .widenedFor(cells);
    }

    Camera widenedFor(Bounds cells) {
        Camera camera = this;
        while (!camera.hasRoomFor(cells) && camera.zoom > -Limits.TREE_LEVELS) {
            camera = camera.zoomed(-1);
        }
        return camera;
    }

    boolean hasRoomFor(Bounds cells) {
        return hasRoom(cells.width(), width) && hasRoom(cells.height(), height);
    }

    private boolean hasRoom(BigInteger cells, int pixels) {
        return cells.multiply(BigInteger.valueOf(PARTS)).compareTo(parts(pixels - pixels / 40)) <= 0;
    }

    /** Moves just enough to keep the cells near the middle. Small movements, such as a ship's wobble, are ignored. */
    Camera following(Bounds cells) {
        return within(cells, 1);
    }

    /** Moves the camera just enough to keep the cells in view, and only when they near the edge of the screen. */
    Camera keepingInView(Bounds cells) {
        return within(cells, 3);
    }

    /** Moves just enough that the cells are off centre by at most {@code eighths} eighths of the unused screen. */
    private Camera within(Bounds cells, int eighths) {
        return at(
                near(x, cells.x(), cells.width(), width, eighths), near(y, cells.y(), cells.height(), height, eighths));
    }

    private Camera at(BigInteger newX, BigInteger newY) {
        return new Camera(cellSizes, zoom, newX, newY, width, height);
    }

    private BigInteger near(BigInteger now, BigInteger start, BigInteger cells, int pixels, int eighths) {
        BigInteger spare = parts(pixels).subtract(cells.multiply(BigInteger.valueOf(PARTS)));
        BigInteger slack =
                spare.max(BigInteger.ZERO).multiply(BigInteger.valueOf(eighths)).shiftRight(3);
        BigInteger target = middle(start, cells);
        return now.max(target.subtract(slack)).min(target.add(slack));
    }

    private static BigInteger middle(BigInteger start, BigInteger cells) {
        return start.shiftLeft(1).add(cells).multiply(BigInteger.valueOf(PARTS / 2));
    }
}
