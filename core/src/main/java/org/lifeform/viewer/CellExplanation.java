package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import org.lifeform.analysis.Fate;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Point;
import org.lifeform.rule.Rule;

/** What becomes of one cell, and the neighbours that decide it. */
public record CellExplanation(long x, long y, List<Neighbour> neighbours, String sentence) {
    /** A cell's neighbours are listed only if the rule's range is at most this, or there would be too many to show. */
    static final int WIDEST_OUTLINED = 16;

    /** One neighbour of a cell. If it lies across a joined edge, its position is on the far side of the board. */
    public record Neighbour(long x, long y, boolean alive) {}

    static CellExplanation of(Universe universe, long x, long y) {
        Rule rule = universe.rule().at(universe.generation());
        int down = down(rule, x, y);
        IntBinaryOperator stateAt = (dx, dy) -> {
            Point at = universe.board().locate(x + dx, y + (long) down * dy);
            return at == null ? 0 : universe.get(at.x(), at.y());
        };
        List<Neighbour> neighbours = neighbours(universe, x, y, at -> universe.get(at.x(), at.y()));
        return new CellExplanation(x, y, List.copyOf(neighbours), Fate.explain(rule, stateAt));
    }

    /** Returns the cells that the rule looks at for one cell, or none if its range is too wide to list them. */
    static List<Neighbour> neighbours(Universe universe, long x, long y, ToIntFunction<Point> stateAt) {
        Rule rule = universe.rule().at(universe.generation());
        int state = stateAt.applyAsInt(new Point(x, y));
        int range = rule.range() <= WIDEST_OUTLINED ? rule.range() : 0;
        List<Neighbour> neighbours = new ArrayList<>();
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                Point at = universe.board().locate(x + dx, y + (long) down(rule, x, y) * dy);
                if ((dx != 0 || dy != 0) && rule.behaviour().reads(state, dx, dy) && at != null) {
                    neighbours.add(new Neighbour(at.x(), at.y(), rule.isAlive(stateAt.applyAsInt(at))));
                }
            }
        }
        return neighbours;
    }

    /** Returns -1 if a cell's neighbourhood is upside down, as for half the cells of a triangular grid, or else 1. */
    private static int down(Rule rule, long x, long y) {
        return rule.behaviour().flipsOddCells() && ((x + y) & 1) == 1 ? -1 : 1;
    }
}
