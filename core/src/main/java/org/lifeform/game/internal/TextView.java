package org.lifeform.game.internal;

import java.io.BufferedOutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.engine.Universe;
import org.lifeform.game.Symbols;
import org.lifeform.game.TextStyle;
import org.lifeform.pattern.Ages;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Rule;

/** Prints a rectangle of a universe, generation after generation. */
public final class TextView {
    /** How many cells of a large board are read at a time. A printable area of the unbounded plane takes one read. */
    private static final int CELLS_PER_READ = Limits.TEXT_SIDE * Limits.TEXT_SIDE;

    /** The longest time that printed text may stay in the buffer before the user sees it. */
    private static final long FLUSH_NANOS = 100_000_000;

    /** The most bytes that a symbol takes in UTF-8. */
    private static final int WIDEST_SYMBOL = 4;

    private final PrintStream out;
    private final TextStyle style;
    private final boolean framed;

    /** Each state's symbol in UTF-8. */
    private final byte[][] symbols;

    private final Map<Integer, Ages> agesByPart = new HashMap<>();
    private long flushed = System.nanoTime() - FLUSH_NANOS;
    private boolean begun;

    /** Whether an unchanged row's text can be reused, as it can if every symbol is one byte and no ages are shown. */
    private final boolean rowsCanBeReused;

    /** The cells that were printed last. Reusing the text of unchanged rows nearly halves a long game's time. */
    private @Nullable Frame lastRows;

    private byte[] text = {};

    public TextView(PrintStream destination, TextStyle style, Rule rule, Symbols symbols) {
        this.out = new PrintStream(new BufferedOutputStream(destination, 1 << 16), false, StandardCharsets.UTF_8);
        this.style = style;
        this.framed = style != TextStyle.TYPES;
        this.symbols = new byte[rule.stateCount()][];
        Arrays.setAll(
                this.symbols,
                state -> Character.toString(symbols.codePoint(state)).getBytes(StandardCharsets.UTF_8));
        this.rowsCanBeReused = style != TextStyle.AGE && Stream.of(this.symbols).allMatch(symbol -> symbol.length == 1);
    }

    /** Prints the current generation. From one call to the next, the area may grow but not shrink. */
    public void show(Universe universe, Bounds area) {
        checkSize(universe, area);
        int width = area.width().intValue();
        int height = area.height().intValue();
        String edge = framed ? "*" + "-".repeat(width) + "*\n" : "";
        String gap = framed ? "\n\n" : "\n";
        print((begun ? gap : "")
                + (framed
                        ? edge
                        : "Generation = " + universe.generation() + ", Population = " + universe.population() + "\n"));
        begun = true;
        int partRows = Math.max(1, CELLS_PER_READ / Math.max(1, width));
        for (int part = 0; part * partRows < height; part++) {
            BigInteger top = area.y().add(BigInteger.valueOf((long) part * partRows));
            Frame rows =
                    universe.read(new Viewport(area.x(), top, width, Math.min(partRows, height - part * partRows), 0));
            printRows(
                    rows,
                    style == TextStyle.AGE
                            ? agesByPart
                                    .computeIfAbsent(part, unused -> new Ages())
                                    .next(rows)
                            : null);
        }
        print(edge);
        if (System.nanoTime() - flushed >= FLUSH_NANOS) {
            flush();
        }
    }

    private void printRows(Frame rows, byte @Nullable [] ages) {
        int width = rows.viewport().width();
        byte[] states = rows.states();
        boolean sameSize = lastRows != null
                && lastRows.viewport().width() == width
                && lastRows.states().length == states.length
                && width > 0;
        byte[] before = lastRows != null && sameSize && rowsCanBeReused ? lastRows.states() : null;
        text = sameSize ? text : new byte[rows.viewport().height() * (width * WIDEST_SYMBOL + 3)];
        int length = 0;
        for (int row = 0; row < rows.viewport().height(); row++) {
            int first = row * width;
            boolean unchanged =
                    before != null && Arrays.equals(states, first, first + width, before, first, first + width);
            length = putFrameSide(length);
            length = putFrameSide(unchanged ? length + width : putCells(states, ages, first, width, length));
            text[length++] = '\n';
        }
        out.write(text, 0, length);
        lastRows = rows;
    }

    /** Writes a row's symbols into the text buffer at index {@code start}, and returns the index after them. */
    private int putCells(byte[] states, byte @Nullable [] ages, int first, int width, int start) {
        int end = start;
        for (int cell = first; cell < first + width; cell++) {
            if (ages != null && ages[cell] > 0 && ages[cell] <= Ages.OLDEST) {
                text[end++] = (byte) ('0' + ages[cell] - 1);
            } else {
                for (byte part : symbols[states[cell] & 0xff]) {
                    text[end++] = part;
                }
            }
        }
        return end;
    }

    private int putFrameSide(int index) {
        if (framed) {
            text[index++] = '|';
        }
        return index;
    }

    private void print(String line) {
        out.writeBytes(line.getBytes(StandardCharsets.UTF_8));
    }

    /** Prints "Finished" after the last generation, in the styles of life1 and life2. */
    public void finish() {
        print(framed ? "\nFinished\n" : "");
    }

    public void flush() {
        out.flush();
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
