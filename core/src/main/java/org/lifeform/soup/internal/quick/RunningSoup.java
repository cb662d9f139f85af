package org.lifeform.soup.internal.quick;

import java.util.Deque;
import org.lifeform.analysis.Identifier;
import org.lifeform.soup.SoupRecipe;

/** The state of one soup while it runs. Its result does not depend on which other soups are in the same batch. */
final class RunningSoup {
    /** How a soup stands after a step. */
    enum State {
        RUNNING,
        /** The field seems to repeat in {@link #period} generations, and every ship has left. */
        REPEATING,
        /** It has reached the edge of the field. */
        SPREAD,
        /** It is changing in too many places. */
        CROWDED,
        /** It has run for too long. */
        OLD
    }

    private static final int STRIDE = Panels.STRIDE;
    private static final int MIDDLE = Field.SIDE / 2;

    /** Cells must stay this far from the edge of the field, so that reading around them never goes out of bounds. */
    private static final int MARGIN = 256;

    private static final int MOST_BOXES = 256;

    /** The generations from one check for a repeat to the next. */
    private static final int LOOK = 4 * STRIDE;

    private static final int SMALL_BOX = 6;
    private static final int LOOK_AT_LARGE_BOXES = 8 * LOOK;

    final Field field;
    final Fleet fleet;
    Changes changes = new Changes();
    long number;
    int generation;
    int period;
    int failedCensuses;

    /** The generation since which it has only repeated itself. */
    int calmSince;

    private Changes coming = new Changes();
    private final Fingerprints seen = new Fingerprints();

    RunningSoup(Deque<long[]> spareSlices, Cycles cycles) {
        field = new Field(spareSlices);
        fleet = new Fleet(field, cycles);
    }

    void start(SoupRecipe recipe, long soup) {
        number = soup;
        generation = 0;
        calmSince = 0;
        failedCensuses = 0;
        fleet.clear();
        seen.clear();
        changes.clear();
        recipe.forEachCell(soup, (x, y) -> {
            field.ownSlice(MIDDLE + x)[MIDDLE + y] |= 1L << x;
            field.cover(MIDDLE + x, MIDDLE + y, MIDDLE + x + 1, MIDDLE + y + 1);
        });
        for (int x = field.left; x < field.right; x += Changes.WIDEST) {
            for (int y = field.top; y < field.bottom; y += Changes.TALLEST) {
                changes.add(
                        x, y, Math.min(field.right, x + Changes.WIDEST), Math.min(field.bottom, y + Changes.TALLEST));
            }
        }
    }

    /** Returns how many rows the strip of a box has. */
    int rows(int box) {
        return changes.height(box) + 2 * STRIDE;
    }

    void load(int box, Panels panels, int strip) {
        panels.load(strip, field, changes.left(box) - 2 * STRIDE, changes.top(box) - STRIDE, rows(box), STRIDE);
    }

    /** Writes a stepped strip back to the field. Overlapping strips hold the same cells, so only the first one written finds them changed. */
    void store(int box, long[] words, int start) {
        int x = changes.left(box) - 2 * STRIDE;
        int y = changes.top(box) - STRIDE;
        int count = rows(box);
        long rows = field.write(x, y, count, words, start);
        if (rows != 0) {
            coming.addAround(x, y, field.changedColumns, rows, words, start);
        }
    }

    /** Ends a step, once every strip has been stored. */
    State endStep() {
        Changes old = changes;
        changes = coming;
        coming = old;
        coming.clear();
        generation += STRIDE;
        for (int box = 0; box < changes.count(); box++) {
            field.cover(changes.left(box), changes.top(box), changes.right(box), changes.bottom(box));
        }
        if (changes.count() == 0) {
            return coast();
        }
        if (Math.min(field.left, field.top) < MARGIN || Math.max(field.right, field.bottom) > Field.SIDE - MARGIN) {
            return State.SPREAD;
        }
        fleet.land(generation, changes);
        for (int box = 0; box < changes.count(); box++) {
            lookForShips(box);
        }
        return generation % LOOK == 0 ? look() : State.RUNNING;
    }

    /** When nothing on the field changes, moves time on until a spaceship nears something or all of them have escaped. */
    private State coast() {
        calmSince = generation - STRIDE;
        period = STRIDE;
        for (; !fleet.hasLeft(generation); generation += STRIDE) {
            fleet.land(generation, changes);
            if (changes.count() > 0) {
                return State.RUNNING;
            }
        }
        return State.REPEATING;
    }

    private State look() {
        if (changes.count() > MOST_BOXES) {
            return State.CROWDED;
        }
        if (generation > Identifier.DEFAULT_LIMIT) {
            return State.OLD;
        }
        long fingerprint = 0;
        for (int box = 0; box < changes.count(); box++) {
            fingerprint += fingerprint(box);
        }
        int earlier = seen.put(fingerprint, generation);
        if (earlier == Fingerprints.NEVER) {
            calmSince = generation;
            return State.RUNNING;
        }
        calmSince = Math.min(calmSince, earlier);
        period = generation - earlier;
        return fleet.hasLeft(generation) ? State.REPEATING : State.RUNNING;
    }

    private void lookForShips(int box) {
        int left = changes.left(box);
        int right = changes.right(box);
        if (Math.max(right - left, changes.height(box)) <= SMALL_BOX) {
            fleet.takeOffFrom(left, changes.top(box), right, changes.bottom(box), generation);
        } else if (generation % LOOK_AT_LARGE_BOXES == 0) {
            // A large box may hold several spaceships, so this tries only the one around its first live cell.
            for (int y = changes.top(box); y < changes.bottom(box); y++) {
                int x = left + Long.numberOfTrailingZeros(field.read(left, y));
                if (x < right) {
                    fleet.takeOffAround(x, y, generation);
                    return;
                }
            }
        }
    }

    /** Hashes a box's position and two of its rows. A match only suggests a period, which {@link AshSplitter} then proves. */
    private long fingerprint(int box) {
        int left = changes.left(box);
        int top = changes.top(box);
        long hash =
                Fingerprints.mix(left | top << 16, (long) changes.right(box) << 32 | (long) changes.bottom(box) << 48);
        hash = Fingerprints.mix(hash, field.read(left, top));
        return Fingerprints.mix(hash, field.read(left, top + changes.height(box) / 2));
    }
}
