package org.lifeform.soup;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.soup.internal.SlowPath;

/** The result of a soup search: the objects that the soups left, and the soups that ran longest or never settled. */
public final class SoupCensus {
    private final SoupRecipe recipe;
    private final SoupTally tally;
    private @Nullable List<Lifespan> timed;

    /** Makes a census from the tally of a recipe's soups. The tally must not be changed afterwards. */
    public SoupCensus(SoupRecipe recipe, SoupTally tally) {
        this.recipe = recipe;
        this.tally = tally;
    }

    /** Returns how many soups were counted. */
    public long soups() {
        return tally.soups();
    }

    /** Returns each kind of object, commonest first. */
    public List<SoupObject> objects() {
        return tally.objects();
    }

    /** Returns each kind of object, rarest first. */
    public List<SoupObject> rarestFirst() {
        List<SoupObject> objects = tally.objects();
        Collections.reverse(objects);
        return objects;
    }

    /** Returns how many objects there are in all. */
    public long objectCount() {
        return objects().stream().mapToLong(SoupObject::count).sum();
    }

    /**
     * Lists the soups that neither settled nor grew steadily. Each counts as one object, such as {@code zz_EXPLOSIVE}.
     */
    public List<Long> unsettled() {
        return tally.unsettled();
    }

    /**
     * Returns up to ten soups that took longest to settle, longest first. The first call reruns them for exact times.
     */
    public synchronized List<Lifespan> longestLived() {
        if (timed == null) {
            SlowPath slowPath = new SlowPath(recipe, () -> false);
            timed = tally.longest().stream()
                    .map(rough -> slowPath.identify(recipe.soup(rough.soup()))
                            .settlesAt()
                            .map(exact -> new Lifespan(rough.soup(), exact.longValue()))
                            .orElse(rough))
                    .sorted(SoupTally.LONGEST_FIRST)
                    .toList();
        }
        return timed;
    }
}
