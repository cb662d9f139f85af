package org.lifeform.rule.internal.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/** Reads rules such as {@code B3/S23}, which may have Hensel's letters, a V or H suffix, or a number of states. */
final class BirthSurvivalNotation {
    /** The letters for survival, birth and number of states, in the order that a rule such as 23/3/4 gives them. */
    private static final String ROLES = "sbg";

    private BirthSurvivalNotation() {}

    static Rule parse(String typed) {
        String text = typed.toLowerCase(Locale.ROOT);
        if (text.indexOf('|') >= 0) {
            throw RuleParser.unsupported(typed, "alternates between two rules");
        }
        if (text.endsWith("l") || text.endsWith("le") || text.endsWith("lv")) {
            throw RuleParser.unsupported(typed, "has a triangular neighbourhood");
        }
        Neighbourhood neighbourhood = Neighbourhood.ADJACENT;
        int suffix = Math.max(text.lastIndexOf('v'), text.lastIndexOf('h'));
        if (suffix == text.length() - 1 || (suffix > 0 && text.charAt(suffix + 1) == '/')) {
            neighbourhood = Neighbourhood.of(
                    text.charAt(suffix) == 'v' ? Neighbourhood.Shape.DIAMOND : Neighbourhood.Shape.HEXAGONAL, 1);
            text = text.substring(0, suffix) + text.substring(suffix + 1);
        }
        String[] parts = byRole(typed, split(text));
        int states = RuleParser.states(typed, RuleParser.number(typed, parts[2], "a number of states"));
        if (!neighbourhood.equals(Neighbourhood.ADJACENT) || RuleParser.isNumber("0" + parts[0] + parts[1])) {
            return Outcomes.byCount(
                            neighbourhood,
                            counts(typed, parts[1], neighbourhood),
                            counts(typed, parts[0], neighbourhood))
                    .rule(typed, states);
        }
        return Outcomes.byArrangement(neighbourhood, table(typed, parts[1]), table(typed, parts[0]))
                .rule(typed, states);
    }

    /** Splits a rule into its parts at each separator, and before each B, S or G. */
    private static List<String> split(String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean letterNext = i + 1 < text.length() && ROLES.indexOf(text.charAt(i + 1)) >= 0;
            if (c == '/' || c == '_' || (c == ',' && letterNext)) {
                parts.add(text.substring(start, i));
                start = i + 1;
            } else if (i > start && ROLES.indexOf(c) >= 0) {
                parts.add(text.substring(start, i));
                start = i;
            }
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** Sorts a rule's parts into survival, birth and number of states, by their letters or else by their order. */
    private static String[] byRole(String typed, List<String> parts) {
        String[] byRole = {"", "", "2"};
        boolean[] taken = new boolean[ROLES.length()];
        List<String> bare = new ArrayList<>();
        for (String part : parts) {
            int role = part.isEmpty() ? -1 : part.charAt(0) == 'c' ? 2 : ROLES.indexOf(part.charAt(0));
            if (role < 0) {
                bare.add(part);
            } else if (taken[role]) {
                throw RuleParser.mistake(typed, "it has two " + Character.toUpperCase(part.charAt(0)) + " parts");
            } else {
                taken[role] = true;
                byRole[role] = part.substring(1);
            }
        }
        if (parts.size() > ROLES.length() || (parts.size() == 1 && !taken[0] && !taken[1])) {
            throw RuleParser.mistake(typed, "write it like B3/S23, or like B2/S345/4 for Generations");
        }
        int role = 0;
        for (String part : bare) {
            while (taken[role]) {
                role++;
            }
            byRole[role++] = part;
        }
        return byRole;
    }

    private static boolean[] counts(String typed, String part, Neighbourhood neighbourhood) {
        boolean[] counts = new boolean[neighbourhood.size() + 1];
        for (int i = 0; i < part.length(); i++) {
            if (neighbourhood.shape() == Neighbourhood.Shape.HEXAGONAL && "omp-".indexOf(part.charAt(i)) >= 0) {
                throw RuleParser.unsupported(typed, "is a hexagonal rule with letters");
            }
            counts[count(typed, part.charAt(i), neighbourhood)] = true;
        }
        return counts;
    }

    private static int count(String typed, char digit, Neighbourhood neighbourhood) {
        if (!RuleParser.isDigit(digit) || digit - '0' > neighbourhood.size()) {
            throw RuleParser.mistake(
                    typed,
                    "expected a count of neighbours from 0 to " + neighbourhood.size() + ", found "
                            + SafeText.quote(String.valueOf(digit)));
        }
        return digit - '0';
    }

    private static boolean[] table(String typed, String part) {
        boolean[] table = new boolean[Outcomes.ARRANGEMENTS];
        int i = 0;
        while (i < part.length()) {
            int count = count(typed, part.charAt(i++), Neighbourhood.ADJACENT);
            boolean except = part.startsWith("-", i);
            i += except ? 1 : 0;
            int lettersStart = i;
            boolean[] named = new boolean[table.length];
            for (; i < part.length() && !RuleParser.isDigit(part.charAt(i)); i++) {
                List<Integer> shape = Hensel.arrangements(count, part.charAt(i));
                if (shape.isEmpty()) {
                    throw RuleParser.mistake(
                            typed,
                            SafeText.quote(part.substring(i, i + 1)) + " is not a Hensel letter for the count "
                                    + count);
                }
                for (int arrangement : shape) {
                    named[arrangement] = true;
                }
            }
            if (except && i == lettersStart) {
                throw RuleParser.mistake(typed, "expected Hensel letters after " + count + "-");
            }
            for (int arrangement = 0; arrangement < table.length; arrangement++) {
                table[arrangement] |=
                        Integer.bitCount(arrangement) == count && (i == lettersStart || named[arrangement] != except);
            }
        }
        return table;
    }
}
