package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Region;

/** The formula for a pattern that turns into a target, in which only the cells of one rectangle are unknown at first. */
final class ParentProblem {
    final Formula formula = new Formula();
    final Layer first;
    private final List<Layer> layers = new ArrayList<>();

    /**
     * Builds the formula.
     *
     * @param known every generation's cells, of which the last is the target. Those of an earlier generation are used
     *     where the unknown cells cannot have had any effect.
     */
    ParentProblem(World world, Region area, List<Map<Point, Integer>> known) {
        first = new Layer(formula, world, known.get(0));
        world.cellsIn(area).forEach(first::free);
        layers.add(first);
        for (int generation = 1; generation < known.size(); generation++) {
            Set<Point> affected = world.cellsIn(area.widened((long) generation * world.rule.range()));
            Layer after = new Layer(formula, world, known.get(generation));
            if (generation < known.size() - 1) {
                affected.forEach(after::free);
            }
            for (Point cell : affected) {
                layers.get(generation - 1).requireStep(generation - 1, cell, after);
            }
            layers.add(after);
        }
    }

    /** Returns the cells of every generation in a solution. */
    List<Map<Point, Integer>> read(BitSet solution) {
        return layers.stream().map(layer -> layer.read(solution)).toList();
    }
}
