package org.lifeform.soup.internal.report;

import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.soup.Lifespan;
import org.lifeform.soup.SoupCensus;
import org.lifeform.soup.SoupObject;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.text.Figures;

/** Writes a census as one web page, which holds its own pictures and loads nothing. */
public final class CensusPage {
    private static final String PAGE = """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Soups of %1$s</title>
        <style>
        :root { color-scheme: light dark; font-family: system-ui, sans-serif }
        body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
        table { border-collapse: collapse }
        th, td { padding: .4rem .8rem; border-bottom: 1px solid #8884; text-align: left }
        .number { text-align: right; font-variant-numeric: tabular-nums }
        code { overflow-wrap: anywhere }
        svg { display: block; background: #8882; fill: currentColor; shape-rendering: crispEdges }
        </style>
        <h1>Soups of %1$s</h1>
        <p>%2$s soups from number %3$s on, in the symmetry %4$s, left %5$s objects of %6$s kinds.
        To get a soup: <code>%7$s</code></p>
        <h2>Objects, rarest first</h2>
        <table>
        <tr><th>Picture<th>Object<th class="number">Count<th>Soups
        %8$s</table>
        <h2>Longest-lived soups</h2>
        <table>
        <tr><th>Picture<th>Soup<th class="number">Generations
        %9$s</table>
        <h2>Soups that did not settle</h2>
        <p>%10$s</p>
        </html>
        """;

    private static final int LARGEST_CELL = 8;
    private static final int LARGEST_PICTURE = 160;

    private final SoupRecipe recipe;

    public CensusPage(SoupRecipe recipe) {
        this.recipe = recipe;
    }

    public String html(long first, SoupCensus census) {
        return PAGE.formatted(
                StringEscapeUtils.escapeHtml4(recipe.rule().name()),
                Figures.of(census.soups()),
                first,
                recipe.symmetry(),
                Figures.of(census.objectCount()),
                Figures.of(census.objects().size()),
                StringEscapeUtils.escapeHtml4(recipe.command() + " --show NUMBER"),
                census.rarestFirst().stream().map(this::row).collect(Collectors.joining()),
                census.longestLived().stream().map(this::row).collect(Collectors.joining()),
                census.unsettled().isEmpty() ? "None." : StringUtils.join(census.unsettled(), ' '));
    }

    /** Only an apgcode that starts with x spells out cells. Any other object is shown by the first soup that leaves it. */
    private String row(SoupObject object) {
        long sample = object.samples().get(0);
        return "<tr><td>%s<td>%s<code>%s</code><td class=\"number\">%s<td>%s\n"
                .formatted(
                        object.apgcode().startsWith("x")
                                ? picture(Patterns.parse(object.apgcode()))
                                : picture(recipe.soup(sample)) + "<small>soup " + sample + "</small>",
                        object.name().map(name -> name + "<br>").orElse(""),
                        object.apgcode(),
                        Figures.of(object.count()),
                        CensusTexts.samples(object));
    }

    private String row(Lifespan life) {
        return "<tr><td>%s<td>%s<td class=\"number\">%s\n"
                .formatted(picture(recipe.soup(life.soup())), life.soup(), Figures.of(life.generations()));
    }

    private static String picture(Pattern pattern) {
        CellList cells = CellList.of(pattern);
        StringBuilder squares = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            squares.append("M" + cells.get(i).x() + " " + cells.get(i).y() + "h1v1h-1z");
        }
        Box box = cells.box();
        long width = box.width() + 2;
        long height = box.height() + 2;
        long side = Math.max(1, Math.min(LARGEST_CELL, LARGEST_PICTURE / Math.max(width, height)));
        return "<svg width=\"%s\" height=\"%s\" viewBox=\"%s %s %s %s\"><path d=\"%s\"/></svg>"
                .formatted(width * side, height * side, box.left() - 1, box.top() - 1, width, height, squares);
    }
}
