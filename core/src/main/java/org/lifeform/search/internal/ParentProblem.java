package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lifeform.pattern.Point;
import org.lifeform.pattern.internal.Region;

/**
 * The SAT problem of finding a pattern that turns into a target. The solver may choose only the cells in one rectangle
 * of the first generation, and the cells that they affect later.
 */
final class ParentProblem {
    final Formula formula = new Formula();
    final Layer first;
    private final List<Layer> layers = new ArrayList<>();

    /**
     * Builds the problem. The list {@code known} holds the cells of every generation, ending with the target. The
     * earlier generations supply the cells that the rectangle cannot have affected.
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
