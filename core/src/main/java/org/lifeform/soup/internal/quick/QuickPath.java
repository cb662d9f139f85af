package org.lifeform.soup.internal.quick;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lifeform.engine.Monitor;
import org.lifeform.kernel.Plan;
import org.lifeform.rule.Rule;
import org.lifeform.soup.internal.RangeSearcher;
import org.lifeform.soup.internal.SoupRecipe;
import org.lifeform.soup.internal.Tally;

/** Searches under a two-state rule of range 1, on as many threads as call it. */
public final class QuickPath implements RangeSearcher {
    private final Map<Shape, Cycle> known = new ConcurrentHashMap<>();
    private final ThreadLocal<Incubator> incubators;

    public QuickPath(SoupRecipe recipe) {
        this.incubators = ThreadLocal.withInitial(() -> new Incubator(recipe, known));
    }

    public static boolean takes(Rule rule) {
        return rule.stateCount() == 2 && rule.range() == 1 && Plan.of(rule) instanceof Plan.Compiled;
    }

    @Override
    public Tally search(long first, long count, Monitor monitor) {
        // One that throws is left with soups half run, and so is not kept.
        Incubator incubator = incubators.get();
        incubators.remove();
        Tally tally = incubator.search(first, count, monitor);
        incubators.set(incubator);
        return tally;
    }
}
