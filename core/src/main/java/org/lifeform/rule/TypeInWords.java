package org.lifeform.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lifeform.text.Figures;

/** Describes a cell type for a beginner. */
public final class TypeInWords {
    /** The fewest consecutive neighbour counts that are written as a range, such as "5 to 8", and not listed. */
    private static final int SHORTEST_SPAN = 4;

    private TypeInWords() {}

    /** Returns a line with the name and the symbols of a type, followed by sentences that give its rule. */
    public static String describe(CellType type) {
        String colour = type.colour().isPresent()
                ? String.format(
                        Locale.ROOT, "\n  Its colour is #%06x.", type.colour().getAsInt())
                : "";
        return type.name() + "  (live " + type.liveSymbol() + "  dead " + type.deadSymbol() + ")\n  "
                + String.join("\n  ", sentences(type)) + colour + "\n";
    }

    /** Returns sentences that say who the neighbours of a type are, and when its cells live, die and are born. */
    public static List<String> sentences(CellType type) {
        List<String> lines = new ArrayList<>();
        lines.add("Its neighbours are " + neighbours(type.neighbourhood()) + ".");
        lines.add(
                type.survives().isEmpty()
                        ? "A live cell always dies."
                        : "A live cell stays alive with " + counts(type.survives()) + ".");
        Map<String, List<Integer>> births = type.birthsByType();
        births.forEach((name, counts) -> lines.add(
                name.equals(type.name())
                        ? "A dead cell is born with " + counts(counts) + "."
                        : "A dead cell with " + counts(counts) + " becomes a live " + name + " cell, for good."));
        if (births.isEmpty()) {
            lines.add("A dead cell is never born.");
        }
        return lines;
    }

    private static String neighbours(Neighbourhood neighbourhood) {
        if (neighbourhood.equals(Neighbourhood.ADJACENT)) {
            return "the adjacent 8 cells";
        }
        int side = 2 * neighbourhood.range() + 1;
        String shape = switch (neighbourhood.shape()) {
            case SQUARE -> "";
            case DIAMOND -> "the diamond in ";
            case CIRCLE, EUCLIDEAN -> "the circle in ";
            case CROSS -> "its row and column in ";
            case SALTIRE -> "the diagonals of ";
            case STAR -> "the row, column and diagonals of ";
            case HEXAGONAL -> "the hexagon in ";
            case HASH -> "the rows and columns beside its own in ";
            case CHECKERBOARD -> "the other colour on a checkerboard in ";
            case ALIGNED -> "its own colour on a checkerboard in ";
            case ASTERISK -> "the row, column and falling diagonal of ";
            case TRIPOD -> "the arms to the north, west and south-east in ";
        };
        return "the other " + neighbourhood.size() + " cells of " + shape + "its " + side + " by " + side + " square";
    }

    /** Puts counts into words, such as "1, 3 or 5 to 8 live neighbours". */
    private static String counts(List<Integer> counts) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        while (start < counts.size()) {
            int end = start + 1;
            while (end < counts.size() && counts.get(end) == counts.get(end - 1) + 1) {
                end++;
            }
            boolean span = end - start >= SHORTEST_SPAN;
            parts.add(counts.get(start) + (span ? " to " + counts.get(end - 1) : ""));
            start = span ? end : start + 1;
        }
        return Figures.series(parts, "or") + (counts.equals(List.of(1)) ? " live neighbour" : " live neighbours");
    }
}
