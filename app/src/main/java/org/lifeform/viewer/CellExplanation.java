package org.lifeform.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.lifeform.analysis.internal.Fate;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Board;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.edit.Area;

/** What becomes of one cell, and the neighbours that decide it. */
public record CellExplanation(long x, long y, List<Neighbour> neighbours, String sentence) {
    /** A neighbour where it lies on the board, which across a wrapped edge is on the far side. */
    public record Neighbour(long x, long y, boolean alive) {
        public Area cell() {
            return new Area(x, y, 1, 1);
        }
    }

    static CellExplanation of(Universe universe, long x, long y) {
        Rule rule = universe.rule();
        Board board = universe.board();
        IntBinaryOperator stateAt =
                (dx, dy) -> universe.get(wrap(x + dx, board.width(), board), wrap(y + dy, board.height(), board));
        Neighbourhood counted = rule.transition(universe.get(x, y)).neighbourhood();
        List<Neighbour> neighbours = new ArrayList<>();
        for (int dy = -counted.range(); dy <= counted.range(); dy++) {
            for (int dx = -counted.range(); dx <= counted.range(); dx++) {
                long column = wrap(x + dx, board.width(), board);
                long row = wrap(y + dy, board.height(), board);
                if (counted.contains(dx, dy) && board.contains(column, row)) {
                    neighbours.add(new Neighbour(column, row, rule.isAlive(universe.get(column, row))));
                }
            }
        }
        return new CellExplanation(x, y, List.copyOf(neighbours), Fate.explain(rule, stateAt));
    }

    private static long wrap(long coordinate, int side, Board board) {
        return board.wraps() ? Math.floorMod(coordinate, side) : coordinate;
    }
}
