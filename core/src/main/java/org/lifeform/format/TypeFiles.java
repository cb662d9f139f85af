package org.lifeform.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.internal.Headers;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.file.UnpackedStream;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.format.internal.types.RuleTree;
import org.lifeform.format.internal.types.TypeReader;
import org.lifeform.io.FileErrors;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/**
 * Reads and writes definitions of cell types in TOML. A mistake throws a {@link LifeException} that names the line.
 *
 * <pre>{@code
 * List<CellType> types = TypeFiles.read(Path.of("garden.toml"));
 * Rule rule = Rule.of(CellType.find("Seedling", types), types);
 * }</pre>
 */
public final class TypeFiles {
    private TypeFiles() {}

    /** Reads the types in a file, in their order there. */
    public static List<CellType> read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw FileErrors.cannotRead(file.toString(), e);
        }
    }

    /** Reads the types in some TOML. */
    public static List<CellType> parse(String toml) {
        return read(TextSource.of(toml), "the text");
    }

    static List<CellType> read(InputStream file, String name) {
        try (InputStream text = UnpackedStream.openText(file, 0)) {
            return read(new TextSource(text), name);
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    private static List<CellType> read(TextSource source, String name) {
        try {
            source.refuseBinary();
            List<ParsedFile.Line> lines = new ArrayList<>();
            for (String text : source.readLines(Limits.TYPES_FILE_BYTES)) {
                // Text copied from a web page is spaced with no-break spaces, which TOML does not allow.
                lines.add(new ParsedFile.Line(
                        lines.size() + 1, text.replace('\u00a0', ' ').replace("\032", "")));
            }
            return TypeReader.read(lines, source);
        } catch (LifeException e) {
            throw source.located(name, e);
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    /** Returns a type's definition, which {@link #parse} reads back. */
    public static String toToml(CellType type) {
        return "[" + key(type.name()) + "]\n" + String.join("\n", entries(type)) + "\n";
    }

    /**
     * Returns the text of a Golly {@code .rule} file that runs a rule's cell types, named as saved patterns name it.
     *
     * @throws LifeException unless the rule is made of cell types, all of range 1
     */
    public static String toGollyRule(Rule rule) {
        return RuleTree.text(rule).replaceFirst("@RULE .*", "@RULE " + gollyName(rule));
    }

    /** @hidden Returns the name that a rule's {@code .rule} file must have for Golly to find it. */
    public static String gollyName(Rule rule) {
        return rule.types().size() > 1 ? Headers.ruleName(rule) : rule.typeName(0);
    }

    /** @hidden Returns a cell type's definition as one line of TOML. */
    public static String toInlineToml(CellType type) {
        return key(type.name()) + " = { " + String.join(", ", entries(type)) + " }";
    }

    private static List<String> entries(CellType type) {
        List<String> entries = new ArrayList<>();
        String symbols = "" + type.liveSymbol() + type.deadSymbol();
        entries.add("symbols = \"" + symbols.replace("\\", "\\\\").replace("\"", "\\\"") + "\"");
        if (type.neighbourhood().range() > 1) {
            entries.add("range = " + type.neighbourhood().range());
        }
        if (type.neighbourhood().shape() != Neighbourhood.Shape.SQUARE) {
            entries.add("shape = \"" + type.neighbourhood().shape().name().toLowerCase(Locale.ROOT) + "\"");
        }
        Map<String, List<Integer>> births = type.birthsByType();
        entries.add("survives = " + type.survives());
        entries.add("born = " + births.getOrDefault(type.name(), List.of()));
        births.remove(type.name());
        if (!births.isEmpty()) {
            entries.add(births.entrySet().stream()
                    .map(other -> key(other.getKey()) + " = " + other.getValue())
                    .collect(Collectors.joining(", ", "becomes = { ", " }")));
        }
        type.colour().ifPresent(rgb -> entries.add(String.format(Locale.ROOT, "colour = \"#%06x\"", rgb)));
        return entries;
    }

    private static String key(String name) {
        return name.chars().allMatch(c -> c < 0x80) ? name : '"' + name + '"';
    }
}
