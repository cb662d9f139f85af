package org.lifeform.web;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.BoardNotation;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.viewer.edit.Edits;

/** Reads the patterns and rules that the page is given, and remembers the cell types that the user has brought or invented. */
final class PatternReading {
    final List<CellType> ownTypes = new ArrayList<>();

    /** Reads a pattern that needs none of the user's types. */
    static Pattern read(String text) {
        return new PatternReading().read(text, "the pattern", "", warning -> {});
    }

    /** Reads a pattern from a file's text, an apgcode or a bundled name. Any {@code rule} given replaces its own. */
    Pattern read(String text, String name, String rule, Consumer<String> warnings) {
        PatternLoader loader = new PatternLoader(warnings);
        if (!rule.isBlank()) {
            loader.ruleAmong((types, tables) -> tables.parse(withoutBoard(rule), types));
        }
        Pattern pattern = Patterns.isBundled(text.strip()) ? loader.bundled(text.strip()) : loader.parse(text, name);
        Board board = boardOf(rule);
        return board == null ? pattern : Edits.onBoard(pattern, board);
    }

    /** Reads a rule, or the name of a cell type, leaving out any board that follows it. */
    Rule rule(String text) {
        return RuleSearch.STANDARD.parse(withoutBoard(text), ownTypes);
    }

    /** Returns the board that follows a rule and a colon, as in {@code B3/S23:T40,30}, if there is one. */
    static @Nullable Board boardOf(String rule) {
        return rule.contains(":")
                ? BoardNotation.parse(rule.substring(rule.indexOf(':') + 1).strip())
                : null;
    }

    private static String withoutBoard(String rule) {
        return rule.split(":", -1)[0].strip();
    }

    /** Remembers the types that are not built in. Each takes the place of any type of the same name. */
    void learnTypes(List<CellType> types) {
        for (CellType type : types) {
            if (!CellType.builtIn().contains(type)) {
                ownTypes.removeIf(other -> other.name().equalsIgnoreCase(type.name()));
                ownTypes.add(type);
            }
        }
    }
}
