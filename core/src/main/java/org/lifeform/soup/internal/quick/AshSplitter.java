package org.lifeform.soup.internal.quick;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.soup.internal.Find;

/**
 * Splits the cells of a settled soup into objects. It first finds the <b>envelope</b>: every cell that is alive at some
 * time in the next few generations. If the cells in a connected part of the envelope repeat on their own in that time,
 * and never leave that part, then they also repeat with the other parts present. If that holds for every part, the soup
 * has settled for ever.
 */
final class AshSplitter {
    private static final int STRIDE = Field.STRIDE;

    /**
     * The height of the frame, a buffer 64 cells wide into which one connected group of cells is copied, with the
     * group's first cell in the middle.
     */
    private static final int FRAME_ROWS = 128;

    private final Cycles cycles;
    private final FieldStepper stepper;
    private final Field envelope = new Field();

    /**
     * A copy of the soup's field, which is stepped ahead to find every cell that will be alive in the next few
     * generations.
     */
    private final Field future = new Field();

    private final long[] frame = new long[FRAME_ROWS];
    private final long[] rows = new long[FRAME_ROWS];
    private int frameTop;
    private int frameBottom;

    /**
     * One connected group of a soup's cells, and the objects that the group forms. The list of objects is null unless
     * the group is a still life or an oscillator.
     */
    record Part(Shape.Placed cells, @Nullable List<Find> objects) {}

    AshSplitter(Cycles cycles, FieldStepper stepper) {
        this.cycles = cycles;
        this.stepper = stepper;
    }

    /**
     * Returns the objects on a field, or null if its cells turn out not to repeat within {@code period} generations.
     */
    @Nullable
    List<Find> objects(Field field, int period) {
        // Nearly all ash has period 2 and objects whose cells touch. The first try therefore looks only two generations
        // ahead, and groups only cells that touch.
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

    /**
     * Splits a field into groups of cells that come within {@code reach} cells of each other in the next {@code window}
     * generations. Each group goes to {@code taker}, until that returns false. Tells whether every group was taken.
     */
    boolean split(Field field, int window, int reach, Predicate<Part> taker) {
        boolean wanted = trace(field, window);
        for (int stripe = envelope.firstStripe(); wanted && stripe <= envelope.lastStripe(); stripe++) {
            for (int y = envelope.top; wanted && y < envelope.bottom; y++) {
                int at = Field.index(stripe, y);
                while (wanted && envelope.words[at] != 0) {
                    int frameX = stripe * Field.WIDTH + Long.numberOfTrailingZeros(envelope.words[at]) - Long.SIZE / 2;
                    int frameY = y - FRAME_ROWS / 2;
                    gather(frameX, frameY, reach);
                    Part part = part(field, frameX, frameY, window);
                    wanted = part == null || taker.test(part);
                }
            }
        }
        return wanted;
    }

    /**
     * Finds every cell that is alive at some time in the next {@code window} generations. Returns false if the cells
     * come too near the edge of the field to be stepped.
     */
    private boolean trace(Field field, int window) {
        envelope.copy(field);
        future.copy(field);
        int done = 0;
        for (; done < window && hasRoom(future); done += STRIDE) {
            stepper.trace(future, Math.min(STRIDE, window), envelope);
        }
        return done >= window;
    }

    private static boolean hasRoom(Field field) {
        return Math.min(field.left, field.top) >= FRAME_ROWS
                && Math.max(field.right, field.bottom) <= Field.SIDE - FRAME_ROWS - 2 * STRIDE;
    }

    /**
     * Flood-fills one connected group of the envelope's cells, and moves the group into the frame buffer. The fill
     * starts in the middle of the frame, whose top-left corner is (x, y) on the field.
     */
    private void gather(int x, int y, int reach) {
        Arrays.fill(frame, frameTop, frameBottom, 0);
        frameTop = FRAME_ROWS / 2;
        frameBottom = frameTop + 1;
        frame[frameTop] = 1L << Long.SIZE / 2;
        envelope.erase(x, y + frameTop, frame[frameTop]);
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int row = Math.max(2, frameTop - reach); row < Math.min(FRAME_ROWS - 2, frameBottom + reach); row++) {
                long near = frame[row - reach] | frame[row - 1] | frame[row] | frame[row + 1] | frame[row + reach];
                near |= near << 1 | near >>> 1 | near << reach | near >>> reach;
                long found = near & envelope.read(x, y + row);
                if (found != 0) {
                    envelope.erase(x, y + row, found);
                    frame[row] |= found;
                    frameTop = Math.min(frameTop, row);
                    frameBottom = Math.max(frameBottom, row + 1);
                    grew = true;
                }
            }
        }
    }

    /**
     * Returns the group of cells that was last flood-filled, with its objects. Returns null if none of its cells is
     * alive yet, as with a spark that a nearby oscillator will throw.
     */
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
