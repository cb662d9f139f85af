package org.lifeform.rule.internal.notation;

import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/** Reads {@code MAP...} and Wolfram's {@code W30}, which list a result for every arrangement of live neighbours. */
final class MapNotation {
    private static final String BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int PREFIX = "MAP".length();
    private static final int MOORE_LENGTH = 86;
    private static final int HEXAGONAL_LENGTH = 22;
    private static final int VON_NEUMANN_LENGTH = 6;

    // These arrays give the order in which cells make up the index into a MAP rule's table. Each entry is the bit that
    // stands for a neighbour, or 0 for the centre cell.
    private static final int[] MOORE = {128, 64, 32, 16, 0, 8, 4, 2, 1};
    private static final int[] VON_NEUMANN = {64, 16, 0, 8, 2};
    private static final int[] HEXAGONAL = {128, 64, 16, 0, 8, 2, 1};

    /** The order of the cells in a hexagonal MAP rule with two states, for which Golly uses a different order. */
    private static final int[] HEXAGONAL_TWO_STATE = {2, 1, 16, 0, 8, 128, 64};

    private MapNotation() {}

    /** Reads a MAP rule. {@code marked} is true if a History, Super or Investigator suffix follows it. */
    static Rule parse(String typed, boolean marked) {
        String map = typed.substring(PREFIX);
        int states = 2;
        // Base64 can hold a slash and digits, so the length decides whether a final "/4" is a number of states.
        int slash = map.lastIndexOf('/');
        if (!hasMapLength(map) && slash >= 0) {
            states = RuleParser.states(typed, RuleParser.number(typed, map.substring(slash + 1), "a number of states"));
            map = map.substring(0, slash);
        }
        if (!hasMapLength(map)) {
            throw RuleParser.mistake(typed, "expected 86, 22 or 6 base64 characters after MAP");
        }
        map = withoutPadding(map);
        Neighbourhood.Shape shape = Neighbourhood.Shape.SQUARE;
        int[] order = MOORE;
        if (map.length() == VON_NEUMANN_LENGTH) {
            shape = Neighbourhood.Shape.DIAMOND;
            order = VON_NEUMANN;
        } else if (map.length() == HEXAGONAL_LENGTH) {
            shape = Neighbourhood.Shape.HEXAGONAL;
            order = states == 2 && !marked ? HEXAGONAL_TWO_STATE : HEXAGONAL;
        }
        for (int i = 0; i < map.length(); i++) {
            if (BASE_64.indexOf(map.charAt(i)) < 0) {
                throw RuleParser.mistake(typed, "character " + (i + 1) + " after MAP is not base64");
            }
        }
        return Outcomes.byArrangement(Neighbourhood.of(shape, 1), table(map, order, false), table(map, order, true))
                .rule("MAP" + map + (states == 2 ? "" : "/" + states), states);
    }

    private static String withoutPadding(String map) {
        return map.endsWith("==") ? map.substring(0, map.length() - 2) : map;
    }

    static boolean hasMapLength(String map) {
        int length = withoutPadding(map).length();
        return length == MOORE_LENGTH || length == HEXAGONAL_LENGTH || length == VON_NEUMANN_LENGTH;
    }

    private static boolean[] table(String map, int[] order, boolean middleAlive) {
        boolean[] table = new boolean[Outcomes.ARRANGEMENTS];
        for (int arrangement = 0; arrangement < table.length; arrangement++) {
            int index = 0;
            for (int cell : order) {
                boolean alive = cell == 0 ? middleAlive : (arrangement & cell) != 0;
                index = 2 * index + (alive ? 1 : 0);
            }
            table[arrangement] = (BASE_64.indexOf(map.charAt(index / 6)) >> (5 - index % 6) & 1) == 1;
        }
        return table;
    }

    /** Reads a Wolfram rule. Each row of cells is born from the row above it, and live cells never die. */
    static Rule parseWolfram(String typed) {
        int number = RuleParser.number(typed, typed.substring(1), "a number");
        if (number > 255) {
            throw RuleParser.mistake(typed, "Wolfram's rules are numbered from 0 to 255");
        }
        if (number % 2 == 1) {
            throw RuleParser.unsupported(typed, "is an odd Wolfram rule");
        }
        boolean[] born = new boolean[Outcomes.ARRANGEMENTS];
        boolean[] survives = new boolean[Outcomes.ARRANGEMENTS];
        for (int arrangement = 0; arrangement < born.length; arrangement++) {
            born[arrangement] = (number >> (arrangement >> 5) & 1) == 1;
            survives[arrangement] = true;
        }
        return Outcomes.byArrangement(Neighbourhood.ADJACENT, born, survives).rule("W" + number, 2);
    }
}
