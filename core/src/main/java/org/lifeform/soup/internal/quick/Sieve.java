package org.lifeform.soup.internal.quick;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.soup.internal.Find;

/**
 * Takes a field apart. Its envelope is every cell that lives during a window of generations. If the cells in a connected
 * part of that repeat on their own within the window, and never leave the part, they do the same among the others. If
 * that holds for all the parts, the field has settled into them for ever.
 */
final class Sieve {
    private static final int LANES = Panels.LANES;
    private static final int STRIDE = Panels.STRIDE;
    private static final int CORE_WIDTH = Long.bitCount(Panels.CORE);

    /** A part is gathered in a frame of 64 by 128 cells, with its first cell in the middle. */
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

    /** The cells in one part of the envelope, and the objects that they are, unless they are restless. */
    record Part(Shape.Placed cells, @Nullable List<Find> objects) {}

    Sieve(Cycles cycles, Panels panels, Deque<long[]> spareSlices) {
        this.cycles = cycles;
        this.panels = panels;
        this.envelope = new Field(spareSlices);
        this.between = new Field[] {new Field(spareSlices), new Field(spareSlices)};
    }

    /** The objects of a field, if it repeats in {@code period} generations. */
    @Nullable
    List<Find> objects(Field field, int period) {
        // Nearly all ash has period 2, and is made of objects that each hang together.
        for (int window : period == STRIDE ? new int[] {2, STRIDE} : new int[] {period}) {
            for (int reach = 1; reach <= 2; reach++) {
                List<Find> finds = new ArrayList<>();
                if (sift(field, window, reach, part -> {
                    if (part.objects != null) {
                        for (Find find : part.objects) {
                            finds.add(find);
                        }
                    }
                    return part.objects != null;
                })) {
                    return finds;
                }
            }
        }
        return null;
    }

    /** Hands over parts, whose cells lie up to {@code reach} apart, while they are wanted. Tells whether all were. */
    boolean sift(Field field, int window, int reach, Predicate<Part> taker) {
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

    /** Makes the envelope, unless it would leave the field. */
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

    /** Moves the part that has the frame's middle cell from the envelope to the frame, as far as it fits. */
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

    /** Null if the frame has none of the field's cells: it is then a spark of some part that is restless alone. */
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
        for (int row = 0; inside && row < phase.shape().rows.length; row++) {
            inside = (phase.shape().rows[row] << x & ~frame[y + row]) == 0;
        }
        return inside;
    }
}
