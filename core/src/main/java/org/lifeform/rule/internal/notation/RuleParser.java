package org.lifeform.rule.internal.notation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.rule.internal.table.NamedTables;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/** Tells from its first characters which notation a rule is in, so that a mistake is reported in that one's terms. */
public final class RuleParser {
    /** Each well-known name, followed by its notation. */
    private static final String[] NAMED = {
        "Life", "B3/S23",
        "Conway's Life", "B3/S23",
        "Seeds", "B2/S",
        "Day & Night", "B3678/S34678",
        "Life without Death", "B3/S012345678",
        "2x2", "B36/S125",
        "Maze", "B3/S12345",
        "Morley", "B368/S245",
        "Diamoeba", "B35678/S5678",
        "Replicator", "B1357/S1357",
        "Brian's Brain", "/2/3",
        "Star Wars", "345/2/4",
        "Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM",
        "Bosco", "R5,C0,M1,S34..58,B34..45,NM",
    };

    private RuleParser() {}

    public static Rule parse(String typed, Collection<CellType> types, RuleSearch tables) {
        if (typed.length() > Limits.RULE_CHARACTERS) {
            throw new LifeException("the rule is past the length limit of " + Limits.RULE_CHARACTERS + " characters");
        }
        String text = typed.strip();
        if (text.isEmpty()) {
            throw new LifeException("the rule is empty: write it like B3/S23");
        }
        if (tables.carries(text)) {
            return Objects.requireNonNull(tables.find(text));
        }
        if (text.equalsIgnoreCase("B3/S23")) {
            return Rule.LIFE;
        }
        List<CellType> known = new ArrayList<>(types);
        known.addAll(CellType.builtIn());
        for (CellType type : known) {
            if (type.name().equalsIgnoreCase(text)) {
                return Rule.of(type, types);
            }
        }
        Rule rule;
        try {
            rule = read(text);
        } catch (LifeException misspelt) {
            // A table's name may start as a notation does.
            return Optional.ofNullable(tables.find(text)).orElseThrow(() -> misspelt);
        }
        return rule != null
                ? rule
                : Optional.ofNullable(tables.find(text)).orElseThrow(() -> unknown(text, known, tables));
    }

    private static @Nullable Rule read(String text) {
        if (text.indexOf(':') >= 0) {
            throw mistake(text, "the part from : on gives a board, which is not part of a rule here");
        }
        if (text.startsWith("MAP") && MapNotation.hasMapLength(text.substring("MAP".length()))) {
            // Its last characters may happen to spell a suffix.
            return MapNotation.parse(text, false);
        }
        String lower = text.toLowerCase(Locale.ROOT);

        for (MarkedRules family : MarkedRules.values()) {
            if (lower.endsWith(family.suffix().toLowerCase(Locale.ROOT))) {
                Rule base = readUnmarked(
                        text.substring(0, text.length() - family.suffix().length()), true);
                return base == null ? null : family.over(base);
            }
        }
        return readUnmarked(text, false);
    }

    private static @Nullable Rule readUnmarked(String text, boolean marked) {
        String key = key(text);
        if (marked && (key.equals("lifev") || key.equals("lifeh"))) {
            return readUnmarked("B3/S23" + key.charAt("life".length()), true);
        }
        for (int i = 0; i < NAMED.length; i += 2) {
            if (key(NAMED[i]).equals(key)) {
                return readUnmarked(NAMED[i + 1], marked);
            }
        }
        for (CellType type : CellType.builtIn()) {
            if (key(type.name()).equals(key)) {
                return Rule.of(type);
            }
        }
        if (key.equals("bugs")) {
            throw mistake(text, "Bugs means different rules in different programs, so give its notation");
        }
        String compact = withoutSpaces(text);
        String lower = compact.toLowerCase(Locale.ROOT);
        if (lower.isEmpty()) {
            return null;
        }
        char first = lower.charAt(0);
        char second = lower.length() > 1 ? lower.charAt(1) : '/';
        if (compact.startsWith("MAP") || (lower.startsWith("map") && lower.length() >= 9 && text.indexOf('-') < 0)) {
            return MapNotation.parse(compact, marked);
        }
        if (first == 'w' && isNumber(lower.substring(1))) {
            return MapNotation.parseWolfram(compact);
        }
        if (lower.indexOf(',') > 0 && ((first == 'r' && isDigit(second)) || isNumber(lower.replace(",", "")))) {
            return RangeNotation.parse(compact);
        }
        boolean bothLetters = (lower.startsWith("bs") || lower.startsWith("sb")) && isDigit((lower + "0").charAt(2));
        boolean lettered =
                bothLetters || ((first == 'b' || first == 's') && (isDigit(second) || second == '/' || second == '_'));
        if (lettered || isDigit(first) || first == '/' || (first == 'g' && isDigit(second))) {
            return BirthSurvivalNotation.parse(compact);
        }
        return null;
    }

    /** A name without what people vary: case, spaces and punctuation. */
    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("&", "and").replaceAll("[ '’_-]", "");
    }

    /** Stops at a space between digits, where joining them could make a rule of what follows one. */
    private static String withoutSpaces(String text) {
        if (text.matches("(?s).*\\d[ \t]+\\d.*")) {
            throw mistake(text, "there is a space between its digits");
        }
        return text.replaceAll("[ \t]", "");
    }

    private static LifeException unknown(String text, List<CellType> types, RuleSearch tables) {
        List<String> names = new ArrayList<>(List.of("LifeHistory", "LifeSuper"));
        names.addAll(NamedTables.NAMES);
        for (int i = 0; i < NAMED.length; i += 2) {
            names.add(NAMED[i]);
        }
        types.forEach(type -> names.add(type.name()));
        return new LifeException("unknown rule " + SafeText.quote(text) + "." + Suggestions.didYouMean(text, names)
                        + " " + tables.missing(text))
                .advising(" Name a folder of rule tables with --rules, or a file of cell types with --types.");
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isNumber(String text) {
        return text.matches("[0-9]+");
    }

    /** Reads part of a rule as a number; {@code what} names the part for a message. */
    static int number(String rule, String digits, String what) {
        if (!isNumber(digits) || digits.length() > 9) {
            throw mistake(rule, "expected " + what + ", found " + SafeText.quote(digits));
        }
        return Integer.parseInt(digits);
    }

    static int states(String rule, int states) {
        if (states < 2 || states > Limits.STATES) {
            throw mistake(rule, "the limit on states is 2 to " + Limits.STATES + ", not " + states);
        }
        return states;
    }

    static LifeException mistake(String rule, String cause) {
        return new LifeException("cannot read the rule " + SafeText.quote(rule) + ": " + cause);
    }

    static LifeException unsupported(String rule, String feature) {
        return new LifeException("the rule " + SafeText.quote(rule) + " " + feature + ", which is not supported");
    }
}
