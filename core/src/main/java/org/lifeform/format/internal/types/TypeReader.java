package org.lifeform.format.internal.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads cell types from lines of TOML, and reports each mistake with the number of its line. */
public final class TypeReader {
    private static final List<String> KEYS =
            List.of("symbols", "range", "shape", "survives", "born", "becomes", "colour");

    private final List<ParsedFile.Line> lines;
    private final List<CellType> types = new ArrayList<>();
    private final Map<Character, String> symbolOwners = new HashMap<>();

    /** The cell types that {@code becomes} settings name. That they exist is checked once the whole file is read. */
    private final List<ParsedFile.Line> targets = new ArrayList<>();

    /** The number of the line being read, which an error message will name. */
    private long line;

    private TypeReader(List<ParsedFile.Line> lines) {
        this.lines = lines;
    }

    public static List<CellType> read(List<ParsedFile.Line> lines, TextSource source) {
        TypeReader reader = new TypeReader(lines);
        try {
            return reader.readAll();
        } catch (LifeException e) {
            source.blame(reader.line);
            throw e;
        }
    }

    private List<CellType> readAll() {
        TomlTable all = parse();
        if (all.size() > Limits.TYPES) {
            throw new LifeException("it defines " + all.size() + " cell types, past the limit of " + Limits.TYPES);
        }
        for (String name : all.keySet()) {
            if (!(value(all, name) instanceof TomlTable table)) {
                throw new LifeException(
                        "expected a type's name in brackets, like [Seedling], above " + SafeText.quote(name));
            }
            int earlier = CellType.indexOf(name, types);
            if (earlier >= 0) {
                throw new LifeException(
                        "the type " + types.get(earlier) + " is defined twice, as names match in any case");
            }
            types.add(readType(name, table));
        }
        if (types.isEmpty()) {
            throw new LifeException("it defines no cell types; expected a name in brackets, like [Seedling]");
        }
        for (ParsedFile.Line target : targets) {
            line = target.number();
            CellType.find(target.text(), types);
        }
        Set<CellType> checked = new HashSet<>();
        for (CellType type : types) {
            // The rule is built only as a check, since building it fails if two of its cell types share a symbol.
            moveTo(((TomlTable) value(all, type.name())).inputPositionOf(List.of("symbols")));
            if (!checked.contains(type)) {
                checked.addAll(Rule.of(type, types).types());
            }
        }
        return List.copyOf(types);
    }

    private TomlTable parse() {
        if (text(lines.size()).length() > Limits.TYPES_FILE_BYTES) {
            throw new LifeException(
                    "the cell types are past the size limit of " + Figures.bytes(Limits.TYPES_FILE_BYTES));
        }
        TomlParseResult result = parseFirst(lines.size());
        if (result == null) {
            line = lines.get(firstBreakingLine()).number();
            throw new LifeException(
                    "this is not valid TOML: expected each [ and { to be closed, with commas between items");
        }
        if (result.hasErrors()) {
            TomlParseError error = result.errors().get(0);
            moveTo(error.position());
            String faulty = lines.get(index(error.position())).text();
            boolean curly = faulty.chars().anyMatch(c -> c >= 0x2018 && c <= 0x201f);
            throw new LifeException("this is not valid TOML: "
                    + (curly ? "expected straight quotes, found curly ones" : error.getMessage()));
        }
        return result;
    }

    private String text(int lineCount) {
        return lines.stream().limit(lineCount).map(each -> each.text() + "\n").collect(Collectors.joining());
    }

    /** Parses the first lines as TOML. Returns null if the parser itself crashes, as it can on a syntax error. */
    private @Nullable TomlParseResult parseFirst(int lineCount) {
        try {
            return Toml.parse(text(lineCount), TomlParseOptions.sourceless());
        } catch (RuntimeException breakdown) {
            return null;
        }
    }

    /** Returns the index of the first line that makes the TOML parser crash, found by a binary search. */
    private int firstBreakingLine() {
        List<Integer> lineCounts =
                IntStream.rangeClosed(1, lines.size()).boxed().toList();
        return ~Collections.binarySearch(lineCounts, 0, (count, unused) -> parseFirst(count) == null ? 1 : -1);
    }

    private int index(TomlPosition position) {
        return Math.min(position.line(), lines.size()) - 1;
    }

    private void moveTo(@Nullable TomlPosition position) {
        if (position != null) {
            line = lines.get(index(position)).number();
        }
    }

    /** Returns the value of a key in a TOML table, and records the key's line number for any error message. */
    private Object value(TomlTable table, String key) {
        moveTo(table.inputPositionOf(List.of(key)));
        return Objects.requireNonNull(table.get(List.of(key)));
    }

