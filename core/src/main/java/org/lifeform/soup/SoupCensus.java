package org.lifeform.soup;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.soup.internal.SlowPath;
import org.lifeform.soup.internal.SoupRecipe;
import org.lifeform.soup.internal.Tally;

/** What a range of soups left. */
public final class SoupCensus {
    private final SoupRecipe recipe;
    private final Tally tally;
    private @Nullable List<Lifespan> longestLived;

    /** @hidden Takes over the tally, which must not change again. */
    public static SoupCensus of(SoupRecipe recipe, Tally tally) {
        return new SoupCensus(recipe, tally);
    }

    private SoupCensus(SoupRecipe recipe, Tally tally) {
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

    /** Returns the numbers of the soups that neither settled nor grew steadily. Each is counted as one label. */
    public List<Long> unsettled() {
        return tally.unsettled();
    }

    /** Returns up to ten soups that took longest to settle, longest first. The first call runs them again, to time them exactly. */
    public synchronized List<Lifespan> longestLived() {
        if (longestLived == null) {
            SlowPath slowPath = new SlowPath(recipe, () -> false);
            longestLived = tally.longest().parallelStream()
                    .map(rough -> slowPath.identify(recipe.soup(rough.soup()))
                            .settlesAt()
                            .map(exact -> new Lifespan(rough.soup(), exact.longValue()))
                            .orElse(rough))
                    .sorted(Tally.LONGEST_FIRST)
                    .toList();
        }
        return longestLived;
    }
}
