package org.lifeform.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.lifeform.LifeException;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;

/**
 * Jazzer's way into each parser. Any input must give a one-line refusal, or a result that is the same when written
 * and read again. The inputs in {@code resources/fuzz} start a run, and {@link KeptInputsTest} replays them.
 */
public enum FuzzTargets {
    ANY(""),
    LISTS("Title\n"),
    RLE("#C fuzz\n"),
    PLAINTEXT("!\n"),
    LIFE("#Life 1.0"),
    MACROCELL("[M2]\n"),
    APGCODE("x"),
    MCELL("#MCell 4.00\n"),
    TABLE("x = 1, y = 1, rule = T\no!\n@RULE T\n"),
    ZIP("PK\3\4"),
    IMAGE(""),
    RULE(""),
    TYPES(""),
    NUMBERS("");

    /** Writing more than this would only slow the search. */
    private static final int MOST_CELL_BITS = 14;

    private static FuzzTargets chosen = ANY;

    /** Steers the input to one reader. */
    private final String prefix;

    FuzzTargets(String prefix) {
        this.prefix = prefix;
    }

    public static void fuzzerInitialize(String[] arguments) {
        chosen = valueOf(arguments[0].toUpperCase(Locale.ROOT));
    }

    public static void fuzzerTestOneInput(byte[] input) {
        chosen.check(input);
    }

    void check(byte[] input) {
        String text = new String(input, UTF_8);
        switch (this) {
            case RULE -> {
                attempt(() -> BoardNotation.parse(text));
                Rule rule = attempt(() -> Rule.parse(text));
                require(rule == null || Rule.parse(rule.name()).equals(rule), "a rule's name gives another rule");
            }
            case TYPES -> checkTypes(attempt(() -> TypeFiles.read(new ByteArrayInputStream(input), "input")));
            case NUMBERS -> {
                attempt(() -> Numbers.count(text));
                attempt(() -> Numbers.size(text));
                attempt(() -> Numbers.memory(text));
            }
            default -> {
                ByteArrayOutputStream file = new ByteArrayOutputStream();
                file.writeBytes(prefix.getBytes(UTF_8));
                file.writeBytes(input);
                checkPattern(attempt(() -> read(file.toByteArray())));
            }
        }
    }

    private static Pattern read(byte[] file) {
        return Patterns.read(new ByteArrayInputStream(file), "input", FuzzTargets::requireSafe);
    }

    private static void checkTypes(List<CellType> types) {
        if (types != null) {
            String toml = types.stream().map(TypeFiles::toToml).collect(Collectors.joining());
            require(TypeFiles.parse(toml).equals(types), "types change when written and read");
            checkPattern(Pattern.builder(Rule.of(types.get(0), types)).build());
        }
    }

    private static void checkPattern(Pattern pattern) {
        if (pattern == null) {
            return;
        }
        boolean small = pattern.cells().cells().count(StateSet.OCCUPIED).bitLength() <= MOST_CELL_BITS;
        if (!small && !(pattern.cells().cells() instanceof Quadtree)) {
            return;
        }
        for (Format format : small ? List.of(Format.RLE, Format.MACROCELL) : List.of(Format.MACROCELL)) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] saved = attempt(() -> {
                Patterns.write(pattern, out, format, FuzzTargets::requireSafe);
                return out.toByteArray();
            });
            if (saved != null) {
                require(facts(read(saved)).equals(facts(pattern)), "the pattern changes when saved as " + format);
            }
        }
    }

    private static List<Object> facts(Pattern pattern) {
        return List.of(
                pattern.rule(),
                pattern.board(),
                pattern.generation(),
                pattern.population(),
                pattern.bounds(),
                pattern.name(),
                pattern.author(),
                pattern.comments());
    }

    /** The result, or null after a proper refusal. */
    private static <T> T attempt(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (LifeException refusal) {
            requireSafe(refusal.getMessage());
            return null;
        }
    }

    private static void requireSafe(String message) {
        require(SafeText.line(message).equals(message), "a message holds a control character");
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new AssertionError(fault);
        }
    }
}
