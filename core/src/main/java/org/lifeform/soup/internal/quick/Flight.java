package org.lifeform.soup.internal.quick;

/**
 * A spaceship that has been taken off the field, and is only calculated. It stays inside a rectangle that glides at
 * its velocity, whose sides are given for generation 0.
 */
record Flight(
        Cycle cycle,
        Shape.Placed start,
        int since,
        double left,
        double top,
        double right,
        double bottom,
        double vx,
        double vy) {
    /** Cells that are further than this from its way cannot affect it, nor it them, within a step. */
    static final int CLEARANCE = Panels.STRIDE + 1;

    /** Two things affect each other only if some cell is a neighbour of both. */
    private static final int TOUCH = 2;

    static Flight of(Cycle cycle, Shape.Placed start, int since) {
        double vx = (double) cycle.dx() / cycle.period();
        double vy = (double) cycle.dy() / cycle.period();
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = -left;
        double bottom = -left;
        for (int time = 0; time < cycle.period(); time++) {
            Shape.Placed phase = cycle.phases().get(time);
            double x = start.x() - vx * (since + time);
            double y = start.y() - vy * (since + time);
            left = Math.min(left, x + phase.x());
            top = Math.min(top, y + phase.y());
            right = Math.max(right, x + phase.right());
            bottom = Math.max(bottom, y + phase.bottom());
        }
        return new Flight(cycle, start, since, left, top, right, bottom, vx, vy);
    }

    Shape.Placed at(int generation) {
        return cycle.at(generation - since).moved(start.x(), start.y());
    }

    /** Tells whether every phase fits one box of {@link Changes}, and its way one strip. */
    boolean isSmall() {
        return Math.max(right - left, bottom - top) <= Changes.WIDEST;
    }

    /** How far it is clear of all that the field has held, on a side that it will not come back from. */
    double lead(Field field, int generation) {
        return Math.max(
                        lead(left + vx * generation - field.right, field.left - right - vx * generation, vx),
                        lead(top + vy * generation - field.bottom, field.top - bottom - vy * generation, vy))
                - CLEARANCE;
    }

    private static double lead(double forwards, double backwards, double speed) {
        return speed > 0 ? forwards : speed < 0 ? backwards : Math.max(forwards, backwards);
    }

    /** Tells whether nothing on the field can meet it during the next step. */
    boolean hasClearWay(Field field, int generation) {
        int later = generation + Panels.STRIDE;
        return lead(field, generation) > 0
                || field.isEmpty(
                        (int) (left + vx * (vx < 0 ? later : generation)) - CLEARANCE,
                        (int) (top + vy * (vy < 0 ? later : generation)) - CLEARANCE,
                        (int) (right + vx * (vx < 0 ? generation : later)) + 1 + CLEARANCE,
                        (int) (bottom + vy * (vy < 0 ? generation : later)) + 1 + CLEARANCE);
    }

    /** Tells whether the two rectangles touch at any time from a generation on. */
    boolean mayMeet(Flight other, int generation) {
        double[] span = {generation, Double.POSITIVE_INFINITY};
        return narrow(span, other.left - right, other.right - left, vx - other.vx)
                && narrow(span, other.top - bottom, other.bottom - top, vy - other.vy);
    }

    /** Keeps the times at which {@code speed * time} is in touch with low to high, and tells whether any are left. */
    private static boolean narrow(double[] span, double low, double high, double speed) {
        if (speed == 0) {
            return low <= TOUCH && high >= -TOUCH;
        }
        double first = (low - TOUCH) / speed;
        double second = (high + TOUCH) / speed;
        span[0] = Math.max(span[0], Math.min(first, second));
        span[1] = Math.min(span[1], Math.max(first, second));
        return span[0] <= span[1];
    }
}
