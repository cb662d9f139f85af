package org.lifeform.soup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.lifeform.soup.internal.SlowPath;

/** What a range of soups left. */
public final class SoupCensus {
    private final SoupRecipe recipe;
    private final SoupTally tally;
    private final List<Lifespan> timed = new ArrayList<>();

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
    public List<Lifespan> longestLived() {
        return longestLived(tally.longest().size());
    }

    /** Returns the {@code count} soups that took longest to settle, longest first. At most ten are known. */
    public synchronized List<Lifespan> longestLived(int count) {
        // A rough lifespan is never too short, so a soup whose rough lifespan is too short for the list is not run
        // again.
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
            timed.sort(SoupTally.LONGEST_FIRST);
        }
        return timed.stream().limit(count).toList();
    }
}
