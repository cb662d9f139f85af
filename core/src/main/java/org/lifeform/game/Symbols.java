package org.lifeform.game;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifeform.LifeException;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.Suggestions;

/** Holds the character that is printed for each state. Where ages are printed, it marks ages of 10 and more. */
public final class Symbols {
    /** The help text for the {@code --symbols} option. */
    public static final String HELP =
            "Your own symbols, live then dead: O. for every cell type, or by type as in \"Conway=O. Amoeba=A_\".";

    private final Rule rule;
    private final int[] codePoints;

    private Symbols(Rule rule, int[] codePoints) {
        this.rule = rule;
        this.codePoints = codePoints;
    }

    /** Returns the symbols that a text style uses for a rule's states unless the user replaces them. */
    public static Symbols of(Rule rule, TextStyle style) {
        int[] codePoints = new int[rule.stateCount()];
        for (int state = 0; state < codePoints.length; state++) {
            codePoints[state] = style == TextStyle.TYPES ? rule.symbol(state) : rule.isAlive(state) ? 'X' : ' ';
        }
        return new Symbols(rule, codePoints);
    }

    /** Returns the character for a state, as a Unicode code point. */
    public int codePoint(int state) {
        return codePoints[state];
    }

    /**
     * Returns these symbols with the user's replacements. Each pair is live then dead. There may be one pair for all
     * types ({@code O.}), one for each type in order ({@code MmCcAa}), or pairs by name ({@code Conway=O.,Amoeba=A_}).
     */
    public Symbols with(String text) {
        return with(text, List.of());
    }

    /** Applies the user's symbols as {@link #with(String)} does, ignoring those for a type in {@code elsewhere}. */
    public Symbols with(String text, List<CellType> elsewhere) {
        int[] typed = text.codePoints().toArray();
        int[] changed = codePoints.clone();
        if (typed.length == 2) {
            checkPair(typed, 0);
            for (int state = 0; state < changed.length; state++) {
                changed[state] = typed[rule.isAlive(state) ? 0 : 1];
            }
            return new Symbols(rule, changed);
        }
        if (text.indexOf('=') < 0 || typed.length == 2 * rule.types().size() && !startsWithType(text)) {
            readInOrder(text, typed, changed);
        } else {
            readByName(text, elsewhere, changed);
        }
        return new Symbols(rule, changed);
    }

    private boolean startsWithType(String text) {
        return CellType.indexOf(text.substring(0, text.indexOf('=')), rule.types()) >= 0;
    }

    private void readInOrder(String text, int[] typed, int[] changed) {
        if (typed.length == 0 || typed.length != 2 * rule.types().size()) {
            throw malformed(text);
        }
        for (int type = 0; 2 * type < typed.length; type++) {
            setPair(changed, type, typed, 2 * type);
        }
    }

    private void readByName(String text, List<CellType> elsewhere, int[] changed) {
        Matcher pair = Pattern.compile("(?s)\\G([^=]*)=(..)[,; ]*").matcher(text);
        for (int end = 0; end < text.length(); end = pair.end()) {
            if (!pair.find()) {
                throw malformed(text);
            }
            String name = pair.group(1).strip();
            int type = CellType.indexOf(name, rule.types());
            if (type >= 0) {
                setPair(changed, type, pair.group(2).codePoints().toArray(), 0);
            } else if (CellType.indexOf(name, elsewhere) < 0) {
                throw new LifeException("the symbols name \"" + name + "\", which is not a cell type on this board."
                        + Suggestions.didYouMean(name, typeNames()));
            }
        }
    }

    private List<String> typeNames() {
        return rule.types().stream().map(CellType::name).toList();
    }

    private void setPair(int[] changed, int type, int[] typed, int at) {
        checkPair(typed, at);
        changed[rule.state(type, true)] = typed[at];
        changed[rule.state(type, false)] = typed[at + 1];
    }

    private static void checkPair(int[] typed, int at) {
        if (!isPrintable(typed[at]) || !isPrintable(typed[at + 1])) {
            throw new LifeException("a symbol must be a printable character or a space");
        }
        if (typed[at] == typed[at + 1]) {
            throw new LifeException(
                    "the live and the dead symbol must differ, but both are \"" + Character.toString(typed[at]) + "\"");
        }
    }

    /** Tells whether a character is printable. U+FFFD is not, as it replaces text that could not be decoded. */
    private static boolean isPrintable(int codePoint) {
        return !Character.toString(codePoint).matches("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Mn}\\p{Zl}\\p{Zp}\\x{FFFD}]");
    }

    private LifeException malformed(String text) {
        List<String> names = typeNames();
        return new LifeException("\"" + text + "\" is not a set of symbols: give two, live then dead, such as \"O.\""
                + (names.size() < 2
                        ? ""
                        : ", or two for each of " + String.join(", ", names) + ", or some by name: \"" + names.get(1)
                                + "=O.\""));
    }
}
