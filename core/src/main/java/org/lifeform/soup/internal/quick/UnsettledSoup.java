package org.lifeform.soup.internal.quick;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.lifeform.engine.Monitor;
import org.lifeform.pattern.Pattern;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupTally;
import org.lifeform.soup.internal.Find;
import org.lifeform.soup.internal.LinearGrowth;
import org.lifeform.soup.internal.SlowPath;

/** Counts a soup that did not settle on its field. It names any guns or puffers in it, or else hands it to the {@link SlowPath}. */
record UnsettledSoup(SoupRecipe recipe, RunningSoup soup, AshSplitter splitter, Monitor monitor) {

    /**
     * A group of cells is recognised as an oscillator if its period divides this number, as all the common periods do.
     */
    private static final int WINDOW = 120;

    /**
     * Groups of cells that do not repeat are treated as one pattern if they lie within this many cells of each other.
     * Still lifes and oscillators within half this distance are added to that pattern.
     */
    private static final int NEAR = 48;

    void count(boolean outgrown, SoupTally tally) {
        SlowPath slowPath = new SlowPath(recipe, monitor);

        List<AshSplitter.Part> parts = new ArrayList<>();
        boolean regular = splitter.split(soup.field, WINDOW, 2, parts::add);
        List<Find> finds = new ArrayList<>();
        List<Pattern> steady = new ArrayList<>();
        for (Iterator<Pattern> things = activeGroups(parts).iterator(); regular && things.hasNext(); ) {
            Pattern thing = things.next();
            LinearGrowth growth = LinearGrowth.of(thing, monitor);
            regular = growth != null;
            if (growth != null && growth.gain() > 0) {
                finds.add(growth.find());
            } else if (growth != null) {
                steady.add(thing);
            }
        }
        if (regular && !finds.isEmpty() && steady.stream().allMatch(thing -> slowPath.addObjects(thing, finds))) {
            parts.forEach(part -> finds.addAll(Objects.requireNonNullElse(part.objects(), List.of())));
            soup.fleet.addTo(finds);
            tally.addGrowing(soup.number, finds);
        } else if (outgrown && !regular) {
            slowPath.countUnsettled(soup.number, soup.generation, tally);
        } else {
            slowPath.count(soup.number, tally);
        }
    }

    /**
     * Gathers the cells that are not still lifes or oscillators into patterns, one for each cluster. Each pattern
     * includes the still lifes and oscillators close to it.
     */
    private List<Pattern> activeGroups(List<AshSplitter.Part> parts) {
        List<List<Shape.Placed>> groups = new ArrayList<>();
        for (AshSplitter.Part part : parts) {
            if (part.objects() == null) {
                List<Shape.Placed> group = new ArrayList<>(List.of(part.cells()));
                groups.removeIf(other -> isNear(part.cells(), other, NEAR) && group.addAll(other));
                groups.add(group);
            }
        }
        return groups.stream()
                .map(group -> parts.stream()
                        .map(AshSplitter.Part::cells)
                        .filter(cells -> isNear(cells, group, NEAR / 2))
                        .toList())
                .map(cells -> Shape.toPattern(recipe.rule(), cells))
                .toList();
    }

    private static boolean isNear(Shape.Placed cells, List<Shape.Placed> group, int distance) {
        return group.stream()
                .anyMatch(other -> Math.max(cells.x() - other.right(), other.x() - cells.right()) < distance
                        && Math.max(cells.y() - other.bottom(), other.y() - cells.bottom()) < distance);
    }
}
