package org.lifeform.game.internal.text;

import org.lifeform.pattern.Bounds;
import org.lifeform.rule.Rule;

/**
 * The ages of the cells in a rectangle that is seen at every generation. A cell takes a byte, row by row: 0 if it is
 * dead, else 1 more than its age, up to {@link BoardWriter#OLD}.
 */
public final class TextAges {
    private final Rule rule;
    private Bounds area = Bounds.of(0, 0, 0, 0);
    private byte[] ages = new byte[0];

    public TextAges(Rule rule) {
        this.rule = rule;
    }

    /** Takes the next generation's states, in a rectangle that holds the last one, and returns the ages there. */
    public byte[] next(Bounds grown, byte[] states) {
        if (states.length != ages.length) {
            growTo(grown, states.length);
        }
        for (int cell = 0; cell < states.length; cell++) {
            boolean alive = states[cell] != 0 && rule.isAlive(states[cell] & 0xff);
            ages[cell] = alive ? (byte) Math.min(ages[cell] + 1, BoardWriter.OLD + 1) : 0;
        }
        return ages;
    }

    private void growTo(Bounds grown, int cells) {
        byte[] moved = new byte[cells];
        int width = area.width().intValue();
        int left = area.x().subtract(grown.x()).intValue();
        int top = area.y().subtract(grown.y()).intValue();
        for (int row = 0; row < area.height().intValue(); row++) {
            System.arraycopy(
                    ages, row * width, moved, (top + row) * grown.width().intValue() + left, width);
        }
        area = grown;
        ages = moved;
    }
}