    private CellType readType(String name, TomlTable table) {
        CellType.Builder type = CellType.named(name);
        long nameLine = line;
        Map<String, String> spellings = spellings(table);
        Neighbourhood.Shape shape = spellings.containsKey("shape")
                ? shape(value(table, spellings.get("shape")))
                : Neighbourhood.Shape.SQUARE;
        int range = spellings.containsKey("range") ? whole(value(table, "range"), "a range, like 2") : 1;
        type.neighbourhood(Neighbourhood.of(shape, range));
        for (String key : table.keySet()) {
            Object value = value(table, key);
            switch (key) {
                case "symbols" -> readSymbols(type, name, value);
                case "survives" -> type.survives(counts(value)).build();
                case "born" -> type.born(counts(value)).build();
                case "becomes" -> readBecomes(type, value);
                case "colour", "color" -> type.colour(colour(value));
                default -> {}
            }
        }
        if (!spellings.containsKey("symbols")) {
            line = nameLine;
            throw new LifeException(name + " needs its live and dead symbols, like symbols = \"Ss\"");
        }
        return type.build();
    }

    /** Maps each setting in a table to the key that the user typed for it, such as "colour" to "color". */
    private Map<String, String> spellings(TomlTable table) {
        Map<String, String> spellings = new HashMap<>();
        for (String typed : table.keySet()) {
            moveTo(table.inputPositionOf(List.of(typed)));
            String key = switch (typed) {
                case "color" -> "colour";
                case "neighbourhood", "neighborhood" -> "shape";
                default -> typed;
            };
            if (!KEYS.contains(key)) {
                throw new LifeException("unknown key " + SafeText.quote(typed) + "."
                        + Suggestions.didYouMean(typed, KEYS) + " The keys are " + String.join(", ", KEYS) + ".");
            }
            if (spellings.put(key, typed) != null) {
                throw new LifeException("the " + key + " is given twice");
            }
        }
        return spellings;
    }

    private void readSymbols(CellType.Builder type, String name, Object value) {
        if (!(value instanceof String symbols) || symbols.length() != 2) {
            throw new LifeException("expected two characters in quotes, live then dead, like symbols = \"Ss\"");
        }
        type.symbols(symbols.charAt(0), symbols.charAt(1));
        for (int i = 0; i < 2; i++) {
            String owner = symbolOwners.put(symbols.charAt(i), name);
            if (owner != null) {
                throw new LifeException(
                        "the symbol " + symbols.charAt(i) + " is used twice: by " + owner + " and by " + name);
            }
        }
    }

    private void readBecomes(CellType.Builder type, Object value) {
        if (!(value instanceof TomlTable outcomes)) {
            throw new LifeException("expected types and their counts, like becomes = { Conway = [5, 6] }");
        }
        for (String target : outcomes.keySet()) {
            type.becomes(target, counts(value(outcomes, target))).build();
            targets.add(new ParsedFile.Line(line, target));
        }
    }

    private static int[] counts(Object value) {
        String expected = "a list of counts, like [2, 3]";
        List<Object> items = value instanceof TomlArray array ? array.toList() : List.of(value);
        return items.stream().mapToInt(item -> whole(item, expected)).toArray();
    }

    private static int whole(Object value, String expected) {
        if (!(value instanceof Long number) || number != number.intValue()) {
            throw new LifeException("expected " + expected);
        }
        return number.intValue();
    }

    private static Neighbourhood.Shape shape(Object value) {
        if (!(value instanceof String typed)) {
            throw new LifeException("expected a shape in quotes, like shape = \"diamond\"");
        }
        String key = typed.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        key = key.equals("moore") ? "square" : key.equals("vonneumann") ? "diamond" : key;
        List<String> names = new ArrayList<>();
        for (Neighbourhood.Shape shape : Neighbourhood.Shape.values()) {
            names.add(shape.name().toLowerCase(Locale.ROOT));
            if (names.contains(key)) {
                return shape;
            }
        }
        throw new LifeException("unknown shape " + SafeText.quote(typed) + "." + Suggestions.didYouMean(typed, names)
                + " The shapes are " + String.join(", ", names) + ".");
    }

    private static int colour(Object value) {
        if (!(value instanceof String text) || !text.matches("#?\\p{XDigit}{6}|#\\p{XDigit}{3}")) {
            throw new LifeException("expected a colour in quotes, like colour = \"#2e8b57\"");
        }
        String digits = text.replace("#", "");
        return Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits, 16);
    }
}
