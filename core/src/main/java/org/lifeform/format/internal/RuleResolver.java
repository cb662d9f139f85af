package org.lifeform.format.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.BoardNotation;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.format.internal.types.TypeReader;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.rule.internal.notation.RuleParser;
import org.lifeform.rule.internal.table.RuleFile;
import org.lifeform.text.SafeText;

/** Works out a file's rule and board from its rule line, the definitions in it, and the user's settings. */
public final class RuleResolver {
    private final TextSource source;
    private final ParsedFile parsed;
    private final Overrides overrides;
    private final List<ParsedFile.Line> definitions = new ArrayList<>();
    private final List<ParsedFile.Line> tableLines = new ArrayList<>();
    private RuleSearch tables;
    private @Nullable RuleFile table;
    private ParsedFile.@Nullable Line line;
    private @Nullable Rule own;
    private @Nullable Rule chosen;

    RuleResolver(TextSource source, ParsedFile parsed, Overrides overrides, RuleSearch tables) {
        this.tables = tables;
        this.source = source;
        this.parsed = parsed;
        this.overrides = overrides;
    }

    void name(ParsedFile.Line named) {
        if (own != null) {
            throw source.errorAt(named.number(), "the rule must come before the cells");
        }
        line = named;
    }

    /** Keeps a comment if it defines a cell type or holds a line of a rule file, and tells whether it did. */
    boolean takeDefinition(ParsedFile.Line comment, String mark) {
        return take(comment, mark + Headers.DEFINITION, definitions)
                || take(comment, mark + Headers.TABLE_LINE, tableLines);
    }

    private boolean take(ParsedFile.Line comment, String start, List<ParsedFile.Line> into) {
        boolean defines = own == null && comment.text().startsWith(start);
        if (defines) {
            into.add(new ParsedFile.Line(comment.number(), comment.text().substring(start.length())));
        }
        return defines;
    }

    /** Records a rule file that is embedded in the pattern. It must be called before the rule is asked for. */
    public void carry(RuleFile file) {
        table = file;
        tables = tables.carrying(file.name(), file);
    }

    /**
     * Takes the rule from a title or a comment, unless an earlier line named one. Returns true if nothing follows the
     * rule on the line, which then need not be kept as a comment.
     */
    boolean takeRemark(ParsedFile.Line remark) {
        String rule = line == null ? namedIn(remark.text().strip()) : "";
        if (!rule.isEmpty()) {
            line = new ParsedFile.Line(remark.number(), rule);
        }
        return !rule.isEmpty() && remark.text().strip().endsWith(rule);
    }

    /** Returns the rule in a line such as {@code !Rule: HighLife}, {@code #R 23/36} or {@code B36/S23}, or else "". */
    static String namedIn(String remark) {
        char tag = Notes.tag(remark);
        if (tag == 'R' || tag == 'r') {
            String rest = Notes.afterTag(remark).strip();
            return rest.matches(".*[\\d/].*|[A-Z]\\w{2,}") ? rest : "";
        }
        String text = tag == 0 ? remark : Notes.afterTag(remark);

        String notation = "\\bB\\d[\\w-]*/S[\\w/-]*(?::\\S+)?";
        text = StringUtils.stripEnd(StringUtils.stripStart(text, "!# \t\""), ",; \t\"");
        String value = text.replaceFirst("(?i)^rule(s|string)?\\s*[:=]\\s*", "");
        boolean labelled = !value.equals(text);
        if (labelled && ParsedFile.words(value).size() <= 3 && !value.contains("(")) {
            return value;
        }
        Matcher found = java.util.regex.Pattern.compile(
                        "(?i)" + (labelled ? "" : "^(?:rule\\s+)?") + "(" + notation + ")" + (labelled ? "" : "$"))
                .matcher(value);
        return found.find() ? found.group(1) : "";
    }

    /** Returns the rule that the file was saved under. The first call also sets the file's board. */
    Rule own() {
        if (own != null) {
            return own;
        }
        if (table == null && !tableLines.isEmpty()) {
            carry(new RuleFile(
                    "its rule table",
                    tableLines.get(0).number(),
                    tableLines.stream().map(ParsedFile.Line::text).toList()));
        }
        List<CellType> carried = carried();
        if (overrides.rule != null) {
            chosen = choose(overrides.rule, carried);
        } else if (table != null) {
            checkNamed(table);
        }
        own = line == null ? Rule.LIFE : resolve(line, carried);
        List<CellType> kept = chosen().types();
        if (!definitions.isEmpty() && (carried.isEmpty() || !sameNames(kept, carried))) {
            parsed.noteLoss("the cell types that it defines");
        }
        if (table != null && !table.isKeptBy(chosen())) {
            parsed.noteLoss("its rule file as it is written there");
        }
        return own;
    }

