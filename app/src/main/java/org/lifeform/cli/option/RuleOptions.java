package org.lifeform.cli.option;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.BoardNotation;
import org.lifeform.format.PatternLoader;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options --cell and --rule, which choose the rule, and --types and --rules, which load more rules. */
public final class RuleOptions {
    @Option(names = "--cell", paramLabel = "TYPE", description = "The cell type (see life types).")
    private @Nullable String cell;

    @Mixin
    TypesOption typeFiles;

    @Option(names = "--rule", paramLabel = "RULE", description = "A rule instead of a cell type, such as B36/S23.")
    private @Nullable String ruleText;

    @Option(names = "--rules", paramLabel = "DIR", description = "A folder of Golly .rule files.")
    private @Nullable Path folder;

    public void refuseBoth() {
        refuseIf(cell != null && ruleText != null, "give --cell or --rule, not both");
    }

    /** Tells whether the user gave --cell or --rule. */
    public boolean isGiven() {
        return cell != null || ruleText != null;
    }

    /** Returns a pattern reader that knows the user's cell types and rule tables, and applies --cell or --rule. */
    public PatternLoader loader(Consumer<String> warnings) {
        return new PatternLoader(warnings).types(types()).tables(tables()).ruleAmong(isGiven() ? this::rule : null);
    }

    /** Returns the rule that --cell or --rule names, or Life if neither was given. */
    public Rule rule() {
        return rule(types(), tables());
    }

    private Rule rule(List<CellType> types, RuleSearch tables) {
        if (cell != null) {
            return Rule.of(CellType.find(cell, types), types);
        }
        return ruleText == null ? Rule.LIFE : tables.parse(ruleText.split(":", -1)[0], types);
    }

    /** Returns the board in a value of --rule such as {@code B3/S23:T30,20}, or null if it names none. */
    public @Nullable Board board() {
        return ruleText == null || !ruleText.contains(":")
                ? null
                : BoardNotation.parse(ruleText.substring(ruleText.indexOf(':') + 1));
    }

    /** Returns the cell types read from the --types files. */
    public List<CellType> types() {
        return typeFiles.read();
    }

    /** Returns the places to look for rule tables, which include the --rules folder. */
    public RuleSearch tables() {
        if (folder != null && !Files.isDirectory(folder)) {
            throw new LifeException("--rules takes a folder, and " + SafeText.line(folder.toString()) + " is none");
        }
        return folder == null ? RuleSearch.STANDARD : RuleSearch.STANDARD.firstIn(folder);
    }
}
