package org.lifeform.rule.internal.notation;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Alan Hensel's letters for the shapes that a number of live neighbours can make, up to rotation and reflection. */
final class Hensel {
    /**
     * Each Hensel letter for 1 to 4 live neighbours, with an example of its shape. The digits are the positions of the
     * live neighbours, numbered clockwise from 0 for north.
     */
    private static final String SHAPES = "c1 e0 a01 c13 e02 i04 k03 n15"
            + " a012 c135 e024 i123 j023 k025 n013 q015 r014 y035"
            + " a0123 c1357 e0246 i0134 j0245 k0235 n1235 q0125 r0124 t0345 w1245 y0135 z0145";

    /** The bit that each neighbour has in an arrangement of live neighbours, going clockwise from north. */
    private static final int[] CLOCKWISE = {64, 32, 8, 1, 2, 4, 16, 128};

    private static final String ALPHABET = "aceijknqrtwyz";

    /** The Hensel letter for each arrangement of live neighbours. Those with none or all eight alive have no letter. */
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
                // With five to seven live neighbours, the letter is that of the shape which the dead neighbours make.
                if (Integer.bitCount(arrangement) < 4) {
                    LETTERS[~arrangement & 0xff] = shape.charAt(0);
                }
            }
        }
    }

    private Hensel() {}

    /** Returns every arrangement of {@code count} live neighbours that a Hensel letter stands for. */
    static List<Integer> arrangements(int count, char letter) {
        return IntStream.range(1, Outcomes.ARRANGEMENTS - 1)
                .filter(shape -> Integer.bitCount(shape) == count && LETTERS[shape] == letter)
                .boxed()
                .toList();
    }

    /** Writes a rule in Hensel's notation. Returns null if turning or flipping the neighbours can change the result. */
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
