package org.lifeform.soup.internal.quick;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.lifeform.engine.Monitor;
import org.lifeform.pattern.Pattern;
import org.lifeform.soup.internal.Find;
import org.lifeform.soup.internal.LinearGrowth;
import org.lifeform.soup.internal.SlowPath;
import org.lifeform.soup.internal.SoupRecipe;
import org.lifeform.soup.internal.Tally;

/** Counts a soup that did not settle on its field: by what grows in it, or else by the {@link SlowPath}. */
final class Runaway {
    /** Steady growth keeps to a few places, even in a soup with eight copies of it. */
    private static final int MOST_BOXES = 64;

    /** A multiple of the common periods. */
    private static final int WINDOW = 120;

    /** Restless parts this close together are one thing, and objects half as close may belong to it. */
    private static final int NEAR = 48;

    private final SoupRecipe recipe;
    private final Dish dish;
    private final Sieve sieve;
    private final SlowPath slowPath;
    private final Monitor monitor;

    Runaway(SoupRecipe recipe, Dish dish, Sieve sieve, Monitor monitor) {
        this.recipe = recipe;
        this.dish = dish;
        this.sieve = sieve;
        this.slowPath = new SlowPath(recipe, monitor);
        this.monitor = monitor;
    }

    void count(Dish.State state, Tally tally) {
        boolean outgrown = state == Dish.State.SPREAD || state == Dish.State.CROWDED;
        List<Sieve.Part> parts = new ArrayList<>();
        boolean regular = dish.changes.count() <= MOST_BOXES && sieve.sift(dish.field, WINDOW, 2, parts::add);
        List<Find> finds = new ArrayList<>();
        List<Pattern> steady = new ArrayList<>();
        for (Iterator<Pattern> things = restless(parts).iterator(); regular && things.hasNext(); ) {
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
            dish.fleet.addTo(finds);
            tally.addGrowing(dish.number, finds);
        } else if (outgrown && !regular) {
            slowPath.countUnsettled(dish.number, dish.generation, tally);
        } else {
            slowPath.count(dish.number, tally);
        }
    }

    /** The things that do not repeat in place, each with the objects close to it. */
    private List<Pattern> restless(List<Sieve.Part> parts) {
        List<List<Shape.Placed>> groups = new ArrayList<>();
        for (Sieve.Part part : parts) {
            if (part.objects() == null) {
                List<Shape.Placed> group = new ArrayList<>(List.of(part.cells()));
                groups.removeIf(other -> isNear(part.cells(), other, NEAR) && group.addAll(other));
                groups.add(group);
            }
        }
        return groups.stream()
                .map(group -> parts.stream()
                        .map(Sieve.Part::cells)
                        .filter(cells -> isNear(cells, group, NEAR / 2))
                        .toList())
                .map(cells -> Shape.toPattern(recipe.rule(), cells))
                .toList();
    }

    private static boolean isNear(Shape.Placed cells, List<Shape.Placed> group, int distance) {
        for (Shape.Placed other : group) {
            if (Math.max(cells.x() - other.right(), other.x() - cells.right()) < distance
                    && Math.max(cells.y() - other.bottom(), other.y() - cells.bottom()) < distance) {
                return true;
            }
        }
        return false;
    }
}
