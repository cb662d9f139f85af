package org.lifeform.marking.handout;

import static org.lifeform.marking.report.Html.escape;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifeform.marking.exercise.BoardState;
import org.lifeform.marking.exercise.CountTable;
import org.lifeform.marking.exercise.OutputFormat;
import org.lifeform.marking.exercise.Problem;

/** Draws the generations of a worked example side by side, as SVG, with their row and column numbers. */
final class Strip {
    /** The side of a cell, in pixels. */
    private static final int CELL = 15;

    private Strip() {}

    static String of(String caption, Problem example) {
        boolean hasAges = example.exercise.output().showsAges();
        return figure(caption + (hasAges ? " Each live cell shows its age." : ""), example, null);
    }

    /** Draws the generations with each cell's number of live neighbours, unless the rule depends on more than that. */
    static String withCounts(String caption, Problem example) {
        return CountTable.of(example.rule())
                .map(table -> figure(
                        caption + " Live cells are dark, and each cell shows how many live neighbours it has.",
                        example,
                        table))
                .orElse(of(caption, example));
    }

    private static String figure(String caption, Problem example, @Nullable CountTable counts) {
        StringBuilder html =
                new StringBuilder("<figure><figcaption>" + escape(caption) + "</figcaption><div class=\"strip\">\n");
        for (int steps = 0; steps <= example.generations; steps++) {
            html.append(board(example, steps, counts));
        }
        return html + "</div></figure>\n";
    }

    private static String board(Problem example, int steps, @Nullable CountTable counts) {
        BoardState board = example.boards.get(steps);
        StringBuilder svg = new StringBuilder(String.format(
                Locale.ROOT,
                "<svg role=\"img\" aria-label=\"Generation %d\" width=\"%d\" height=\"%d\">",
                steps,
                (example.width() + 1) * CELL + 1,
                (example.height() + 2) * CELL));
        for (int x = 0; x < example.width(); x++) {
            svg.append(text(x, -1, "#555", Integer.toString(x)));
        }
        for (int y = 0; y < example.height(); y++) {
            svg.append(text(-1, y, "#555", Integer.toString(y)));
            for (int x = 0; x < example.width(); x++) {
                boolean isAlive = board.isAlive(x, y);
                svg.append(String.format(
                        Locale.ROOT,
                        "<rect x=\"%d.5\" y=\"%d.5\" width=\"%d\" height=\"%<d\" stroke=\"#999\" fill=\"%s\"/>",
                        (x + 1) * CELL,
                        (y + 1) * CELL,
                        CELL,
                        isAlive ? "#222" : "#fff"));
                svg.append(text(x, y, isAlive ? "#fff" : "#000", label(example, steps, x, y, counts)));
            }
        }
        return svg + text((example.width() - 1) / 2.0, example.height(), "#000", "Generation " + steps) + "</svg>\n";
    }

    /** Returns the text to draw in a cell: its neighbour count, its age, or its symbol if there are over two states. */
    private static String label(Problem example, int steps, int x, int y, @Nullable CountTable counts) {
        BoardState board = example.boards.get(steps);
        int state = board.state(x, y);
        if (counts != null) {
            return Integer.toString(board.liveNeighbours(x, y, counts.neighbourhood(state)));
        }
        if (example.exercise.output().showsAges() && board.isAlive(x, y)) {
            return Integer.toString(example.age(x, y, steps, OutputFormat.OLD_AGE));
        }
        return example.rule().stateCount() > 2 ? Character.toString(example.symbol(state)) : "";
    }

    private static String text(double column, int row, String colour, String text) {
        return text.isEmpty()
                ? ""
                : String.format(
                        Locale.ROOT,
                        "<text x=\"%.1f\" y=\"%d\" fill=\"%s\">%s</text>",
                        (column + 1.5) * CELL + 0.5,
                        (row + 2) * CELL - 4,
                        colour,
                        escape(text));
    }
}
