package org.lifeform.soup.internal.quick;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lifeform.engine.Monitor;
import org.lifeform.kernel.Plan;
import org.lifeform.rule.Rule;
import org.lifeform.soup.RangeSearcher;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupTally;

/** Searches under a two-state rule of range 1, on as many threads as call it. */
public final class QuickPath implements RangeSearcher {
    /** The most cells along a side of a soup that the quick search takes. It leaves the soup room to spread on its field. */
    public static final int LARGEST_SOUP = 256;

    private final Map<Shape, Cycle> known = new ConcurrentHashMap<>();
    private final ThreadLocal<SoupBatch> batches;

    public QuickPath(SoupRecipe recipe) {
        this.batches = ThreadLocal.withInitial(() -> new SoupBatch(recipe, known));
    }

    public static boolean takes(Rule rule) {
        return rule.stateCount() == 2 && rule.range() == 1 && Plan.of(rule) instanceof Plan.Compiled;
    }

    @Override
    public SoupTally search(long first, long count, Monitor monitor) {
        // A batch that throws still holds half-run soups, so it is put back for reuse only if it returns.
        SoupBatch batch = batches.get();
        batches.remove();
        SoupTally tally = batch.search(first, count, monitor);
        batches.set(batch);
        return tally;
    }
}
