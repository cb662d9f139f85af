package org.lifeform.marking.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lifeform.game.Symbols;
import org.lifeform.pattern.Ages;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Point;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/** One generation on a board, row by row. Ages are as {@link Ages} keeps them: 0 if dead, else 1 more than the age. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record BoardState(int width, int height, byte[] states, byte[] ages) {
    /** The state at (x, y), with the edges of a board of this size. */
    public int state(int x, int y, Board board) {
        Point at = board.locate(x, y);
        return at == null ? 0 : states[(int) (at.y() * width + at.x())] & 0xff;
    }

    public int liveNeighbours(int x, int y, Neighbourhood neighbourhood, Board board, Rule rule) {
        int count = 0;
        for (int dy = -neighbourhood.range(); dy <= neighbourhood.range(); dy++) {
            for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
                count += rule.isAlive(state(x + dx, y + dy, board)) && neighbourhood.contains(dx, dy) ? 1 : 0;
            }
        }
        return count;
    }

    public int population() {
        return (int)
                IntStream.range(0, ages.length).filter(cell -> ages[cell] > 0).count();
    }

    /** The rows of symbols, without a frame. */
    List<String> rows(Symbols symbols, boolean showsAges) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder(width);
            for (int cell = y * width; cell < (y + 1) * width; cell++) {
                boolean digit = showsAges && ages[cell] > 0 && ages[cell] <= Ages.OLDEST;
                row.appendCodePoint(digit ? '0' + ages[cell] - 1 : symbols.codePoint(states[cell] & 0xff));
            }
            rows.add(row.toString());
        }
        return rows;
    }
}
