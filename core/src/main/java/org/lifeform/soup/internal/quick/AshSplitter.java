package org.lifeform.soup.internal.quick;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.soup.internal.Find;

/**
 * Splits a field into objects. The envelope is every cell that is alive at some time in the next few generations. If the
 * cells in a connected part of the envelope repeat on their own in that time, and never leave the part, then they do the
 * same among the other parts. If that holds for all the parts, the field has settled for ever.
 */
final class AshSplitter {
    private static final int LANES = Panels.LANES;
    private static final int STRIDE = Panels.STRIDE;
    private static final int CORE_WIDTH = Long.bitCount(Panels.CORE);

    /** Each part is copied into a buffer, the frame, of 64 columns and this many rows, with its first cell in the middle. */
    private static final int FRAME_ROWS = 128;

    private final Cycles cycles;
    private final Panels panels;
    private final Field envelope;
    private final Field[] between;
    private final int[] stripX = new int[LANES];
    private final int[] stripY = new int[LANES];
    private final int[] stripRows = new int[LANES];
    private final long[] used = new long[Long.SIZE * LANES];
    private final long[] frame = new long[FRAME_ROWS];
    private final long[] rows = new long[FRAME_ROWS];
    private int frameTop;
    private int frameBottom;

    /** The cells in one part of the envelope, and the objects that they form. The objects are null if the cells do not repeat in place. */
    record Part(Shape.Placed cells, @Nullable List<Find> objects) {}

    AshSplitter(Cycles cycles, Panels panels, Deque<long[]> spareSlices) {
        this.cycles = cycles;
        this.panels = panels;
        this.envelope = new Field(spareSlices);
        this.between = new Field[] {new Field(spareSlices), new Field(spareSlices)};
    }

    /** Returns the objects of a field, or null if it does not repeat in {@code period} generations after all. */
    @Nullable
    List<Find> objects(Field field, int period) {
        // Nearly all ash has period 2 and connected objects, so the shortest window and the least reach are tried
        // first.
        for (int window : period == STRIDE ? new int[] {2, STRIDE} : new int[] {period}) {
            for (int reach = 1; reach <= 2; reach++) {
                List<Find> finds = new ArrayList<>();
                if (split(field, window, reach, part -> {
                    if (part.objects != null) {
                        finds.addAll(part.objects);
                    }
                    return part.objects != null;
                })) {
                    return finds;
                }
            }
        }
        return null;
    }

    /** Gives {@code taker} each part until it returns false, and tells whether it took them all. Cells up to {@code reach} apart are connected. */
    boolean split(Field field, int window, int reach, Predicate<Part> taker) {
        boolean wanted = trace(field, window);
        for (int x = envelope.left & -Long.SIZE; wanted && x < envelope.right; x += Long.SIZE) {
            long[] slice = envelope.slice(x);
            for (int y = envelope.top(x), end = envelope.bottom(x); wanted && y < end; y++) {
                while (wanted && slice[y] != 0) {
                    int frameX = x + Long.numberOfTrailingZeros(slice[y]) - Long.SIZE / 2;
                    int frameY = y - FRAME_ROWS / 2;
                    gather(frameX, frameY, reach);
                    Part part = part(field, frameX, frameY, window);
                    wanted = part == null || taker.test(part);
                    Arrays.fill(frame, frameTop, frameBottom, 0);
                }
            }
        }
        envelope.clear();
        return wanted;
    }

    /** Makes the envelope of {@code window} generations. Returns false if it comes too near the edge of the field. */
    private boolean trace(Field field, int window) {
        Field from = field;
        int done = 0;
        for (; done < window && hasRoom(from); done += STRIDE) {
            Field to = between[done / STRIDE % 2];
            to.clear();
            trace(from, Math.min(STRIDE, window), done + STRIDE < window ? to : null);
            from = to;
        }
        return done >= window;
    }

    private static boolean hasRoom(Field field) {
        return Math.min(field.left, field.top) >= FRAME_ROWS
                && Math.max(field.right, field.bottom) <= Field.SIDE - FRAME_ROWS - 2 * STRIDE;
    }

    private void trace(Field from, int generations, @Nullable Field to) {
        int strips = 0;
        for (int x = from.left - generations - STRIDE; x + STRIDE < from.right + generations; x += CORE_WIDTH) {
            int top = Math.min(from.top(x), from.top(x + Long.SIZE - 1)) - generations;
            int bottom = Math.max(from.bottom(x), from.bottom(x + Long.SIZE - 1)) + generations;
            for (int y = top; y < bottom; y += Long.SIZE) {
                stripX[strips] = x;
                stripY[strips] = y;
                stripRows[strips] = Math.min(Long.SIZE, bottom - y);
                if (from.isEmpty(x, y - generations, x + Long.SIZE, y + stripRows[strips] + generations)) {
                    continue;
                }
                panels.load(strips, from, x, y, stripRows[strips], generations);
                if (++strips == LANES) {
                    tracePanel(strips, generations, to);
                    strips = 0;
                }
            }
        }
        if (strips > 0) {
            tracePanel(strips, generations, to);
        }
    }

