package org.lifeform.rule.internal.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;
import org.lifeform.rule.internal.Transitions;

/**
 * Says when a cell is born and when it survives. The notations for rules are read into this common form.
 *
 * @param born whether a dead cell is born, for each count or each arrangement of live neighbours
 * @param survives whether a live cell survives, likewise
 */
@SuppressWarnings("ArrayRecordComponent") // Outcomes are never compared.
record Outcomes(Neighbourhood neighbourhood, boolean byCount, boolean[] born, boolean[] survives) {
    static final int ARRANGEMENTS = 256;

    static Outcomes byCount(Neighbourhood neighbourhood, boolean[] born, boolean[] survives) {
        boolean adjacent = neighbourhood.range() == 1 && neighbourhood.size() == Neighbourhood.ADJACENT.size();
        return new Outcomes(adjacent ? Neighbourhood.ADJACENT : neighbourhood, true, born, survives);
    }

    /**
     * Takes the result for each arrangement of live neighbours. If only the number of live neighbours matters, the
     * results are stored by that number, so that two spellings of one rule are equal.
     */
    static Outcomes byArrangement(Neighbourhood neighbourhood, boolean[] born, boolean[] survives) {
        boolean[] bornCounts = asCounts(neighbourhood, born);
        boolean[] survivalCounts = asCounts(neighbourhood, survives);
        return bornCounts == null || survivalCounts == null
                ? new Outcomes(neighbourhood, false, born, survives)
                : byCount(neighbourhood, bornCounts, survivalCounts);
    }

    private static boolean @Nullable [] asCounts(Neighbourhood neighbourhood, boolean[] table) {
        int members = members(neighbourhood);
        boolean[] counts = new boolean[neighbourhood.size() + 1];
        for (int arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
            counts[Integer.bitCount(arrangement & members)] |= table[arrangement];
        }
        for (int arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
            if (counts[Integer.bitCount(arrangement & members)] != table[arrangement]) {
                return null;
            }
        }
        return counts;
    }

    /** Returns the arrangement in which every neighbour is alive: a mask with a bit for each of them. */
    private static int members(Neighbourhood neighbourhood) {
        int members = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                members |= neighbourhood.contains(dx, dy) ? Transition.tableBit(dx, dy) : 0;
            }
        }
        return members;
    }

    static List<Integer> listed(boolean[] chosen) {
        return IntStream.range(0, chosen.length)
                .filter(count -> chosen[count])
                .boxed()
                .toList();
    }

    /** Makes the rule, and names it in standard notation if that can express it, or else by the text that was typed. */
    Rule rule(String typed, int states) {
        String name = byCount
                ? CountNotation.spell(neighbourhood, listed(born), listed(survives), states)
                : Hensel.spell(born, survives, states);
        return rule(typed, states, name == null ? typed : name);
    }

    /** Makes the rule. If it has more than two states, a dying cell passes through each extra state in turn. */
    Rule rule(String typed, int states, String name) {
        if (born[0]) {
            return withBirthOnZero(typed, states, name);
        }
        Rule rule = Rule.of(name, transitions(states), state -> state == 1, Transition.NONE, List.of());
        for (CellType type : CellType.builtIn()) {
            if (states == 2 && type.neighbourhood().equals(neighbourhood)) {
                Rule builtIn = Rule.of(type);
                if (builtIn.behavesAs(rule)) {
                    return builtIn;
                }
            }
        }
        return rule;
    }

    private List<Transition> transitions(int states) {
        List<Transition> transitions =
                new ArrayList<>(List.of(transition(born, 1, 0), transition(survives, 1, 2 % states)));
        for (int state = 2; state < states; state++) {
            transitions.add(transition(born, (state + 1) % states, (state + 1) % states));
        }
        return transitions;
    }

    private Rule withBirthOnZero(String typed, int states, String name) {
        int full = byCount ? neighbourhood.size() : ARRANGEMENTS - 1;
        return BirthOnZero.rule(typed, states, name, survives[full], (invertsBefore, invertsAfter) -> {
            boolean[][] next = new boolean[2][full + 1];
            for (int state = 0; state < 2; state++) {
                for (int input = 0; input <= full; input++) {
                    next[state][input] =
                            ((state == 1) != invertsBefore ? survives : born)[invertsBefore ? full - input : input]
                                    != invertsAfter;
                }
            }
            return Transitions.of(
                    new Outcomes(neighbourhood, byCount, next[0], next[1]).transitions(2),
                    state -> state == 1,
                    Transition.NONE);
        });
    }

    private Transition transition(boolean[] chosen, int ifChosen, int otherwise) {
        int[] next = IntStream.range(0, chosen.length)
                .map(input -> chosen[input] ? ifChosen : otherwise)
                .toArray();
        return byCount ? Transition.byCount(neighbourhood, next) : Transition.byTable(neighbourhood, next);
    }
}
