package org.lifeform.spark;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.apache.spark.TaskContext;
import org.lifeform.format.Patterns;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupSearch;
import org.lifeform.soup.SoupTally;

/** A range of soups for one Spark task. The result depends only on the task, so Spark can safely run it again. */
record SoupTask(SearchText soups, long first, long count) implements Serializable {
    /** The searches that this Spark worker has set up. Reusing them saves compiling the rule for every task. */
    private static final Map<SearchText, SoupSearch> SEARCHES = new ConcurrentHashMap<>();

    /** The rule, symmetry and root of a soup search as plain strings, which can be sent to a Spark worker. */
    record SearchText(String ruleFile, String symmetry, String root) implements Serializable {
        SoupSearch search() {
            return SoupSearch.of(Patterns.parse(ruleFile).rule(), symmetry, root);
        }
    }

    static List<SoupTask> split(SoupRecipe recipe, long first, long count, int most) {
        SearchText soups = new SearchText(recipe.ruleAsFile(), recipe.symmetry().toString(), recipe.root());
        long each = (count + most - 1) / most;
        return LongStream.iterate(0, done -> done < count, done -> done + each)
                .mapToObj(done -> new SoupTask(soups, first + done, Math.min(each, count - done)))
                .toList();
    }

    SoupTally run() {
        return SEARCHES.computeIfAbsent(soups, SearchText::search)
                .searcher()
                .search(first, count, TaskContext.get()::isInterrupted);
    }
}
