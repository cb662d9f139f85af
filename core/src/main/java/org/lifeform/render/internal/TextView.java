package org.lifeform.render.internal;

import java.io.PrintStream;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.internal.Limits;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Rule;

/** Prints a rectangle of a universe, generation after generation. */
public final class TextView {
    private final TextStyle style;
    private final BoardWriter writer;
    private final @Nullable Ages ages;

    public TextView(PrintStream out, TextStyle style, Rule rule, Symbols symbols) {
        this.style = style;
        this.writer = new BoardWriter(out, style, rule, symbols);
        this.ages = style == TextStyle.AGE ? new Ages(rule) : null;
    }

    /** Prints the current generation. From one call to the next, the area may grow but not shrink. */
    public void show(Universe universe, Bounds area) {
        checkSize(universe, area);
        int width = area.width().intValue();
        int height = area.height().intValue();
        byte[] states = universe.read(new Viewport(area.x(), area.y(), width, height, 0))
                .states();
        writer.begin(universe.generation(), style == TextStyle.TYPES ? universe.population() : BigInteger.ZERO, width);
        writer.rows(states, ages == null ? null : ages.next(area, states), height);
        writer.end();
    }

    public void finish() {
        writer.finish();
    }

    public void flush() {
        writer.flush();
    }

    private static void checkSize(Universe universe, Bounds area) {
        BigInteger side = area.width().max(area.height());
        if (!universe.board().isBounded() && side.compareTo(BigInteger.valueOf(Limits.TEXT_SIDE)) > 0) {
            throw tooLarge(universe, area, Limits.TEXT_SIDE + " cells a side on the unbounded plane");
        }
        if (side.bitLength() >= Integer.SIZE
                || area.width().longValue() * area.height().longValue() > Limits.FRAME_PIXELS) {
            throw tooLarge(universe, area, Limits.FRAME_PIXELS + " cells");
        }
    }

    private static LifeException tooLarge(Universe universe, Bounds area, String limit) {
        return new LifeException("generation " + universe.generation() + " would be " + area.width() + " by "
                + area.height() + " cells, too large to read as text: the limit is " + limit
                + ". Choose a part with --view " + area.x() + "," + area.y()
                + ",78x40, or watch it with --ui terminal or --ui graphic.");
    }
}
