package org.lifeform.viewer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.TypeFiles;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.text.SafeText;

/**
 * The fields of the cell-type editor, as the user has typed them.
 *
 * @param survives the counts of live neighbours with which a live cell stays alive, such as "2 3"
 * @param born the counts with which a dead cell is born
 * @param becomes the counts with which it is born as another type, such as "Amoeba: 4 5; HighLife: 6"
 * @param range how many cells out the neighbourhood reaches
 * @param shape one of {@link #SHAPES}
 * @param symbols the character for a live cell, followed by that for a dead one
 * @param colour a colour such as "#e69f00", or ""
 */
public record TypeForm(
        String name,
        String survives,
        String born,
        String becomes,
        String range,
        String shape,
        String symbols,
        String colour) {
    public static final List<String> SHAPES = Stream.of(Neighbourhood.Shape.values())
            .map(shape -> shape.name().toLowerCase(Locale.ROOT))
            .toList();

    /** The width and the height of the soup on which a type is tried. */
    public static final int SOUP_SIDE = 40;

    /** Fills in the form from a type. A built-in type gets another name and other symbols, since it cannot be changed. */
    public static TypeForm of(CellType model) {
        boolean isBuiltIn = CellType.builtIn().contains(model);
        Map<String, List<Integer>> births = new LinkedHashMap<>(model.birthsByType());
        List<Integer> ownBirths = Objects.requireNonNullElse(births.remove(model.name()), List.of());
        return new TypeForm(
                isBuiltIn ? "My" + model.name() : model.name(),
                spelt(model.survives()),
                spelt(ownBirths),
                births.entrySet().stream()
                        .map(birth -> birth.getKey() + ": " + spelt(birth.getValue()))
                        .collect(Collectors.joining("; ")),
                String.valueOf(model.neighbourhood().range()),
                model.neighbourhood().shape().name().toLowerCase(Locale.ROOT),
                isBuiltIn ? "Oo" : "" + model.liveSymbol() + model.deadSymbol(),
                model.colour().isPresent()
                        ? String.format(Locale.ROOT, "#%06x", model.colour().getAsInt())
                        : "");
    }

    private static String spelt(List<Integer> counts) {
        return counts.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Returns the rule of the cell type in this form. Its cells may be born as any of the user's own types. */
    public Rule rule(List<CellType> ownTypes) {
        CellType type = type();
        return Rule.of(
                type,
                ownTypes.stream()
                        .filter(other -> !other.name().equalsIgnoreCase(type.name()))
                        .toList());
    }

    private CellType type() {
        if (symbols.length() != 2) {
            throw new LifeException("give two symbols: one for a live cell, and one for a dead one");
        }
        if (!range.matches("[0-9]{1,7}")) {
            throw new LifeException("neighbours reach a whole number of cells, from 1 to " + Limits.RANGE);
        }
        CellType.Builder type = CellType.named(name.strip())
                .symbols(symbols.charAt(0), symbols.charAt(1))
                .neighbourhood(Neighbourhood.of(
                        Neighbourhood.Shape.valueOf(shape.toUpperCase(Locale.ROOT)), Integer.parseInt(range)))
                .survives(counts(survives))
                .born(counts(born));
        for (String birth : StringUtils.split(becomes.strip(), ';')) {
            if (!birth.contains(":")) {
                throw new LifeException("name the other type, and after a colon its counts, as in Amoeba: 4 5");
            }
            type.becomes(
                    StringUtils.substringBefore(birth, ":").strip(), counts(StringUtils.substringAfter(birth, ":")));
        }
        String rgb = colour.strip();
        if (!rgb.matches("(#[0-9a-fA-F]{6})?")) {
            throw new LifeException("a colour is written like #e69f00");
        }
        return (rgb.isEmpty() ? type : type.colour(Integer.parseInt(rgb.substring(1), 16))).build();
    }

    private static int[] counts(String text) {
        if (!text.matches("[\\d\\s,]*") || text.matches(".*\\d{8}.*")) {
            throw new LifeException("counts of live neighbours are written like 2 3, not " + SafeText.quote(text));
        }
        return Stream.of(StringUtils.split(text, " ,\t"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    /** Returns the soup on which the editor shows what a rule does. */
    public static Pattern soup(Rule rule) {
        return Pattern.random(rule, Board.wrapped(SOUP_SIDE, SOUP_SIDE), 0.3, 1);
    }

    /** Returns the text of a types file with all of a rule's types that are not built in, so that it can be read alone. */
    public static String toToml(Rule rule) {
        return rule.types().stream()
                .filter(type -> !CellType.builtIn().contains(type))
                .map(TypeFiles::toToml)
                .collect(Collectors.joining("\n"));
    }
}
