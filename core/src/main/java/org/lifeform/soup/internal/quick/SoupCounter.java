package org.lifeform.soup.internal.quick;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.lifeform.engine.Monitor;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupTally;
import org.lifeform.soup.internal.Find;

/** Runs soups one after another on one thread, and counts what each leaves. */
final class SoupCounter {
    private static final int MOST_FAILED_CENSUSES = 3;

    private final SoupRecipe recipe;
    private final RunningSoup soup;
    private final AshSplitter splitter;

    SoupCounter(SoupRecipe recipe, Map<Shape, Cycle> known) {
        this.recipe = recipe;
        FieldStepper stepper = new FieldStepper(recipe.rule());
        Cycles cycles = new Cycles(recipe.rule(), known, stepper);
        this.soup = new RunningSoup(stepper, cycles);
        this.splitter = new AshSplitter(cycles, stepper);
    }

    SoupTally search(long first, long count, Monitor monitor) {
        SoupTally tally = new SoupTally();
        for (long number = first; number < first + count; number++) {
            if (monitor.isCancelled()) {
                throw new CancellationException();
            }
            soup.start(recipe, number);
            count(tally, monitor);
        }
        return tally;
    }

    private void count(SoupTally tally, Monitor monitor) {
        RunningSoup.End end = soup.run();
        for (int census = 1; end == RunningSoup.End.REPEATING; census++) {
            List<Find> finds = splitter.objects(soup.field, soup.period);
            if (finds != null) {
                soup.fleet.addTo(finds);
                tally.addSettled(soup.number, finds, soup.calmSince);
                return;
            }
            if (census == MOST_FAILED_CENSUSES || soup.field.changedRows() == 0) {
                break;
            }
            end = soup.run();
        }
        new UnsettledSoup(recipe, soup, splitter, monitor).count(end == RunningSoup.End.OUTGROWN, tally);
    }
}
