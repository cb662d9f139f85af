package org.lifeform.rule.internal.notation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.lifeform.Limits;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.WeightedSum;
import org.lifeform.text.SafeText;

/**
 * Reads Larger than Life ({@code R5,C0,M1,S34..58,B34..45,NM} or five bare numbers) and HROT
 * ({@code R2,C2,S6-9,12,B7-8,NN}).
 */
final class RangeNotation {
    private final String typed;
    private final List<String> survival = new ArrayList<>();
    private final List<String> birth = new ArrayList<>();
    private String shape = "M";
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
                    ((key == 'S' || key == 'B') && (field.isEmpty() || RuleParser.isDigit(field.charAt(0))))
                            || (key == 'N' && shape.startsWith("W") && field.matches("[0-9A-F]+[HL]?"));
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
                default -> shape = continuesList ? shape + "," + value : value;
            }
        }
        if (seen.indexOf("S") < 0 || seen.indexOf("B") < 0 || middle > 1) {
            throw RuleParser.mistake(typed, "write it like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,12,B7-8");
        }
    }

    private Rule rule() {
        ShapeNotation cells = ShapeNotation.parse(typed, shape, range, RuleParser.states(typed, states));
        // A weighted neighbourhood (NW) gives the centre cell its own weight, so M1, which counts that cell, is
        // ignored.
        middle = shape.startsWith("W") ? 0 : middle;
        List<Integer> values = cells.values().isEmpty()
                ? IntStream.range(0, states)
                        .map(state -> state == 1 ? 1 : 0)
                        .boxed()
                        .toList()
                : cells.values();
        int most = cells.weights().most() * Collections.max(values);
        boolean[] born = counts(birth, most, 0);
        boolean[] survives = counts(survival, most, middle);
        String name =
                CountNotation.withRange(range, shape, Outcomes.listed(born), Outcomes.listed(survives), states, middle);
        if (cells.plain() != null && range <= Limits.RANGE) {
            Outcomes outcomes = Outcomes.byCount(Neighbourhood.of(cells.plain(), range), born, survives);
            return range > 1 || born[0] ? outcomes.rule(typed, states, name) : outcomes.rule(typed, states);
        }
        int least = WeightedSum.least(cells.weights(), values);
        int full = cells.weights().least() + cells.weights().most();
        BirthOnZero.Inversion inversion = (invertsBefore, invertsAfter) -> {
            List<BitSet> next = List.of(new BitSet(), new BitSet());
            for (int state = 0; state < 2; state++) {
                boolean[] chosen = (state == 1) != invertsBefore ? survives : born;
                for (int sum = least; sum <= most; sum++) {
                    int seen = invertsBefore ? full - sum : sum;
                    next.get(state).set(sum - least, (seen >= 0 && seen <= most && chosen[seen]) != invertsAfter);
                }
            }
            return new WeightedSum(cells.weights(), cells.flips(), values, next.get(0), next.get(1));
        };
        if (!born[0]) {
            return Rule.of(name, inversion.of(false, false), states, state -> state == 1, Annotations.NONE);
        }
        if (states == 2 && !values.equals(List.of(0, 1))) {
            throw RuleParser.unsupported(typed, "gives birth on 0 neighbours (B0) and has weights for its states");
        }
        return BirthOnZero.rule(typed, states, name, full >= 0 && survives[full], inversion);
    }

    /** Turns intervals such as 3-5 into a flag for each count. {@code self} is 1 if they include the centre cell. */
    private boolean[] counts(List<String> intervals, int total, int self) {
        boolean[] counts = new boolean[total + 1];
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
            if (most > total + middle) {
                throw RuleParser.mistake(
                        typed,
                        "its neighbourhood has " + (total + middle) + " cells, by their weights, so it never counts "
                                + most);
            }
            for (int count = Math.max(0, least - self); count <= most - self && count < counts.length; count++) {
                counts[count] = true;
            }
        }
        return counts;
    }
}
