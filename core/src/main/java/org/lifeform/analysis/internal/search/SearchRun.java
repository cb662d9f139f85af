package org.lifeform.analysis.internal.search;

import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.engine.internal.choice.EngineChooser;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.tree.Quadtree;

/** The running pattern of a {@link Search}. It keeps within the work budget, and moves to the engine that suits it. */
final class SearchRun implements AutoCloseable {
    private static final long PROGRESS_NANOS = 200_000_000;
    private static final int STEADY_GROWTH_DISCOUNT = 8;

    private final Stepper stepper;
    private final EngineChooser chooser;
    private final WorkBudget budget;
    private Universe universe;
    private boolean suitsHash;
    private long reported = System.nanoTime();

    long time;

    /** The blocks of 64 by 64 cells that were occupied at the last {@link #scan}. */
    long blocks;

    /** Why the run can go no further, or null while it can. */
    @Nullable
    String obstacle;

    SearchRun(Pattern start, long limit, Stepper stepper) {
        this.stepper = stepper;
        this.chooser = new EngineChooser(start.rule(), start.board(), stepper.asked(), System::nanoTime);
        this.budget = new WorkBudget(start.rule(), start.board(), limit);
        this.universe = stepper.start(start);
    }

    /**
     * Advances as many of the wanted generations as the work budget allows, and returns false if the run can go no
     * further. A steadily growing pattern is charged less for each generation, since its cost cannot explode.
     */
    boolean advance(long wanted, boolean growsSteadily) {
        int discount = growsSteadily ? STEADY_GROWTH_DISCOUNT : 1;
        long generations = Math.min(wanted, discount * budget.affordableGenerations());
        if (generations == 0) {
            obstacle =
                    "the pattern has grown too large for the work that this limit allows, and a higher one allows more";
            return false;
        }
        try {
            stepper.advance(universe, generations);
        } catch (LifeException outgrown) {
            obstacle = outgrown.getMessage();
            return false;
        }
        budget.spend(generations / discount);
        time += generations;
        if (System.nanoTime() - reported > PROGRESS_NANOS) {
            stepper.reportProgress(universe);
            reported = System.nanoTime();
        }
        return true;
    }

    Pattern snapshot() {
        return universe.snapshot();
    }

    long population() {
        return universe.population().longValue();
    }

    /** Counts and hashes the cells of the current generation. If there are too many, ends the run and returns null. */
    @Nullable
    Scan scan(Pattern current) {
        boolean tooLarge = current.cells().cells() instanceof Quadtree tree
                && (!tree.isWithinReach() || WorkBudget.isTooLarge(current));
        Scan scan = tooLarge ? null : new Scan(current);
        if (scan == null || scan.blocks > Limits.IDENTIFY_BLOCKS) {
            obstacle = "the pattern has grown past the size limit of " + WorkBudget.SIZE_LIMIT;
            return null;
        }
        blocks = scan.blocks;
        suitsHash = chooser.suitsHash(blocks, scan.distinct.size());
        budget.estimateFrom(scan, suitsHash);
        return scan;
    }

    /** Moves to the engine that suits the generation that was last scanned. */
    void chooseEngine() {
        EngineOptions wanted = chooser.forSearch(universe.engine(), suitsHash);
        if (stepper.use(wanted) && obstacle == null && wanted.engine() != universe.engine()) {
            Pattern cells = universe.snapshot();
            universe.close();
            universe = stepper.start(cells);
        }
    }

    @Override
    public void close() {
        universe.close();
    }
}