    private void tracePanel(int strips, int generations, @Nullable Field to) {
        int height = 0;
        for (int strip = 0; strip < strips; strip++) {
            height = Math.max(height, stripRows[strip]);
        }
        long[] words = panels.words;
        int start = Panels.start(0);
        System.arraycopy(words, start, used, 0, height * LANES);
        for (int generation = 0; generation < generations; generation++) {
            panels.step(0, strips, height, generations - 1 - generation, generation);
            for (int i = 0; i < height * LANES; i++) {
                used[i] |= words[start + i];
            }
        }
        for (int strip = 0; strip < strips; strip++) {
            copy(strip, used, 0, envelope);
            if (to != null) {
                copy(strip, words, start, to);
            }
        }
    }

    private void copy(int strip, long[] words, int start, Field to) {
        int x = stripX[strip];
        int y = stripY[strip];
        long[] leftSlice = to.ownSlice(x);
        long[] rightSlice = to.ownSlice(x + Long.SIZE);
        long first = -1L << x;
        long columns = 0;
        long filled = 0;
        int count = stripRows[strip];
        for (int row = 0; row < count; row++) {
            long word = words[start + row * LANES + strip] & Panels.CORE;
            long turned = Long.rotateLeft(word, x);
            leftSlice[y + row] |= turned & first;
            rightSlice[y + row] |= turned & ~first;
            columns |= word;
            filled = filled >>> 1 | -word & Long.MIN_VALUE;
        }
        if (columns != 0) {
            to.cover(
                    x + Long.numberOfTrailingZeros(columns),
                    y + Long.numberOfTrailingZeros(filled >>> -count),
                    x + Long.SIZE - Long.numberOfLeadingZeros(columns),
                    y + count - Long.numberOfLeadingZeros(filled));
        }
    }

    /** Flood-fills the envelope from the middle of the frame, whose corner is (x, y), and moves the cells it reaches into the frame. */
    private void gather(int x, int y, int reach) {
        frameTop = FRAME_ROWS / 2;
        frameBottom = frameTop + 1;
        frame[frameTop] = 1L << Long.SIZE / 2;
        envelope.flip(x, y + frameTop, frame[frameTop]);
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int row = Math.max(2, frameTop - reach); row < Math.min(FRAME_ROWS - 2, frameBottom + reach); row++) {
                long near = frame[row - reach] | frame[row - 1] | frame[row] | frame[row + 1] | frame[row + reach];
                near |= near << 1 | near >>> 1 | near << reach | near >>> reach;
                long found = near & envelope.read(x, y + row);
                if (found != 0) {
                    envelope.flip(x, y + row, found);
                    frame[row] |= found;
                    frameTop = Math.min(frameTop, row);
                    frameBottom = Math.max(frameBottom, row + 1);
                    grew = true;
                }
            }
        }
    }

    /** Returns the part in the frame, or null if none of its cells is alive now, as with a spark that another part throws later. */
    private @Nullable Part part(Field field, int x, int y, int window) {
        long columns = 0;
        for (int row = frameTop; row < frameBottom; row++) {
            rows[row - frameTop] = field.read(x, y + row) & frame[row];
            columns |= frame[row];
        }
        Shape.Placed cells = Shape.Placed.of(x, y + frameTop, rows, frameBottom - frameTop);
        boolean whole = (columns & ~(-1L << 4 >>> 2)) == 0 && frameTop > 3 && frameBottom < FRAME_ROWS - 3;
        if (cells == null) {
            return null;
        }
        Cycle cycle = whole ? cycles.of(cells.shape()) : Cycle.NONE;
        boolean stays = cycle.period() > 0 && window % cycle.period() == 0 && !cycle.moves();
        for (int time = 1; stays && time < cycle.period(); time++) {
            stays = isInFrame(cycle.phases().get(time), cells.x() - x, cells.y() - y);
        }
        return new Part(cells, stays ? cycle.objects() : null);
    }

    private boolean isInFrame(Shape.Placed phase, int dx, int dy) {
        int x = phase.x() + dx;
        int y = phase.y() + dy;
        boolean inside =
                x >= 0 && phase.right() + dx <= Long.SIZE && y >= frameTop && phase.bottom() + dy <= frameBottom;
        for (int row = 0; inside && row < phase.shape().rows().length; row++) {
            inside = (phase.shape().rows()[row] << x & ~frame[y + row]) == 0;
        }
        return inside;
    }
}
