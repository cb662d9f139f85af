package org.lifeform.soup.internal.quick;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.engine.EngineOptions;
import org.lifeform.rule.Rule;
import org.lifeform.soup.internal.Find;

/** Runs a shape on its own to find its {@link Cycle}, and caches the result. Objects are named as {@code life identify} names them. */
final class Cycles {
    private static final int LONGEST_PERIOD = 1024;
    private static final int MOST_KEPT = 1 << 15;
    private static final int LARGEST = Long.SIZE - 2;

    private final Rule rule;
    private final Map<Shape, Cycle> known;
    private final Panels panels;
    private final Stepper stepper = new Stepper(EngineOptions.defaults().withThreads(1), () -> false);

    /** {@code known} is the cache, which all the threads of a search share. */
    Cycles(Rule rule, Map<Shape, Cycle> known) {
        this.rule = rule;
        this.known = known;
        this.panels = new Panels(rule, false);
    }

    Cycle of(Shape shape) {
        Cycle cycle = known.get(shape);
        if (cycle == null) {
            if (known.size() >= MOST_KEPT) {
                known.clear();
            }
            cycle = follow(shape);
            known.put(shape, cycle);
        }
        return cycle;
    }

    private Cycle follow(Shape shape) {
        List<Shape.Placed> phases = new ArrayList<>();
        Shape.Placed cells = new Shape.Placed(0, 0, shape);
        while (cells != null && phases.size() < LONGEST_PERIOD) {
            int time = phases.size();
            if (time > 0 && cells.shape().equals(shape) && (time % 2 == 0 || !rule.alternates())) {
                Rule turns = rule.from(BigInteger.ZERO);
                Ash ash = Ash.of(Shape.toPattern(turns, phases.subList(0, 1)), time, stepper);
                return ash == null
                        ? Cycle.NONE
                        : new Cycle(
                                phases,
                                cells.x(),
                                cells.y(),
                                Find.all(Census.entries(new Census(turns, stepper).tally(ash))));
            }
            // The shape may have turned into another that repeats. Comparing with the last power of two finds that
            // (Brent's method).
            if (time > 2
                    && time % 2 == 0
                    && cells.shape()
                            .equals(phases.get(Integer.highestOneBit(time - 1)).shape())) {
                break;
            }
            phases.add(cells);
            cells = next(cells, time);
        }
        return Cycle.NONE;
    }

    /** Returns the next generation, or null if the cells have died or no longer fit in a strip. */
    private Shape.@Nullable Placed next(Shape.Placed cells, int generation) {
        long[] rows = cells.shape().rows();
        if (Math.max(rows.length, cells.shape().width()) > LARGEST) {
            return null;
        }
        int start = Panels.start(0);
        for (int row = -2; row < rows.length + 2; row++) {
            panels.words[start + (row + 1) * Panels.LANES] = row >= 0 && row < rows.length ? rows[row] << 1 : 0;
        }
        long[] next = new long[rows.length + 2];
        panels.step(0, 1, next.length, 0, generation);
        Arrays.setAll(next, row -> panels.words[start + row * Panels.LANES]);
        return Shape.Placed.of(cells.x() - 1, cells.y() - 1, next, next.length);
    }
}
