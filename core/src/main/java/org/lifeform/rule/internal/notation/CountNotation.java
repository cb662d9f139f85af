package org.lifeform.rule.internal.notation;

import java.util.Collection;
import java.util.Collections;
import java.util.stream.Collectors;
import org.lifeform.rule.Neighbourhood;

/** Spells a rule of birth and survival counts as Golly reads it. */
public final class CountNotation {
    private CountNotation() {}

    /** The counts are ascending and leave out the cell itself; more than two states decay as in Generations. */
    public static String spell(
            Neighbourhood neighbourhood, Collection<Integer> born, Collection<Integer> survives, int states) {
        Neighbourhood.Shape shape = neighbourhood.shape();
        boolean square = shape == Neighbourhood.Shape.SQUARE;
        if (neighbourhood.range() == 1
                && (square || shape == Neighbourhood.Shape.DIAMOND || shape == Neighbourhood.Shape.HEXAGONAL)) {
            String suffix = square ? "" : shape == Neighbourhood.Shape.DIAMOND ? "V" : "H";
            return states == 2
                    ? "B" + digits(born) + "/S" + digits(survives) + suffix
                    : digits(survives) + "/" + digits(born) + "/" + states + suffix;
        }
        if (fitsLargerThanLife(neighbourhood, born, survives)) {
            return largerThanLife(neighbourhood, born, survives, states, 0);
        }
        return "R" + neighbourhood.range() + ",C" + states + ",S" + intervals(survives) + ",B" + intervals(born)
                + (square ? "" : ",N" + letter(shape));
    }

    /** Tells whether the older notation, the only one that Golly 3 reads, can hold the rule. */
    static boolean fitsLargerThanLife(
            Neighbourhood neighbourhood, Collection<Integer> born, Collection<Integer> survives) {
        return "MNC".indexOf(letter(neighbourhood.shape())) >= 0 && isInterval(born) && isInterval(survives);
    }

    /** {@code middle} is 1 to spell the survival counts with the cell itself among them, or 0. */
    static String largerThanLife(
            Neighbourhood neighbourhood,
            Collection<Integer> born,
            Collection<Integer> survives,
            int states,
            int middle) {
        return "R" + neighbourhood.range() + ",C" + (states == 2 ? 0 : states) + ",M" + middle
                + ",S" + (Collections.min(survives) + middle) + ".." + (Collections.max(survives) + middle)
                + ",B" + Collections.min(born) + ".." + Collections.max(born)
                + ",N" + letter(neighbourhood.shape());
    }

    private static boolean isInterval(Collection<Integer> counts) {
        return !counts.isEmpty() && Collections.max(counts) - Collections.min(counts) + 1 == counts.size();
    }

    /** The character after N in Larger than Life and HROT rules. */
    static char letter(Neighbourhood.Shape shape) {
        return switch (shape) {
            case SQUARE -> 'M';
            case DIAMOND -> 'N';
            case CIRCLE -> 'C';
            case EUCLIDEAN -> '2';
            case CROSS -> '+';
            case SALTIRE -> 'X';
            case STAR -> '*';
            case HEXAGONAL -> 'H';
        };
    }

    private static String digits(Collection<Integer> counts) {
        return counts.stream().map(String::valueOf).collect(Collectors.joining());
    }

    private static String intervals(Collection<Integer> counts) {
        StringBuilder text = new StringBuilder();
        for (int count : counts) {
            if (!counts.contains(count - 1)) {
                text.append(text.length() == 0 ? "" : ",").append(count);
            } else if (!counts.contains(count + 1)) {
                text.append('-').append(count);
            }
        }
        return text.toString();
    }
}
