package org.lifeform.soup.internal.quick;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    /**
     * The largest width or height of a shape that can be run on its own. The shape must have room to grow within a
     * 64-bit word.
     */
    static final int LARGEST = Long.SIZE - 2;

    private final Rule rule;
    private final Map<Shape, Cycle> known;
    private final FieldStepper fieldStepper;
    private final Stepper stepper = new Stepper(EngineOptions.defaults().withThreads(1), () -> false);

    /** Makes a finder of cycles for one thread. All the threads of a search share the cache {@code known}. */
    Cycles(Rule rule, Map<Shape, Cycle> known, FieldStepper fieldStepper) {
        this.rule = rule;
        this.known = known;
        this.fieldStepper = fieldStepper;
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
            // The shape may have turned into another shape that repeats, and will then never come back. Comparing with
            // the latest generation that is a power of two finds that out (Brent's method).
            if (time > 2
                    && time % 2 == 0
                    && cells.shape()
                            .equals(phases.get(Integer.highestOneBit(time - 1)).shape())) {
                break;
            }
            phases.add(cells);
            cells = Math.max(cells.shape().rows().length, cells.shape().width()) > LARGEST
                    ? null
                    : fieldStepper.next(cells, time);
        }
        return Cycle.NONE;
    }
}
