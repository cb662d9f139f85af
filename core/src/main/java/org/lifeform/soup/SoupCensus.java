package org.lifeform.soup;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.soup.internal.SlowPath;

/** What a range of soups left. */
public final class SoupCensus {
    private final SoupRecipe recipe;
    private final SoupTally tally;
    private @Nullable List<Lifespan> timed;

    /** Reports on a tally of soups that were made by a recipe. The tally must not change afterwards. */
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

    /** Returns the numbers of the soups that neither settled nor grew steadily. Each is counted as one label. */
    public List<Long> unsettled() {
        return tally.unsettled();
    }

    /** Returns up to ten soups that took longest to settle, longest first. The first call runs them again, to time them exactly. */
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
