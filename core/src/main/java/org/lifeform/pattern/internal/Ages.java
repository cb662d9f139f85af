package org.lifeform.pattern.internal;

import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Viewport;

/**
 * The ages in a view that is seen at every generation, since no engine keeps them. A pixel takes a byte, row by row: 0
 * with no live cell, and else 1 more than the generations for which its density has held. At a pixel per cell that is
 * the cell's age; zoomed out, it tells busy places from settled ones.
 */
public final class Ages {
    /** All ages from this one on look alike. */
    public static final int OLDEST = 10;

    private Viewport view = Viewport.of(0, 0, 0, 0);
    private byte[] densities = {};
    private byte[] ages = {};

    /** Takes the next generation, in the same view or one that has grown round it, and returns the ages there. */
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
