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
 * Reads patterns as {@link Patterns} does, but with settings that override what the file says. Each setter returns this
 * loader, and passing null keeps the file's own value.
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

    /** Creates a loader that passes each warning, as one sentence, to {@code warnings}. */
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

    /** Sets cell types that the file's rule may name. They override types of the same name defined in the file. */
    public PatternLoader types(List<CellType> types) {
        overrides.types = types;
        return this;
    }

    /** Puts the file's live cells under this rule, with a warning if cells in other states are lost. */
    public PatternLoader rule(@Nullable Rule rule) {
        return ruleAmong(rule == null ? null : (types, tables) -> rule);
    }

    /** Replaces the file's rule with a cell type, which may be built in, given to {@link #types}, or in the file. */
    public PatternLoader cell(@Nullable String name) {
        return ruleAmong(name == null ? null : (types, tables) -> Rule.of(CellType.find(name, types), types));
    }

    /** Replaces the file's rule with one that a function picks from the available cell types and rule tables. */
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

    /**
     * Puts the cells on a board of this size, or on the unbounded plane. The board keeps the kind of edges that the
     * file gives. There is a warning if any cells fall outside it.
     */
    public PatternLoader size(@Nullable Board size) {
        overrides.size = size;
        return this;
    }

    /** Sets the kind of edges that the board has. A picture with no size line gets a board of the picture's size. */
    public PatternLoader edges(@Nullable Edges edges) {
        overrides.edges = edges;
        return this;
    }

    /** Opens a file, {@code -} for standard input, {@code some.zip/member}, a bundled name or an apgcode. */
    public Pattern open(String fileOrName) {
        return load(fileOrName).pattern;
    }

    /** Opens a pattern as {@link #open} does, and also reports the file's format and anything that was not kept. */
    public Loaded load(String fileOrName) {
        return new PatternFiles(overrides, warnings).open(fileOrName);
    }

    /** Reads a pattern file, and also reports its format and anything in it that was not kept. */
    public Loaded load(Path file) {
        return new PatternFiles(overrides, warnings).read(file, "");
    }

    /** Reads a pattern file with this loader's settings. */
    public Pattern read(Path file) {
        return load(file).pattern;
    }

    /** Reads a stream to its end, and leaves it open. Errors and warnings refer to it as {@code name}. */
    public Pattern read(InputStream in, String name) {
        return new PatternFiles(overrides, warnings).read(in, name).pattern;
    }

    /** Reads the text of a pattern file, or an apgcode. Errors and warnings refer to it as {@code name}. */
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
