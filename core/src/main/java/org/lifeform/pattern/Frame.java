package org.lifeform.pattern;

import java.util.Objects;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Sampler;
import org.lifeform.rule.Rule;

/**
 * An immutable copy of the cells in a {@link Viewport}, which is safe to hand to another thread. With one cell to a
 * pixel it is exact. When zoomed out, a cell may be counted in the pixel next to its own.
 */
public final class Frame {
    private final Viewport viewport;
    private final byte[] states;
    private final byte[] densities;

    private Frame(Viewport viewport, byte[] states, byte[] densities) {
        this.viewport = viewport;
        this.states = states;
        this.densities = densities;
    }

    /** @hidden Makes a frame from the cells that lie in a viewport. */
    public static Frame of(PlacedCells cells, Rule rule, Viewport viewport) {
        Sampler sampler = new Sampler(rule, viewport, cells);
        cells.cells().sample(sampler);
        return new Frame(viewport, sampler.states(), sampler.densities());
    }

    /** Returns the rectangle and the scale that this frame shows. */
    public Viewport viewport() {
        return viewport;
    }

    /** Returns the state of one of the cells that a pixel covers, preferring a live state, and then any but 0. */
    public int state(int column, int row) {
        return states[index(column, row)] & 0xff;
    }

    /** Returns the share of live cells under a pixel, from 0 (none) through 1 (very few) to 255 (all). */
    public int density(int column, int row) {
        return densities[index(column, row)] & 0xff;
    }

    /** @hidden Every pixel's state, row by row. The array is the frame's own, and must not be changed. */
    public byte[] states() {
        return states;
    }

    /** @hidden Every pixel's density, row by row. The array is the frame's own, and must not be changed. */
    public byte[] densities() {
        return densities;
    }

    private int index(int column, int row) {
        return row * viewport.width() + Objects.checkIndex(column, viewport.width());
    }
}
