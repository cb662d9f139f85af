package org.lifeform.soup.internal.quick;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lifeform.engine.Monitor;
import org.lifeform.kernel.Plan;
import org.lifeform.rule.Rule;
import org.lifeform.soup.RangeSearcher;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupTally;

/** Runs and counts soups under a two-state rule of range 1. Any number of threads may call it at once. */
public final class QuickPath implements RangeSearcher {
    /** The most cells along a side of a soup that the quick search takes. It leaves the soup room to spread on its field. */
    public static final int LARGEST_SOUP = 256;

    private final Map<Shape, Cycle> known = new ConcurrentHashMap<>();
    private final ThreadLocal<SoupCounter> counters;

    public QuickPath(SoupRecipe recipe) {
        this.counters = ThreadLocal.withInitial(() -> new SoupCounter(recipe, known));
    }

    public static boolean takes(Rule rule) {
        return rule.stateCount() == 2 && rule.range() == 1 && Plan.of(rule) instanceof Plan.Compiled;
    }

    @Override
    public SoupTally search(long first, long count, Monitor monitor) {
        return counters.get().search(first, count, monitor);
    }
}
