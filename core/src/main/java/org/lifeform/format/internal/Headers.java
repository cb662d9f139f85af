package org.lifeform.format.internal;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.lifeform.format.TypeFiles;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** What the writers put above the cells. */
public final class Headers {
    private Headers() {}

    /** The rule with its board. */
    public static String rule(Pattern pattern) {
        return pattern.rule().name() + BoardNotation.spell(pattern.board());
    }

    /** The cells in Golly's coordinates, where a board is centred on (0, 0). */
    public static PlacedCells centred(Pattern pattern) {
        PlacedCells cells = pattern.cells();
        return new PlacedCells(
                cells.cells(),
                cells.x().subtract(BigInteger.valueOf(pattern.board().width() / 2)),
                cells.y().subtract(BigInteger.valueOf(pattern.board().height() / 2)));
    }

    /** Writes the name, the author and the comments as {@code #N}, {@code #O} and {@code #C} lines. */
    public static void writeTagged(Pattern pattern, TextSink out) {
        writeIfAny("#N ", pattern.name(), out);
        writeIfAny("#O ", pattern.author(), out);
        comments(pattern)
                .forEach(text -> out.line(
                        ((("#C " + text).startsWith(ParsedFile.TYPE_MARK) ? "#D " : "#C ") + text).stripTrailing()));
        writeDefinitions(pattern.rule(), out);
    }

    /** Writes them for a format that has only comments, each after {@code mark}. */
    static void writeLabelled(Pattern pattern, String mark, TextSink out) {
        writeIfAny(mark + Notes.NAME_LABEL + " ", pattern.name(), out);
        writeIfAny(mark + Notes.AUTHOR_LABEL + " ", pattern.author(), out);
        comments(pattern).forEach(text -> out.line((mark + text).stripTrailing()));
    }

    /** Defines every type of the rule, the board's own first, unless all are built in. */
    static void writeDefinitions(Rule rule, TextSink out) {
        if (!CellType.builtIn().containsAll(rule.types())) {
            for (CellType type : rule.types()) {
                out.line(ParsedFile.TYPE_MARK + TypeFiles.toInlineToml(type));
            }
        }
    }

    private static void writeIfAny(String prefix, String text, TextSink out) {
        if (!text.isBlank()) {
            out.line(prefix + Notes.clean(text.replace('\n', ' ')));
        }
    }

    private static Stream<String> comments(Pattern pattern) {
        return pattern.comments().stream()
                .flatMap(comment -> Stream.of(comment.split("\n", -1)))
                .map(Notes::clean);
    }
}
