package org.lifeform.format;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.internal.Bundled;
import org.lifeform.format.internal.Overrides;
import org.lifeform.format.internal.StreamReader;
import org.lifeform.format.internal.apgcode.ApgcodeReader;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/** Finds and reads a pattern, with a rule, size or edges that win over the file's own unless they are null. */
public final class PatternLoader {
    private final Consumer<String> warnings;
    private final Overrides overrides = new Overrides();

    /**
     * A pattern, and what is needed to save it over its own file.
     *
     * @param format the file's format, or null if it is one that is only read
     * @param losses what the file holds and the pattern does not
     */
    public record Loaded(Pattern pattern, @Nullable Format format, List<String> losses) {}

    public PatternLoader(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /**
     * Opens any pattern for {@code life1} and {@code life2}: under Conway's rule, on a board of this size with dead
     * edges. One warning covers the cells left outside, and one a file that names another rule.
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

    /** Cell types that the file's rule may name. They win over definitions in the file. */
    public PatternLoader types(List<CellType> types) {
        overrides.types = types;
        return this;
    }

    /** Puts the file's live cells under this rule, with a warning if other states are lost. */
    public PatternLoader rule(@Nullable Rule rule) {
        return rule == null ? this : ruleAmong((types, tables) -> rule);
    }

    /** As {@link #rule}, for a cell type that is built in, one of {@link #types}, or defined in the file. */
    public PatternLoader cell(@Nullable String name) {
        return name == null ? this : ruleAmong((types, tables) -> Rule.of(CellType.find(name, types), types));
    }

    /** As {@link #rule}, for one that is found once it is known which cell types and rule tables there are. */
    public PatternLoader ruleAmong(@Nullable BiFunction<List<CellType>, RuleSearch, Rule> choice) {
        overrides.rule = choice;
        return this;
    }

    /** Where to look for a rule table that is neither in the pattern nor beside it. */
    public PatternLoader tables(RuleSearch tables) {
        overrides.tables = tables;
        return this;
    }

    /** Reads the file this way, whatever it looks like. */
    public PatternLoader from(@Nullable InputFormat reading) {
        overrides.reading = reading;
        return this;
    }

    /** Puts the cells on a board of this size, or on the plane, with a warning if some fall outside. The file's edges are kept. */
    public PatternLoader size(@Nullable Board size) {
        overrides.size = size;
        return this;
    }

    /** Sets the edges, if there turns out to be a board. A picture with none gets one of its own size. */
    public PatternLoader edges(@Nullable Edges edges) {
        overrides.edges = edges;
        return this;
    }

    /** Opens a file, {@code -} for standard input, {@code some.zip/member}, a bundled name or an apgcode. A file wins over the last three. */
    public Pattern open(String fileOrName) {
        return load(fileOrName).pattern;
    }

    /** As {@link #open}. */
    public Loaded load(String fileOrName) {
        if (fileOrName.equals("-")) {
            return load(System.in, "standard input");
        }
        File file = new File(fileOrName);
        if (file.exists() && !file.isDirectory()) {
            return load(file.toPath());
        }
        for (File zip = file.getParentFile(); zip != null; zip = zip.getParentFile()) {
            if (zip.isFile()) {
                return load(
                        zip.toPath(),
                        file.getPath().substring(zip.getPath().length() + 1).replace(File.separatorChar, '/'));
            }
        }
        Loaded bundled = findBundled(fileOrName);
        if (bundled != null) {
            return bundled;
        }
        if (file.isDirectory()) {
            throw new LifeException("cannot read " + SafeText.line(fileOrName) + ": it is a directory");
        }
        if (ApgcodeReader.isCode(fileOrName)) {
            return load(new ByteArrayInputStream(fileOrName.getBytes(StandardCharsets.UTF_8)), "the apgcode");
        }
        throw new LifeException("there is no file or bundled pattern named \"" + SafeText.line(fileOrName) + "\"."
                + suggestion(fileOrName, file));
    }

    /** Looks among the bundled names and the files beside the missing one, first for an extension left off. */
    private static String suggestion(String typed, File missing) {
        List<String> candidates = new ArrayList<>(Bundled.names());
        String folder = missing.getParent();
        String[] siblings = new File(folder == null ? "." : folder).list();
        if (siblings != null) {
            Arrays.sort(siblings);
            for (String sibling : siblings) {
                String path = SafeText.line(new File(folder, sibling).getPath());
                if (sibling.startsWith(missing.getName() + ".")
                        && !missing.getName().isEmpty()) {
                    return " Did you mean " + path + "?";
                }
                candidates.add(path);
            }
        }
        return Suggestions.didYouMean(typed, candidates);
    }

    public Pattern bundled(String name) {
        Loaded found = findBundled(name);
        if (found == null) {
            throw new LifeException("there is no bundled pattern named " + SafeText.quote(name) + "."
                    + Suggestions.didYouMean(name, Bundled.names()));
        }
        return found.pattern;
    }

    private @Nullable Loaded findBundled(String name) {
        try (InputStream in = Bundled.open(name)) {
            return in == null ? null : load(in, name);
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    public Pattern read(Path file) {
        return load(file).pattern;
    }

    public Loaded load(Path file) {
        return load(file, "");
    }

    private Loaded load(Path file, String member) {
        try (InputStream in = Files.newInputStream(file)) {
            TextSource source =
                    new TextSource(in, Files.isRegularFile(file) ? Files.size(file) : TextSource.UNKNOWN_LENGTH);
            Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
            return new StreamReader(overrides, warnings)
                    .loadAny(source, file.toString(), member, overrides.tables.firstIn(folder));
        } catch (IOException e) {
            throw FileErrors.cannotRead(file.toString(), e);
        }
    }

    public Pattern read(InputStream in, String name) {
        return load(in, name).pattern;
    }

    private Loaded load(InputStream in, String name) {
        try {
            return new StreamReader(overrides, warnings)
                    .loadAny(new TextSource(in, TextSource.UNKNOWN_LENGTH), name, "", overrides.tables);
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }
}
