package org.lifeform.marking.cases;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.game.internal.text.BoardWriter;
import org.lifeform.game.internal.text.Symbols;
import org.lifeform.game.internal.text.TextAges;
import org.lifeform.rule.Neighbourhood;

/** One generation on a board, row by row. Ages are as {@link TextAges} keeps them: 0 if dead, else 1 more than the age. */
public final class BoardState {
    public final int width;
    public final int height;
    public final byte[] states;
    public final byte[] ages;

    public BoardState(int width, int height, byte[] states, byte[] ages) {
        this.width = width;
        this.height = height;
        this.states = states;
        this.ages = ages;
    }

    /** The state of a cell, where beyond the edges lies either the opposite edge or state 0. */
    public int state(int x, int y, boolean wraps) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            return states[y * width + x] & 0xff;
        }
        return wraps ? states[Math.floorMod(y, height) * width + Math.floorMod(x, width)] & 0xff : 0;
    }

    /** Under a rule of cell types, the odd states are the live ones. */
    public int liveNeighbours(int x, int y, Neighbourhood neighbourhood, boolean wraps) {
        int count = 0;
        for (int dy = -neighbourhood.range(); dy <= neighbourhood.range(); dy++) {
            for (int dx = -neighbourhood.range(); dx <= neighbourhood.range(); dx++) {
                count += (state(x + dx, y + dy, wraps) & 1) == 1 && neighbourhood.contains(dx, dy) ? 1 : 0;
            }
        }
        return count;
    }

    public int population() {
        int population = 0;
        for (byte age : ages) {
            population += age > 0 ? 1 : 0;
        }
        return population;
    }

    /** The rows of symbols, without a frame. */
    List<String> rows(Symbols symbols, boolean showsAges) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder(width);
            for (int cell = y * width; cell < (y + 1) * width; cell++) {
                boolean digit = showsAges && ages[cell] > 0 && ages[cell] <= BoardWriter.OLD;
                row.appendCodePoint(digit ? '0' + ages[cell] - 1 : symbols.codePoint(states[cell] & 0xff));
            }
            rows.add(row.toString());
        }
        return rows;
    }
}
