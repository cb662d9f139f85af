package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.lifeform.analysis.Fate;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Point;
import org.lifeform.rule.Rule;

/** What becomes of one cell, and the neighbours that decide it. */
public record CellExplanation(long x, long y, List<Neighbour> neighbours, String sentence) {
    /** A wider neighbourhood has too many cells to mark one by one. */
    private static final int WIDEST_OUTLINED = 16;

    /** A neighbour where it lies on the board, which across a wrapped edge is on the far side. */
    public record Neighbour(long x, long y, boolean alive) {}

    static CellExplanation of(Universe universe, long x, long y) {
        Rule rule = universe.rule().at(universe.generation());
        int down = down(rule, x, y);
        IntBinaryOperator stateAt = (dx, dy) -> {
            Point at = universe.board().locate(x + dx, y + (long) down * dy);
            return at == null ? 0 : universe.get(at.x(), at.y());
        };
        return new CellExplanation(x, y, List.copyOf(neighbours(universe, x, y)), Fate.explain(rule, stateAt));
    }

    /** Returns the cells that the rule looks at for one cell, or none if its range is too wide to list them. */
    public static List<Neighbour> neighbours(Universe universe, long x, long y) {
        Rule rule = universe.rule().at(universe.generation());
        int state = universe.get(x, y);
        int range = rule.range() <= WIDEST_OUTLINED ? rule.range() : 0;
        List<Neighbour> neighbours = new ArrayList<>();
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                Point at = universe.board().locate(x + dx, y + (long) down(rule, x, y) * dy);
                if ((dx != 0 || dy != 0) && rule.behaviour().reads(state, dx, dy) && at != null) {
                    neighbours.add(new Neighbour(at.x(), at.y(), rule.isAlive(universe.get(at.x(), at.y()))));
                }
            }
        }
        return neighbours;
    }

    /** Returns -1 for a cell that sees its neighbourhood upside down, as every other one does on a triangular grid. */
    private static int down(Rule rule, long x, long y) {
        return rule.behaviour().flipsOddCells() && ((x + y) & 1) == 1 ? -1 : 1;
    }
}