    private void checkNamed(RuleFile carried) {
        String name = line == null
                ? ""
                : StringUtils.substringBefore(line.text(), ':').strip();
        if (!RuleSearch.isSameName(name, carried.name())) {
            throw source.errorAt(
                    TextSource.WHOLE_FILE,
                    "it holds the rule table " + SafeText.quote(carried.name()) + ", but names "
                            + (name.isEmpty() ? "no rule" : "the rule " + SafeText.quote(name))
                            + ": make the two agree");
        }
    }

    /** Returns the rule that the pattern will run under: the user's choice if there is one, or else the file's. */
    Rule chosen() {
        return chosen != null ? chosen : own();
    }

    private List<CellType> carried() {
        if (definitions.isEmpty()) {
            return List.of();
        }
        long current = source.blamed();
        try {
            return TypeReader.read(definitions, source);
        } catch (LifeException e) {
            if (overrides.rule == null) {
                throw e;
            }
            source.blame(current);
            return List.of();
        }
    }

    /** Finds the rule that the user chose. The file's own cell types are tried only if it is not found without them. */
    private Rule choose(BiFunction<List<CellType>, RuleSearch, Rule> choice, List<CellType> carried) {
        try {
            return choice.apply(overrides.types, tables);
        } catch (LifeException unknownWithoutTheFile) {
            long current = source.blamed();
            source.blame(TextSource.NOT_THE_FILE);
            if (carried.isEmpty()) {
                throw unknownWithoutTheFile;
            }
            Rule rule = choice.apply(withCallers(carried), tables);
            source.blame(current);
            return rule;
        }
    }

    private List<CellType> withCallers(List<CellType> carried) {
        List<CellType> known = new ArrayList<>(overrides.types);
        known.addAll(carried);
        return known;
    }

    /** Reads the rule and the board on a file's rule line. An unsupported one is allowed if the user overrides it. */
    private Rule resolve(ParsedFile.Line named, List<CellType> carried) {
        String text = named.text();
        int colon = text.indexOf(':');
        try {
            Rule rule = rule((colon < 0 ? text : text.substring(0, colon)).strip(), carried);
            if (colon >= 0) {
                readBoard(text.substring(colon + 1));
            }
            return rule;
        } catch (LifeException e) {
            source.blame(named.number());
            throw e;
        }
    }

    private Rule rule(String name, List<CellType> carried) {
        try {
            if (!carried.isEmpty()) {
                Rule defined = Rule.of(carried.get(0), carried);
                // Another program may have changed the file's rule line but kept the comments that define its cell
                // types, so those types are used only if they agree with the rule line.
                if (Headers.names(name, defined)
                        || RuleParser.parse(name, carried, tables).behavesAs(defined)) {
                    return redefined(defined);
                }
            }
            for (CellType type : overrides.types) {
                Rule given = Rule.of(type, overrides.types);
                if (Headers.ruleName(given).equals(name) && given.types().size() > 1) {
                    return given;
                }
            }
            return RuleParser.parse(name, overrides.types, tables);
        } catch (LifeException e) {
            if (chosen == null) {
                throw e;
            }
            parsed.warnings.add("its own rule " + SafeText.quote(name)
                    + " is not supported, so its states are read as those of " + chosen);
            return chosen;
        }
    }

    /**
     * Replaces the file's cell types with the user's types of the same names. If that changes which types the rule has,
     * the file's state numbers are still read by the file's definitions, and the user's are used for playing.
     */
    private Rule redefined(Rule defined) {
        List<CellType> known = withCallers(defined.types());
        Rule rule = Rule.of(CellType.find(defined.typeName(0), known), known);
        if (sameNames(rule.types(), defined.types())) {
            return rule;
        }
        chosen = Objects.requireNonNullElse(chosen, rule);
        return defined;
    }

    private static boolean sameNames(List<CellType> some, List<CellType> others) {
        return some.toString().equalsIgnoreCase(others.toString());
    }

    private void readBoard(String suffix) {
        try {
            parsed.board = BoardNotation.parse(suffix);
        } catch (LifeException e) {
            if (overrides.size == null || (overrides.edges == null && !overrides.size.equals(Board.PLANE))) {
                throw e;
            }
            parsed.warnings.add("its own board " + SafeText.quote(":" + suffix) + " is not supported, and is replaced");
        }
    }
}
