package org.lifeform.analysis;

import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Patterns as pictures: rows between slashes, with O for a live cell and a digit for any other state. */
final class Drawings {
    static final String GLIDER = ".O./..O/OOO";
    static final String BLOCK = "OO/OO";
    static final String R_PENTOMINO = ".OO/OO./.O.";
    static final String PENTADECATHLON = "..O....O../OO.OOOO.OO/..O....O..";
    static final String LIGHTWEIGHT = ".O..O/O..../O...O/OOOO.";
    static final String PULSAR = "..OOO...OOO//O....O.O....O/O....O.O....O/O....O.O....O/..OOO...OOO//"
            + "..OOO...OOO/O....O.O....O/O....O.O....O/O....O.O....O//..OOO...OOO";
    static final String GOSPER_GUN = "........................O/......................O.O/"
            + "............OO......OO............OO/...........O...O....OO............OO/"
            + "OO........O.....O...OO/OO........O...O.OO....O.O/..........O.....O.......O/"
            + "...........O...O/............OO";

    private final Pattern.Builder cells;

    Drawings(Rule rule) {
        cells = Pattern.builder(rule);
    }

    static Pattern life(String picture) {
        return new Drawings(Rule.LIFE).add(picture, 0, 0).build();
    }

    Drawings add(String picture, long left, long top) {
        String[] rows = picture.split("/", -1);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char symbol = rows[y].charAt(x);
                if (symbol != '.') {
                    cells.set(left + x, top + y, symbol == 'O' ? 1 : symbol - '0');
                }
            }
        }
        return this;
    }

    Pattern build() {
        return cells.build();
    }
}
