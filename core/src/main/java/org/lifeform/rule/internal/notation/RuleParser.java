package org.lifeform.rule.internal.notation;

import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.text.SafeText;

/** Reads a rule's name or notation. The first characters decide the notation, so that errors can be specific. */
public final class RuleParser {
    /** Matches the rule names that no rule file may override, as in Golly: Life, LifeHistory and all notations. */
    private static final String NEVER_A_FILE = "(?is)life[hv]?(history|super|investigator)?|.*[/,].*|[bsgw]\\d.*|map.*";

    private RuleParser() {}

    public static Rule parse(String typed, Collection<CellType> types, RuleSearch tables) {
        if (typed.length() > Limits.RULE_CHARACTERS) {
            throw new LifeException("the rule is past the length limit of " + Limits.RULE_CHARACTERS + " characters");
        }
        String text = SafeText.line(typed.strip());
        if (text.isEmpty()) {
            throw new LifeException("the rule is empty: write it like B3/S23");
        }
        if (tables.carries(text)) {
            return Objects.requireNonNull(tables.find(text));
        }
        if (CellType.indexOf(text, types) >= 0) {
            return Rule.of(CellType.find(text, types), types);
        }
        Rule builtIn;
        try {
            builtIn = CellType.indexOf(text, CellType.builtIn()) >= 0
                    ? Rule.of(CellType.find(text, types), types)
                    : read(text);
        } catch (LifeException misspelt) {
            // The name of a rule file may look like a mistyped notation, so look for a file before giving up.
            return Optional.ofNullable(tables.find(text)).orElseThrow(() -> misspelt);
        }
        if (builtIn == null) {
            // The error suggests no similar name, because a similar name would belong to a different rule.
            return Optional.ofNullable(tables.find(text))
                    .orElseThrow(
                            () -> new LifeException("unknown rule " + SafeText.quote(text)
                                            + ": give its notation, such as B36/S23, or its rule file. "
                                            + tables.missing(text))
                                    .advising(
                                            " Name a folder of rule tables with --rules, or a file of cell types with --types."));
        }
        Rule usersTable = text.matches(NEVER_A_FILE) ? null : tables.findUsers(text);
        return usersTable == null || isCopyOfTypes(usersTable, builtIn) ? builtIn : usersTable;
    }

    /**
     * Tells whether a rule table behaves exactly like a rule made of cell types, as a table exported for Golly does.
     * The cell types are then preferred, since they also say which states are alive.
     */
    private static boolean isCopyOfTypes(Rule table, Rule types) {
        return !types.types().isEmpty()
                && types.range() == 1
                && table.behaviour() instanceof Diagram diagram
                && diagram.order().size() == 9
                && diagram.equals(Diagram.of(diagram.order(), types));
    }

    private static @Nullable Rule read(String text) {
        if (text.indexOf(':') >= 0) {
            throw mistake(text, "the part from : on gives a board, which is not part of a rule here");
        }
        if (text.startsWith("MAP") && MapNotation.hasMapLength(text.substring("MAP".length()))) {
            // A MAP rule is recognised before any suffix, since its base64 may happen to end in "Super" or "History".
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
        String key = RuleNames.key(text);
        if (marked && (key.equals("lifev") || key.equals("lifeh"))) {
            return readUnmarked("B3/S23" + key.charAt("life".length()), true);
        }
        String notation = RuleNames.notationOf(text);
        if (notation != null) {
            return readUnmarked(notation, marked);
        }
        for (CellType type : CellType.builtIn()) {
            if (RuleNames.key(type.name()).equals(key)) {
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

    /** Removes spaces from a rule. A space between digits is refused, since "B3/S2 3" may not mean B3/S23. */
    private static String withoutSpaces(String text) {
        if (text.matches("(?s).*\\d[ \t]+\\d.*")) {
            throw mistake(text, "there is a space between its digits");
        }
        return text.replaceAll("[ \t]", "");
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
