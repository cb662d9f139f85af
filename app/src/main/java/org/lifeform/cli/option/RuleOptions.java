package org.lifeform.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.BoardNotation;
import org.lifeform.pattern.Board;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a rule, and those that say where more are to be found. */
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
        if (cell != null && ruleText != null) {
            throw new WrongUsage("give --cell or --rule, not both");
        }
    }

    /** Tells whether a rule is chosen. */
    public boolean isGiven() {
        return cell != null || ruleText != null;
    }

    /** The rule chosen, or else Life. */
    public Rule rule(List<CellType> types, RuleSearch tables) {
        if (cell != null) {
            return Rule.of(CellType.find(cell, types), types);
        }
        return ruleText == null ? Rule.LIFE : tables.parse(ruleText.split(":", -1)[0], types);
    }

    /** The board that {@code --rule} gives as Golly would, after a colon. */
    public @Nullable Board board() {
        return ruleText == null || !ruleText.contains(":")
                ? null
                : BoardNotation.parse(ruleText.substring(ruleText.indexOf(':') + 1));
    }

    /** The types of --types. */
    public List<CellType> types() {
        return typeFiles.read();
    }

    /** Where rule tables are looked for. */
    public RuleSearch tables() {
        if (folder != null && !Files.isDirectory(folder)) {
            throw new LifeException("--rules takes a folder, and " + SafeText.line(folder.toString()) + " is none");
        }
        return folder == null ? RuleSearch.STANDARD : RuleSearch.STANDARD.firstIn(folder);
    }
}
