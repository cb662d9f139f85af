package org.lifeform.soup.internal.quick;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.internal.Block;
import org.lifeform.soup.internal.Find;

/** The spaceships that have been taken off the field of one soup, to save stepping them. Each is put back before anything can meet it. */
final class Fleet {
    /** Spaceships closer than this are taken off as one group, since each alone would seem to be in the other's way. */
    private static final int APART = 2 * Panels.STRIDE;

    private static final int WIDEST = Long.SIZE - 2 * APART;

    private static final int TINY = 9;

    private final Field field;
    private final Cycles cycles;
    private final List<Flight> flights = new ArrayList<>();
    private final long[] rows = new long[Long.SIZE];

    private final Fingerprints met = new Fingerprints();

    /** While {@link Field#span} stays below this, the field cannot have grown far enough to catch any spaceship. */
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

    /** Takes off the cells in a small box, if they are a spaceship and nothing else is near. */
    void takeOffFrom(int left, int top, int right, int bottom, int generation) {
        int fromX = left - Flight.CLEARANCE;
        int toX = right + Flight.CLEARANCE;
        long beside = ~(Block.lowBits(right - left) << Flight.CLEARANCE) & Block.lowBits(toX - fromX);
        if ((field.columns(fromX, top - Flight.CLEARANCE, bottom + Flight.CLEARANCE) & beside) == 0) {
            takeOff(cellsIn(left, top - Flight.CLEARANCE, right, bottom + Flight.CLEARANCE), generation);
        }
    }

    /** Takes off whatever lies alone around a live cell, if it is a spaceship or a flotilla. */
    void takeOffAround(int x, int y, int generation) {
        Shape.Placed cells = cellsIn(x, y, x + 1, y + 1);
        while (cells != null && Math.max(cells.shape().width(), cells.shape().rows().length) <= WIDEST) {
            Shape.Placed more =
                    cellsIn(cells.x() - APART, cells.y() - APART, cells.right() + APART, cells.bottom() + APART);
            if (cells.equals(more)) {
                takeOff(cells, generation);
                return;
            }
            cells = more;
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
        if (cells == null || !isWorthFollowing(cells.shape(), generation)) {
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
        if (flight.isSmall() && flight.hasClearWay(field, generation)) {
            flights.add(flight);
            safeSpan = 0;
        } else {
            field.flip(cells);
        }
    }

    /** Testing a shape is costly, so one larger than a glider is tested only if it has been seen before, as a spaceship would be. */
    private boolean isWorthFollowing(Shape shape, int generation) {
        return shape.width() * shape.rows().length <= TINY
                || met.put(shape.fingerprint(), generation) != Fingerprints.NEVER;
    }

    /** Puts back on the field the spaceships that something could meet during the next step. */
    void land(int generation, Changes changes) {
        if (hasLeft(generation)) {
            return;
        }
        for (int i = flights.size() - 1; i >= 0; i--) {
            if (!flights.get(i).hasClearWay(field, generation)) {
                Shape.Placed cells = flights.remove(i).at(generation);
                field.flip(cells);
                changes.add(cells.x(), cells.y(), cells.right(), cells.bottom());
            }
        }
    }

    boolean hasLeft(int generation) {
        return field.span() < safeSpan || field.span() < findSafeSpan(generation);
    }

    private double findSafeSpan(int generation) {
        double least = Field.SIDE;
        for (Flight flight : flights) {
            least = Math.min(least, flight.lead(field, generation));
        }
        safeSpan = field.span() + least;
        return safeSpan;
    }

    void addTo(List<Find> finds) {
        for (Flight flight : flights) {
            finds.addAll(flight.cycle().objects());
        }
    }
}
