package org.lifeform.rule.internal.notation;

import java.util.List;
import java.util.stream.Collectors;
import org.lifeform.rule.Neighbourhood;

/** Writes the name of a rule that depends only on counts of live neighbours, in a notation that Golly reads. */
public final class CountNotation {
    /** The letter that follows N in a Larger than Life rule, for each {@link Neighbourhood.Shape} in order. */
    private static final String LETTERS = "MNC2+X*H#BDA3";

    private CountNotation() {}

    public static String spell(Neighbourhood neighbourhood, List<Integer> born, List<Integer> survives, int states) {
        String letter = letter(neighbourhood.shape());
        if (neighbourhood.range() > 1 || !"MNH".contains(letter)) {
            return withRange(neighbourhood.range(), letter, born, survives, states, 0);
        }
        String suffix = letter.equals("M") ? "" : letter.equals("N") ? "V" : "H";
        return states == 2
                ? "B" + digits(born) + "/S" + digits(survives) + suffix
                : digits(survives) + "/" + digits(born) + "/" + states + suffix;
    }

    /**
     * Writes a rule in the Larger than Life notation if possible, since Golly 3 cannot read HROT, and otherwise in the
     * HROT notation. {@code middle} is 1 if the survival counts are to include the cell itself.
     */
    static String withRange(
            int range, String shape, List<Integer> born, List<Integer> survives, int states, int middle) {
        if ("MNC".contains(shape) && isInterval(born) && isInterval(survives)) {
            return "R" + range + ",C" + (states == 2 ? 0 : states) + ",M" + middle
                    + ",S" + (survives.get(0) + middle) + ".." + (survives.get(survives.size() - 1) + middle)
                    + ",B" + born.get(0) + ".." + born.get(born.size() - 1) + ",N" + shape;
        }
        return "R" + range + ",C" + states + ",S" + intervals(survives) + ",B" + intervals(born)
                + (shape.equals("M") ? "" : ",N" + shape);
    }

    private static boolean isInterval(List<Integer> counts) {
        return !counts.isEmpty() && counts.get(counts.size() - 1) - counts.get(0) + 1 == counts.size();
    }

    static String letter(Neighbourhood.Shape shape) {
        return String.valueOf(
                LETTERS.charAt(List.of(Neighbourhood.Shape.values()).indexOf(shape)));
    }

    private static String digits(List<Integer> counts) {
        return counts.stream().map(String::valueOf).collect(Collectors.joining());
    }

    private static String intervals(List<Integer> counts) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < counts.size(); i++) {
            int count = counts.get(i);
            if (i == 0 || counts.get(i - 1) != count - 1) {
                text.append(i == 0 ? "" : ",").append(count);
            } else if (i + 1 == counts.size() || counts.get(i + 1) != count + 1) {
                text.append('-').append(count);
            }
        }
        return text.toString();
    }
}
