package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.lifeform.analysis.internal.Fate;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.internal.Point;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/** What becomes of one cell, and the neighbours that decide it. */
public record CellExplanation(long x, long y, List<Neighbour> neighbours, String sentence) {
    /** A neighbour where it lies on the board, which across a wrapped edge is on the far side. */
    public record Neighbour(long x, long y, boolean alive) {}

    static CellExplanation of(Universe universe, long x, long y) {
        Rule rule = universe.rule();
        Board board = universe.board();
        IntBinaryOperator stateAt = (dx, dy) -> {
            Point at = board.locate(x + dx, y + dy);
            return at == null ? 0 : universe.get(at.x(), at.y());
        };
        Neighbourhood counted = rule.transition(universe.get(x, y)).neighbourhood();
        List<Neighbour> neighbours = new ArrayList<>();
        for (int dy = -counted.range(); dy <= counted.range(); dy++) {
            for (int dx = -counted.range(); dx <= counted.range(); dx++) {
                Point at = board.locate(x + dx, y + dy);
                if (counted.contains(dx, dy) && at != null) {
                    neighbours.add(new Neighbour(at.x(), at.y(), rule.isAlive(stateAt.applyAsInt(dx, dy))));
                }
            }
        }
        return new CellExplanation(x, y, List.copyOf(neighbours), Fate.explain(rule, stateAt));
    }
}
