package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.lifeform.analysis.Fate;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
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
        Board board = universe.board();
        int down = rule.behaviour().flipsOddCells() && ((x + y) & 1) == 1 ? -1 : 1;
        IntBinaryOperator stateAt = (dx, dy) -> {
            Point at = board.locate(x + dx, y + (long) down * dy);
            return at == null ? 0 : universe.get(at.x(), at.y());
        };
        int state = universe.get(x, y);
        int range = rule.range() <= WIDEST_OUTLINED ? rule.range() : 0;
        List<Neighbour> neighbours = new ArrayList<>();
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                Point at = board.locate(x + dx, y + (long) down * dy);
                if ((dx != 0 || dy != 0) && rule.behaviour().reads(state, dx, dy) && at != null) {
                    neighbours.add(new Neighbour(at.x(), at.y(), rule.isAlive(stateAt.applyAsInt(dx, dy))));
                }
            }
        }
        return new CellExplanation(x, y, List.copyOf(neighbours), Fate.explain(rule, stateAt));
    }
}
