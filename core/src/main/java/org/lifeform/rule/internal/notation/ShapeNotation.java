package org.lifeform.rule.internal.notation;

import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.internal.Weights;

/**
 * The neighbourhood of a Larger than Life or HROT rule, which is written after the letter N.
 *
 * @param plain the shape, if it is one that a cell type can have
 * @param weights the weights of the neighbours, and of the cell itself where the shape gives it one
 * @param values what a neighbour in each state counts as, or an empty list if only state 1 counts
 */
record ShapeNotation(Neighbourhood.@Nullable Shape plain, Weights weights, boolean flips, List<Integer> values) {
    private static final int MOST_GAUSSIAN_RANGE = 50;

    /** Reads the neighbourhood from the text after N, which must be in capitals. */
    static ShapeNotation parse(String typed, String text, int range, int states) {
        int most = text.equals("L")
                ? Limits.SUMMED_RANGE / 2
                : text.equals("G") ? MOST_GAUSSIAN_RANGE : Limits.SUMMED_RANGE;
        if (range < 1 || range > most) {
            throw RuleParser.unsupported(typed, "has range " + range + " (the range limit is 1 to " + most + ")");
        }
        for (Neighbourhood.Shape shape : Neighbourhood.Shape.values()) {
            if (text.equals(CountNotation.letter(shape))) {
                return new ShapeNotation(
                        shape, counting(range, (dx, dy) -> shape.holds(dx, dy, range)), false, List.of());
            }
        }
        if (text.equals("L")) {
            Weights triangles = counting(
                    2 * range,
                    (dx, dy) -> Math.abs(dy) <= range && Math.abs(dx) <= 2 * range + (dy < 0 ? 1 + dy : -dy));
            return new ShapeNotation(null, triangles, true, List.of());
        }
        if (text.equals("G")) {
            Weights gaussian = Weights.of(range, (dx, dy) -> (range + 1 - Math.abs(dx)) * (range + 1 - Math.abs(dy)));
            return new ShapeNotation(null, gaussian, false, List.of());
        }
        Matcher listed = java.util.regex.Pattern.compile("([@W])([0-9A-F]+)[HL]?(?:,([0-9A-F]+))?[HL]?")
                .matcher(text);
        if (!listed.matches()) {
            throw RuleParser.mistake(
                    typed, "expected one of M N C 2 + X * # B D H A 3 L G after N, or @ or W and hexadecimal digits");
        }
        String stateDigits = Objects.requireNonNullElse(listed.group(3), "");
        List<Integer> values = stateDigits
                .chars()
                .mapToObj(digit -> Character.digit(digit, 16))
                .toList();
        if (!values.isEmpty() && (values.size() != states || listed.group(1).equals("@"))) {
            throw RuleParser.mistake(
                    typed, "expected NW's weights to be followed by one digit for each of " + states + " states");
        }
        Weights weights = listed.group(1).equals("@")
                ? custom(typed, listed.group(2), range)
                : weighted(typed, listed.group(2), range);
        return new ShapeNotation(null, weights, text.contains("L"), values);
    }

    private static Weights counting(int range, BiPredicate<Integer, Integer> holds) {
        return Weights.of(range, (dx, dy) -> (dx != 0 || dy != 0) && holds.test(dx, dy) ? 1 : 0);
    }

    /** Reads an N@ neighbourhood: hexadecimal digits with a bit for each cell in reading order, except the middle. */
    private static Weights custom(String typed, String digits, int range) {
        if (digits.length() != range * (range + 1)) {
            throw RuleParser.mistake(typed, "expected " + range * (range + 1) + " hexadecimal digits after N@");
        }
        return counting(range, (dx, dy) -> {
            int offset = dy * (2 * range + 1) + dx;
            int bit = 2 * digits.length() + offset - (offset > 0 ? 1 : 0);
            return (Character.digit(digits.charAt(bit / 4), 16) << bit % 4 & 8) != 0;
        });
    }

    /** Reads an NW neighbourhood: one or two hexadecimal digits of weight for each cell, whose top bit is a sign. */
    private static Weights weighted(String typed, String digits, int range) {
        int side = 2 * range + 1;
        int size = digits.length() / (side * side);
        if (size < 1 || size > 2 || digits.length() != size * side * side) {
            throw RuleParser.mistake(
                    typed, "expected " + side * side + " or " + 2 * side * side + " hexadecimal digits after NW");
        }
        int sign = 1 << 4 * size - 1;
        return Weights.of(range, (dx, dy) -> {
            int at = size * ((dy + range) * side + dx + range);
            int weight = Integer.parseInt(digits.substring(at, at + size), 16);
            return weight < sign ? weight : sign - weight;
        });
    }
}
