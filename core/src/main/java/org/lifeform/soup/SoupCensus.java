package org.lifeform.soup;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.soup.internal.SlowPath;
import org.lifeform.soup.internal.SoupRecipe;
import org.lifeform.soup.internal.Tally;

/** What a range of soups left. */
public final class SoupCensus {
    private final SoupRecipe recipe;
    private final Tally tally;
    private final List<Lifespan> timed = new ArrayList<>();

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
    public List<Lifespan> longestLived() {
        return longestLived(tally.longest().size());
    }

    /** @hidden The first few of them. A rough lifespan is never too short, so the others need not be run again. */
    public synchronized List<Lifespan> longestLived(int count) {
        List<Lifespan> rough = tally.longest();
        SlowPath slowPath = new SlowPath(recipe, () -> false);
        while (timed.size() < rough.size()
                && (timed.size() < count
                        || timed.get(count - 1).generations()
                                <= rough.get(timed.size()).generations())) {
            Lifespan next = rough.get(timed.size());
            timed.add(slowPath.identify(recipe.soup(next.soup()))
                    .settlesAt()
                    .map(exact -> new Lifespan(next.soup(), exact.longValue()))
                    .orElse(next));
            timed.sort(Tally.LONGEST_FIRST);
        }
        return timed.stream().limit(count).toList();
    }
}
