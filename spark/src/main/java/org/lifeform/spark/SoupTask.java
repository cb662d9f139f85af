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

/** A range of soups. Its tally depends on nothing else, so Spark may run it again anywhere if an executor is lost. */
record SoupTask(SearchText soups, long first, long count) implements Serializable {
    /** An executor keeps its search from task to task, so that it need not compile the rule or name the common objects again. */
    private static final Map<SearchText, SoupSearch> SEARCHES = new ConcurrentHashMap<>();

    /** A {@link SoupRecipe} as text. */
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
