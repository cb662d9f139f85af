package org.lifeform.rule.internal.notation;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Alan Hensel's letters for the shapes that a number of live neighbours can make, up to rotation and reflection. */
final class Hensel {
    /** A letter and one arrangement of its shape, for each shape of 1 to 4 neighbours. 0 is north, then clockwise. */
    private static final String SHAPES = "c1 e0 a01 c13 e02 i04 k03 n15"
            + " a012 c135 e024 i123 j023 k025 n013 q015 r014 y035"
            + " a0123 c1357 e0246 i0134 j0245 k0235 n1235 q0125 r0124 t0345 w1245 y0135 z0145";

    /** A neighbour's value in an arrangement, clockwise from north. */
    private static final int[] CLOCKWISE = {64, 32, 8, 1, 2, 4, 16, 128};

    private static final String ALPHABET = "aceijknqrtwyz";

    /** The letter of each arrangement; none for the empty and the full one. */
    private static final char[] LETTERS = new char[Outcomes.ARRANGEMENTS];

    static {
        for (String shape : SHAPES.split(" ", -1)) {
            for (int symmetry = 0; symmetry < 8; symmetry++) {
                int arrangement = 0;
                for (int i = 1; i < shape.length(); i++) {
                    int direction = shape.charAt(i) - '0';
                    arrangement |= CLOCKWISE[((symmetry < 4 ? direction : 8 - direction) + 2 * symmetry) % 8];
                }
                LETTERS[arrangement] = shape.charAt(0);
                // Five to seven neighbours take the letter of the shape that the dead ones make.
                if (Integer.bitCount(arrangement) < 4) {
                    LETTERS[~arrangement & 0xff] = shape.charAt(0);
                }
            }
        }
    }

    private Hensel() {}

    /** The arrangements of {@code count} neighbours that a letter stands for; none if there is no such shape. */
    static List<Integer> arrangements(int count, char letter) {
        return IntStream.range(1, Outcomes.ARRANGEMENTS - 1)
                .filter(shape -> Integer.bitCount(shape) == count && LETTERS[shape] == letter)
                .boxed()
                .toList();
    }

    /** Golly's spelling of two tables, or null if they are not the same in every orientation. */
    static @Nullable String spell(boolean[] born, boolean[] survives, int states) {
        String birth = spell(born);
        String survival = spell(survives);
        if (birth == null || survival == null) {
            return null;
        }
        return states == 2 ? "B" + birth + "/S" + survival : survival + "/" + birth + "/" + states;
    }

    private static @Nullable String spell(boolean[] table) {
        StringBuilder text = new StringBuilder(table[0] ? "0" : "");
        for (int count = 1; count < 8; count++) {
            StringBuilder with = new StringBuilder();
            StringBuilder without = new StringBuilder();
            for (int i = 0; i < ALPHABET.length(); i++) {
                List<Integer> shape = arrangements(count, ALPHABET.charAt(i));
                for (int arrangement : shape) {
                    if (table[arrangement] != table[shape.get(0)]) {
                        return null;
                    }
                }
                if (!shape.isEmpty()) {
                    (table[shape.get(0)] ? with : without).append(ALPHABET.charAt(i));
                }
            }
            if (!with.isEmpty()) {
                text.append(count);
                if (!without.isEmpty()) {
                    text.append(with.length() <= without.length() + 1 ? with : "-" + without);
                }
            }
        }
        return text.append(table[Outcomes.ARRANGEMENTS - 1] ? "8" : "").toString();
    }
}
