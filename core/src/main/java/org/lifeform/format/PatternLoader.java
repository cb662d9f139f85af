package org.lifeform.format;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.internal.Bundled;
import org.lifeform.format.internal.Overrides;
import org.lifeform.format.internal.PatternParser;
import org.lifeform.format.internal.file.PatternFiles;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/**
 * Reads patterns as {@link Patterns} does, with settings that win over what a file says. Each setter returns this loader,
 * and null leaves that setting to the file.
 *
 * <pre>{@code
 * Pattern glider = new PatternLoader(System.err::println).size(Board.withDeadEdges(20, 10)).open("glider");
 * }</pre>
 */
public final class PatternLoader {
    private final Consumer<String> warnings;
    private final Overrides overrides = new Overrides();

    /**
     * A pattern, and what a program must know before it saves the pattern over the same file.
     *
     * @param pattern what was read
     * @param format the file's format, or null if Lifeform reads that kind of file but does not write it
     * @param losses what the file holds and the pattern does not, such as "its timeline"
     */
    public record Loaded(Pattern pattern, @Nullable Format format, List<String> losses) {}

    /** Creates a loader that passes each warning on as one sentence. */
    public PatternLoader(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /**
     * Opens any pattern as {@code life1} and {@code life2} do: under Conway's rule, on a board of this size with dead edges.
     * It warns of cells that fall outside the board, and of a file that names another rule.
     */
    public static Pattern openClassic(String fileOrName, int width, int height, Consumer<String> warnings) {
        Pattern pattern = new PatternLoader(warnings)
                .size(Board.withDeadEdges(width, height))
                .edges(Edges.DEAD)
                .open(fileOrName);
        if (!pattern.rule().behavesAs(Rule.LIFE)) {
            warnings.accept(SafeText.line(fileOrName) + ": its rule is " + pattern.rule()
                    + ", but this game plays its live cells by Conway's rule");
        }
        return pattern.withRule(Rule.LIFE);
    }

    /** Sets the cell types that the file's rule may name. They win over definitions in the file. */
    public PatternLoader types(List<CellType> types) {
        overrides.types = types;
        return this;
    }

    /** Puts the file's live cells under this rule, with a warning if cells in other states are lost. */
    public PatternLoader rule(@Nullable Rule rule) {
        return ruleAmong(rule == null ? null : (types, tables) -> rule);
    }

    /** Does as {@link #rule} for a cell type that is built in, given to {@link #types}, or defined in the file. */
    public PatternLoader cell(@Nullable String name) {
        return ruleAmong(name == null ? null : (types, tables) -> Rule.of(CellType.find(name, types), types));
    }

    /** Does as {@link #rule} for a rule that a function picks, once the file's own cell types and tables are known. */
    public PatternLoader ruleAmong(@Nullable BiFunction<List<CellType>, RuleSearch, Rule> choice) {
        overrides.rule = choice != null ? choice : overrides.rule;
        return this;
    }

    /** Sets where to look for a rule table that is neither in the pattern nor beside it. */
    public PatternLoader tables(RuleSearch tables) {
        overrides.tables = tables;
        return this;
    }

    /** Reads the file in this format, whatever it looks like. */
    public PatternLoader from(@Nullable InputFormat format) {
        overrides.format = format;
        return this;
    }

    /** Puts the cells on a board of this size with the file's own edges, or on the plane. It warns of cells left outside. */
    public PatternLoader size(@Nullable Board size) {
        overrides.size = size;
        return this;
    }

    /** Sets the edges of the board, if there is one. A picture that gives no size then gets a board as large as itself. */
    public PatternLoader edges(@Nullable Edges edges) {
        overrides.edges = edges;
        return this;
    }

    /** Opens a file, {@code -} for standard input, {@code some.zip/member}, a bundled name or an apgcode. */
    public Pattern open(String fileOrName) {
        return load(fileOrName).pattern;
    }

    /** Does as {@link #open}, and also tells what kind of file it was. */
    public Loaded load(String fileOrName) {
        return new PatternFiles(overrides, warnings).open(fileOrName);
    }

    /** Reads a file, and also tells what kind of file it was. */
    public Loaded load(Path file) {
        return new PatternFiles(overrides, warnings).read(file, "");
    }

    /** Reads a file. */
    public Pattern read(Path file) {
        return load(file).pattern;
    }

    /** Reads a stream to its end, and leaves it open. Messages call it {@code name}. */
    public Pattern read(InputStream in, String name) {
        return new PatternFiles(overrides, warnings).read(in, name).pattern;
    }

    /** Reads the text of a pattern file, or an apgcode. Messages call it {@code name}. */
    public Pattern parse(String text, String name) {
        return new PatternParser(overrides, overrides.tables, warnings).parse(TextSource.of(text), name).pattern;
    }

    /** Returns a pattern that comes with Lifeform, by its name in any case. */
    public Pattern bundled(String name) {
        Loaded found = new PatternParser(overrides, overrides.tables, warnings).parseBundled(name);
        if (found == null) {
            throw new LifeException("there is no bundled pattern named " + SafeText.quote(name) + "."
                    + Suggestions.didYouMean(name, Bundled.names()));
        }
        return found.pattern;
    }
}
