package org.lifeform.format.internal;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.format.internal.types.TypeReader;
import org.lifeform.internal.SafeText;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** Works out the rule and the board that a file names, given the types that it or its reader defines. */
final class RuleLine {
    private RuleLine() {}

    /** Sets the file's board and returns its rule. What an override replaces need not be supported. */
    static Rule resolve(
            ParsedFile.Line line,
            List<ParsedFile.Line> definitions,
            ParsedFile parsed,
            TextSource source,
            Overrides overrides) {
        List<CellType> carried = definitions.isEmpty() ? List.of() : TypeReader.read(definitions, source);
        String text = line.text();
        int colon = text.indexOf(':');
        String name = (colon < 0 ? text : text.substring(0, colon)).strip();
        try {
            Rule rule = rule(name, carried, parsed, overrides);
            if (colon >= 0) {
                readBoard(text.substring(colon + 1), parsed, overrides);
            }
            return rule;
        } catch (LifeException e) {
            source.blame(line.number());
            throw e;
        }
    }

    private static Rule rule(String name, List<CellType> carried, ParsedFile parsed, Overrides overrides) {
        if (!carried.isEmpty()) {
            Rule defined = Rule.of(carried.get(0), carried);
            // Another program may have respelt or changed the rule and kept the comments.
            if (defined.name().equals(name) || Rule.parse(name, carried).behavesAs(defined)) {
                return redefined(defined, parsed, overrides.types);
            }
        }
        try {
            return Rule.parse(name, overrides.types);
        } catch (LifeException e) {
            if (overrides.rule == null) {
                throw e;
            }
            parsed.warn("its own rule " + SafeText.quote(name)
                    + " is not supported, so its states are read as those of " + overrides.rule);
            return overrides.rule;
        }
    }

    /** The rule under the reader's definitions of its types, as long as each state keeps its meaning. */
    private static Rule redefined(Rule defined, ParsedFile parsed, List<CellType> own) {
        List<CellType> known = new ArrayList<>(own);
        known.addAll(defined.types());
        Rule rule = Rule.of(CellType.find(defined.typeName(0), known), known);
        if (rule.types().toString().equalsIgnoreCase(defined.types().toString())) {
            return rule;
        }
        parsed.warn("its cells are of the types " + defined.types() + " and not " + rule.types()
                + ", so it keeps its own definitions; choose a cell type to start its live cells afresh");
        return defined;
    }

    private static void readBoard(String suffix, ParsedFile parsed, Overrides overrides) {
        try {
            parsed.board = BoardNotation.parse(suffix);
        } catch (LifeException e) {
            if (overrides.size == null || overrides.edges == null) {
                throw e;
            }
            parsed.warn("its own board " + SafeText.quote(":" + suffix) + " is not supported, and is replaced");
        }
    }
}
