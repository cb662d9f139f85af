package org.lifeform.game.internal;

import java.io.PrintStream;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.Universe;
import org.lifeform.game.BoardWriter;
import org.lifeform.game.Symbols;
import org.lifeform.game.TextStyle;
import org.lifeform.pattern.Ages;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Rule;

/** Prints a rectangle of a universe, generation after generation. */
public final class TextView {
    /** A large board is read this many cells at a time. Any area of the plane that may be printed fits in one read. */
    private static final int CELLS_PER_READ = Limits.TEXT_SIDE * Limits.TEXT_SIDE;

    /** The longest time that printed text may stay in the buffer before the user sees it. */
    private static final long FLUSH_NANOS = 100_000_000;

    private final TextStyle style;
    private final BoardWriter writer;
    private final Map<Integer, Ages> agesByPart = new HashMap<>();
    private long flushed = System.nanoTime() - FLUSH_NANOS;

    public TextView(PrintStream out, TextStyle style, Rule rule, Symbols symbols) {
        this.style = style;
        this.writer = new BoardWriter(out, style, rule, symbols);
    }

    /** Prints the current generation. From one call to the next, the area may grow but not shrink. */
    public void show(Universe universe, Bounds area) {
        checkSize(universe, area);
        int width = area.width().intValue();
        int height = area.height().intValue();
        int partRows = Math.max(1, CELLS_PER_READ / Math.max(1, width));
        writer.begin(universe.generation(), style == TextStyle.TYPES ? universe.population() : BigInteger.ZERO, width);
        for (int part = 0; part * partRows < height; part++) {
            int rows = Math.min(partRows, height - part * partRows);
            BigInteger top = area.y().add(BigInteger.valueOf((long) part * partRows));
            Frame frame = universe.read(new Viewport(area.x(), top, width, rows, 0));
            byte[] ages = style == TextStyle.AGE
                    ? agesByPart.computeIfAbsent(part, unused -> new Ages()).next(frame)
                    : null;
            writer.rows(frame.states(), ages, rows);
        }
        writer.end();
        if (System.nanoTime() - flushed >= FLUSH_NANOS) {
            flush();
        }
    }

    public void finish() {
        writer.finish();
    }

    public void flush() {
        writer.flush();
        flushed = System.nanoTime();
    }

    private static void checkSize(Universe universe, Bounds area) {
        BigInteger side = area.width().max(area.height());
        if (!universe.board().isBounded() && side.compareTo(BigInteger.valueOf(Limits.TEXT_SIDE)) > 0) {
            throw tooLarge(universe, area, Limits.TEXT_SIDE + " cells a side on the unbounded plane");
        }
        if (side.compareTo(BigInteger.valueOf(Limits.FRAME_PIXELS)) > 0) {
            throw tooLarge(universe, area, Limits.FRAME_PIXELS + " cells a side");
        }
    }

    private static LifeException tooLarge(Universe universe, Bounds area, String limit) {
        return new LifeException("generation " + universe.generation() + " would be " + area.width() + " by "
                        + area.height() + " cells, too large to read as text: the limit is " + limit)
                .advising(". Choose a part with --view \"" + area.x() + "," + area.y()
                        + ",78x40\", or watch it with --ui terminal or --ui graphic.");
    }
}
