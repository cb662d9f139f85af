package org.lifeform.rule.internal.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifeform.internal.Limits;
import org.lifeform.internal.SafeText;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/**
 * Reads Larger than Life ({@code R5,C0,M1,S34..58,B34..45,NM} or five bare numbers) and HROT
 * ({@code R2,C2,S6-9,12,B7-8,NN}).
 */
final class RangeNotation {
    private final String typed;
    private final List<String> survival = new ArrayList<>();
    private final List<String> birth = new ArrayList<>();
    private Neighbourhood.Shape shape = Neighbourhood.Shape.SQUARE;
    private int range;
    private int states = 2;
    private int middle;

    private RangeNotation(String typed) {
        this.typed = typed;
    }

    static Rule parse(String typed) {
        RangeNotation notation = new RangeNotation(typed);
        String[] fields = typed.toUpperCase(Locale.ROOT).split(",", -1);
        if (fields[0].startsWith("R")) {
            notation.readLettered(fields);
        } else {
            notation.readBare(fields);
        }
        return notation.rule();
    }

    private void readBare(String[] fields) {
        if (fields.length != 5) {
            throw RuleParser.mistake(
                    typed, "expected five numbers: range, least and most for birth, least and most for survival");
        }
        range = RuleParser.number(typed, fields[0], "a range");
        birth.add(fields[1] + "-" + fields[2]);
        survival.add(fields[3] + "-" + fields[4]);
        middle = 1;
    }

    private void readLettered(String[] fields) {
        StringBuilder seen = new StringBuilder();
        char key = 'R';
        for (String field : fields) {
            String value = field;
            boolean continuesList =
                    (key == 'S' || key == 'B') && (field.isEmpty() || RuleParser.isDigit(field.charAt(0)));
            if (!continuesList) {
                if (field.isEmpty() || "RCMSBN".indexOf(field.charAt(0)) < 0) {
                    throw RuleParser.mistake(
                            typed, "expected a part that starts with C, M, S, B or N, found " + SafeText.quote(field));
                }
                key = field.charAt(0);
                value = field.substring(1);
                if (seen.indexOf(String.valueOf(key)) >= 0) {
                    throw RuleParser.mistake(typed, "it has two " + key + " parts");
                }
                seen.append(key);
            }
            switch (key) {
                case 'R' -> range = RuleParser.number(typed, value, "a range after R");
                case 'C' -> states = Math.max(2, RuleParser.number(typed, value, "a number of states after C"));
                case 'M' -> middle = RuleParser.number(typed, value, "0 or 1 after M");
                case 'S' -> survival.add(value);
                case 'B' -> birth.add(value);
                default -> shape = shape(value);
            }
        }
        if (seen.indexOf("S") < 0 || seen.indexOf("B") < 0 || middle > 1) {
            throw RuleParser.mistake(typed, "write it like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,12,B7-8");
        }
    }

    private Neighbourhood.Shape shape(String letters) {
        for (Neighbourhood.Shape known : Neighbourhood.Shape.values()) {
            if (known != Neighbourhood.Shape.HEXAGONAL && letters.equals(String.valueOf(CountNotation.letter(known)))) {
                return known;
            }
        }
        String name = switch (letters.isEmpty() ? ' ' : letters.charAt(0)) {
            case 'B' -> "checkerboard";
            case 'D' -> "aligned checkerboard";
            case '#' -> "hash";
            case 'H' -> "hexagonal";
            case 'A' -> "asterisk";
            case '3' -> "tripod";
            case 'L' -> "triangular";
            case 'G' -> "Gaussian";
            case '@' -> "custom";
            case 'W' -> "weighted";
            default -> throw RuleParser.mistake(typed, "expected one of M N C 2 + X * after N");
        };
        throw RuleParser.unsupported(typed, "has the " + name + " neighbourhood (N" + letters.charAt(0) + ")");
    }

    private Rule rule() {
        if (range < 1 || range > Limits.RANGE) {
            throw RuleParser.unsupported(
                    typed, "has range " + range + " (the range limit is 1 to " + Limits.RANGE + ")");
        }
        RuleParser.states(typed, states);
        Neighbourhood neighbourhood = Neighbourhood.of(shape, range);
        boolean[] born = counts(birth, neighbourhood, 0);
        boolean[] survives = counts(survival, neighbourhood, middle);
        Outcomes outcomes = Outcomes.byCount(neighbourhood, born, survives);
        List<Integer> births = Outcomes.listed(born);
        List<Integer> survivals = Outcomes.listed(survives);
        if (range > 1 && CountNotation.fitsLargerThanLife(neighbourhood, births, survivals)) {
            return outcomes.rule(
                    typed, states, CountNotation.largerThanLife(neighbourhood, births, survivals, states, middle));
        }
        return outcomes.rule(typed, states);
    }

    /** {@code self} is 1 if the numbers include the cell itself. */
    private boolean[] counts(List<String> intervals, Neighbourhood neighbourhood, int self) {
        boolean[] counts = new boolean[neighbourhood.size() + 1];
        for (String interval : intervals) {
            if (interval.isEmpty()) {
                continue;
            }
            String dashed = interval.replace("..", "-");
            int dash = dashed.indexOf('-');
            int least = RuleParser.number(typed, dash < 0 ? dashed : dashed.substring(0, dash), "a count");
            int most = RuleParser.number(typed, dashed.substring(dash + 1), "a count");
            if (least > most) {
                throw RuleParser.mistake(typed, "the interval " + interval + " runs backwards");
            }
            if (most > neighbourhood.size() + middle) {
                throw RuleParser.mistake(
                        typed,
                        "its neighbourhood has " + (neighbourhood.size() + middle) + " cells, so it never counts "
                                + most);
            }
            for (int count = Math.max(0, least - self); count <= most - self && count < counts.length; count++) {
                counts[count] = true;
            }
        }
        return counts;
    }
}
