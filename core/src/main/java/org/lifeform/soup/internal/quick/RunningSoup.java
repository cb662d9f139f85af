package org.lifeform.soup.internal.quick;

import org.lifeform.analysis.Identifier;
import org.lifeform.soup.SoupRecipe;

/** Runs one soup at a time on a field, until it seems to repeat or cannot go on. */
final class RunningSoup {
    /** The reason why a soup stopped running. */
    enum End {
        /** The field seems to repeat in {@link #period} generations, and every spaceship has escaped. */
        REPEATING,
        /** The soup has reached the edge of the field, or is changing in too many places. */
        OUTGROWN,
        /** The soup has run for too many generations. */
        OLD
    }

    private static final int STRIDE = Field.STRIDE;

    /** A soup starts in this column and row, so that the usual square of 16 cells lies in the middle of a stripe. */
    private static final int ORIGIN = Field.SIDE / 2 / Field.WIDTH * Field.WIDTH + 24;

    /** Cells must stay this far from the edge of the field, so that reading around them never goes out of bounds. */
    private static final int MARGIN = 256;

    private static final int MOST_CHANGED_ROWS = 10_000;

    /** The number of generations between checks for a repeating soup and for escaping gliders. */
    private static final int CHECK_INTERVAL = 4 * STRIDE;

    /** Looking for spaceships larger than a glider is costly. It is done at this interval, and only in a soup that is nearly still or is long-lived. */
    private static final int LARGE_SHIP_INTERVAL = 8 * CHECK_INTERVAL;

    private static final int FEW_ROWS = 24;
    private static final int LONG_LIFE = 1500;

    final Field field = new Field();
    final Fleet fleet;
    long number;
    int generation;
    int period;

    /** The generation since which the soup has only repeated itself. */
    int calmSince;

    private final FieldStepper stepper;
    private final Fingerprints seen = new Fingerprints();

    RunningSoup(FieldStepper stepper, Cycles cycles) {
        this.stepper = stepper;
        fleet = new Fleet(field, cycles);
    }

    void start(SoupRecipe recipe, long soup) {
        number = soup;
        generation = 0;
        calmSince = 0;
        field.clear();
        fleet.clear();
        seen.clear();
        recipe.forEachCell(soup, (x, y) -> field.set(ORIGIN + x, ORIGIN + y));
    }

    End run() {
        while (true) {
            stepper.step(field);
            generation += STRIDE;
            if (Math.min(field.left, field.top) < MARGIN || Math.max(field.right, field.bottom) > Field.SIDE - MARGIN) {
                return End.OUTGROWN;
            }
            int changedRows = field.changedRows();
            if (changedRows == 0 && coast()) {
                return End.REPEATING;
            }
            fleet.land(generation);
            if (generation % CHECK_INTERVAL == 0) {
                if (changedRows > MOST_CHANGED_ROWS) {
                    return End.OUTGROWN;
                } else if (generation > Identifier.DEFAULT_LIMIT) {
                    return End.OLD;
                }
                lookForShips(
                        generation % LARGE_SHIP_INTERVAL == 0 && (changedRows < FEW_ROWS || generation > LONG_LIFE));
                if (repeats() && fleet.hasLeft()) {
                    return End.REPEATING;
                }
            }
        }
    }

    /**
     * Skips generations while nothing on the field changes and only the removed spaceships move. Returns true once all
     * the spaceships have escaped, or false when one nears other cells and is put back.
     */
    private boolean coast() {
        calmSince = generation - STRIDE;
        period = STRIDE;
        for (fleet.land(generation); field.changedRows() == 0; fleet.land(generation)) {
            if (fleet.hasLeft()) {
                return true;
            }
            generation += STRIDE;
        }
        return false;
    }

    /**
     * Looks for spaceships to remove from the field. It looks only at the top and bottom of each stripe's changed rows,
     * since a spaceship that is leaving ends up there.
     */
    private void lookForShips(boolean ofAnySize) {
        for (int stripe = field.firstStripe(); stripe <= field.lastStripe(); stripe++) {
            if (field.changedTo[stripe] > 0) {
                // A glider at either end of the changed rows always has a cell in the third row from that end.
                lookForShips(stripe, field.changedFrom[stripe] + 2, ofAnySize);
                lookForShips(stripe, field.changedTo[stripe] - 3, ofAnySize);
            }
        }
    }

    private void lookForShips(int stripe, int y, boolean ofAnySize) {
        if (ofAnySize) {
            lookForLargeShips(stripe, y);
        }
        fleet.takeOffSmall(stripe, y, generation);
    }

    /** Tries to remove a spaceship of any size around each group of live cells in a row that is near a side of the pattern. */
    private void lookForLargeShips(int stripe, int y) {
        // After each cell that is tried, the next two are skipped, since they belong to the same group.
        for (long row = field.words[Field.index(stripe, y)] & Field.OWNED;
                row != 0;
                row &= -Long.lowestOneBit(row) << 3) {
            int x = stripe * Field.WIDTH + Long.numberOfTrailingZeros(row);
            if (field.isNearSide(x, y)) {
                fleet.takeOffAround(x, y, generation);
            }
        }
    }

    /**
     * Tells whether the soup seems to repeat, by comparing a hash of a few of its changing rows with earlier hashes. A
     * match only suggests a period, which {@link AshSplitter} must then prove.
     */
    private boolean repeats() {
        long hash = 0;
        for (int stripe = field.firstStripe(); stripe <= field.lastStripe(); stripe++) {
            int from = field.changedFrom[stripe];
            int to = field.changedTo[stripe];
            if (to > 0) {
                hash = Fingerprints.mix(hash, (long) stripe << 32 | from << 16 | to);
                hash = Fingerprints.mix(hash, field.words[Field.index(stripe, from)]);
                hash = Fingerprints.mix(hash, field.words[Field.index(stripe, (from + to) / 2)]);
                hash = Fingerprints.mix(hash, field.words[Field.index(stripe, to - 1)]);
            }
        }
        int earlier = seen.put(hash, generation);
        if (earlier == Fingerprints.NEVER) {
            calmSince = generation;
            return false;
        }
        calmSince = Math.min(calmSince, earlier);
        period = generation - earlier;
        return true;
    }
}
