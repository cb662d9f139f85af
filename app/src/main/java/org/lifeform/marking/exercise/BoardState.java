package org.lifeform.marking.exercise;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/**
 * The state of every cell on a board in one generation.
 *
 * @param states one state for each cell, row by row
 */
@SuppressWarnings("ArrayRecordComponent") // Boards are compared with hasSameCells.
public record BoardState(Board board, Rule rule, byte[] states) {

    /** Returns a cell's state. Beyond an edge a cell is dead, or comes from the opposite edge if the board wraps. */
    public int state(int x, int y) {
        Point at = board.locate(x, y);
        return at == null ? 0 : states[(int) (at.y() * board.width() + at.x())] & 0xff;
    }

    public boolean isAlive(int x, int y) {
        return rule.isAlive(state(x, y));
    }

    public int liveNeighbours(int x, int y, Neighbourhood neighbourhood) {
        int count = 0;
        for (int dy = -neighbourhood.range(); dy <= neighbourhood.range(); dy++) {
            for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
                count += neighbourhood.contains(dx, dy) && isAlive(x + dx, y + dy) ? 1 : 0;
            }
        }
        return count;
    }

    public int population() {
        return (int) IntStream.range(0, states.length)
                .filter(cell -> rule.isAlive(states[cell] & 0xff))
                .count();
    }

    public boolean hasSameCells(BoardState other) {
        return Arrays.equals(states, other.states);
    }
}
