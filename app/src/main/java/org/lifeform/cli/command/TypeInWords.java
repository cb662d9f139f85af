package org.lifeform.cli.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;

/** Describes a cell type for a beginner. */
final class TypeInWords {
    /** Fewer consecutive counts than this read better one by one. */
    private static final int SHORTEST_SPAN = 4;

    private TypeInWords() {}

    static String describe(CellType type) {
        List<String> lines = new ArrayList<>();
        lines.add("Its neighbours are " + neighbours(type.neighbourhood()) + ".");
        lines.add(
                type.survives().isEmpty()
                        ? "A live cell always dies."
                        : "A live cell stays alive with " + counts(type.survives()) + ".");
        Map<String, List<Integer>> births = new LinkedHashMap<>();
        type.births()
                .forEach((count, name) -> births.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(count));
        births.forEach((name, counts) -> lines.add(
                name.equals(type.name())
                        ? "A dead cell is born with " + counts(counts) + "."
                        : "A dead cell with " + counts(counts) + " becomes a live " + name + " cell, for good."));
        if (births.isEmpty()) {
            lines.add("A dead cell is never born.");
        }
        type.colour().ifPresent(rgb -> lines.add(String.format(Locale.ROOT, "Its colour is #%06x.", rgb)));
        return type.name() + "  (live " + type.liveSymbol() + "  dead " + type.deadSymbol() + ")\n  "
                + String.join("\n  ", lines) + "\n";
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
        };
        return "the other " + neighbourhood.size() + " cells of " + shape + "its " + side + " by " + side + " square";
    }

    /** Such as "1, 3 or 5 to 8 live neighbours". */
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
        String last = parts.remove(parts.size() - 1);
        return (parts.isEmpty() ? "" : String.join(", ", parts) + " or ")
                + last
                + (counts.equals(List.of(1)) ? " live neighbour" : " live neighbours");
    }
}
