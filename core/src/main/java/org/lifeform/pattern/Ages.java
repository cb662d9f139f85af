package org.lifeform.pattern;

/**
 * Works out how long cells have been alive, from a {@link Frame} of every generation. Engines do not keep ages.
 *
 * <p>The ages take one byte for each pixel, row by row. The byte is 0 if the pixel has no live cell. Otherwise it is 1 more
 * than the number of generations for which the pixel's share of live cells has stayed the same. With one cell to a pixel,
 * that is the cell's age plus 1. With many cells to a pixel, it tells busy places from settled ones.
 */
public final class Ages {
    /** Ages stop counting at this number of generations. */
    public static final int OLDEST = 10;

    private Viewport view = Viewport.of(0, 0, 0, 0);
    private byte[] densities = {};
    private byte[] ages = {};

    /** Creates a counter of ages that has not yet seen any generation. */
    public Ages() {}

    /**
     * Takes a frame of the next generation, and returns the age of each of its pixels. The frame must show the same
     * rectangle as the last one, or a larger one that contains it. The next call overwrites the array.
     */
    public byte[] next(Frame frame) {
        byte[] now = frame.densities();
        if (now.length != ages.length) {
            ages = grown(ages, frame.viewport());
            densities = grown(densities, frame.viewport());
            view = frame.viewport();
        }
        for (int i = 0; i < now.length; i++) {
            ages[i] = (byte) (now[i] == 0 ? 0 : now[i] == densities[i] ? Math.min(ages[i], OLDEST) + 1 : 1);
        }
        densities = now;
        return ages;
    }

    private byte[] grown(byte[] pixels, Viewport larger) {
        byte[] moved = new byte[larger.width() * larger.height()];
        int left = view.x().subtract(larger.x()).intValue();
        int top = view.y().subtract(larger.y()).intValue();
        for (int row = 0; row < view.height(); row++) {
            System.arraycopy(pixels, row * view.width(), moved, (top + row) * larger.width() + left, view.width());
        }
        return moved;
    }
}
