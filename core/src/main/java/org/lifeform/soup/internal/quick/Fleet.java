package org.lifeform.soup.internal.quick;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.internal.Block;
import org.lifeform.soup.internal.Find;

/** The spaceships that have been taken off the field of one soup, to save stepping them. Each is put back before anything can meet it. */
final class Fleet {
    /**
     * Spaceships closer together than this many cells are removed from the field as one group, since each alone would
     * seem to be in the other's way.
     */
    private static final int APART = 2 * Field.STRIDE;

    /** The width and height of a glider, in cells. */
    private static final int SMALL = 3;

    private final Field field;
    private final Cycles cycles;
    private final List<Flight> flights = new ArrayList<>();
    private final long[] rows = new long[Long.SIZE];

    private final Fingerprints met = new Fingerprints();

    /**
     * While the width plus the height of the field's bounding box stays below this, the box cannot have grown far
     * enough to reach any removed spaceship.
     */
    private double safeSpan;

    Fleet(Field field, Cycles cycles) {
        this.field = field;
        this.cycles = cycles;
    }

    void clear() {
        flights.clear();
        met.clear();
        safeSpan = 0;
    }

    /**
     * Removes from the field any glider, or other spaceship of at most 3 by 3 cells, that has a cell in row {@code y}
     * of a stripe and no other cells near it.
     */
    void takeOffSmall(int stripe, int y, int generation) {
        long[] words = field.words;
        int at = Field.index(stripe, y);
        long near = words[at - 2] | words[at - 1] | words[at] | words[at + 1] | words[at + 2];
        long far = 0;
        for (int dy = SMALL; dy <= Flight.CLEARANCE; dy++) {
            far |= words[at - dy] | words[at + dy];
        }
        long crowded = far;
        for (int dx = 1; dx <= Flight.CLEARANCE; dx++) {
            long others = dx < SMALL ? far : far | near;
            crowded |= others << dx | others >>> dx;
        }
        long alone = words[at] & Field.OWNED & ~crowded;
        for (; alone != 0; alone &= -Long.lowestOneBit(alone) << SMALL) {
            int x = stripe * Field.WIDTH + Long.numberOfTrailingZeros(alone);
            takeOff(cellsIn(x - SMALL + 1, y - SMALL + 1, x + SMALL, y + SMALL), generation);
        }
    }

    /**
     * Finds the isolated group of cells around the live cell (x, y), and removes the group from the field if it is a
     * spaceship or a flotilla.
     */
    void takeOffAround(int x, int y, int generation) {
        int left = x;
        int top = y;
        int right = x + 1;
        int bottom = y + 1;
        while (Math.max(right - left, bottom - top) <= Cycles.LARGEST) {
            if (!field.isEmpty(left - APART, top - APART, right + APART, top)) {
                top--;
            } else if (!field.isEmpty(left - APART, bottom, right + APART, bottom + APART)) {
                bottom++;
            } else if (!field.isEmpty(left - APART, top, left, bottom)) {
                left--;
            } else if (!field.isEmpty(right, top, right + APART, bottom)) {
                right++;
            } else {
                takeOff(cellsIn(left, top, right, bottom), generation);
                return;
            }
        }
    }

    private Shape.@Nullable Placed cellsIn(int left, int top, int right, int bottom) {
        long within = Block.lowBits(right - left);
        for (int y = top; y < bottom; y++) {
            rows[y - top] = field.read(left, y) & within;
        }
        return Shape.Placed.of(left, top, rows, bottom - top);
    }

    private void takeOff(Shape.@Nullable Placed cells, int generation) {
        if (cells == null || !isWorthFollowing(cells)) {
            return;
        }
        Cycle cycle = cycles.of(cells.shape());
        if (!cycle.moves()) {
            return;
        }
        Flight flight = Flight.of(cycle, cells, generation);
        for (Flight other : flights) {
            if (flight.mayMeet(other, generation)) {
                return;
            }
        }
        field.flip(cells);
        if (flight.hasClearWay(field, generation)) {
            flights.add(flight);
            safeSpan = 0;
        } else {
            field.flip(cells);
        }
    }

    /** Running a shape to see whether it is a spaceship is costly. A shape larger than a glider is run only if it was seen before in another place. */
    private boolean isWorthFollowing(Shape.Placed cells) {
        Shape shape = cells.shape();
        if (shape.width() * shape.rows().length <= SMALL * SMALL) {
            return true;
        }
        int place = cells.x() * Field.SIDE + cells.y();
        int earlierPlace = met.put(shape.fingerprint(), place);
        return earlierPlace != Fingerprints.NEVER && earlierPlace != place;
    }

    /** Puts back on the field the spaceships that something could meet during the next step. */
    void land(int generation) {
        if (hasLeft()) {
            return;
        }
        double leastLead = Field.SIDE;
        int span = field.span();
        for (int i = flights.size() - 1; i >= 0; i--) {
            double lead = flights.get(i).lead(field, generation);
            if (lead <= 0 && !flights.get(i).hasClearWay(field, generation)) {
                field.flip(flights.remove(i).at(generation));
            }
            leastLead = Math.min(leastLead, lead);
        }
        safeSpan = span + leastLead;
    }

    /**
     * Tells whether every removed spaceship was outside the field's bounding box, and flying away from it, at the last
     * call of {@link #land}.
     */
    boolean hasLeft() {
        return field.span() < safeSpan;
    }

    void addTo(List<Find> finds) {
        for (Flight flight : flights) {
            finds.addAll(flight.cycle().objects());
        }
    }
}
