package org.lifeform.soup.internal.report;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.format.Patterns;
import org.lifeform.page.WebPages;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.soup.Lifespan;
import org.lifeform.soup.SoupCensus;
import org.lifeform.soup.SoupObject;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.text.Figures;

/**
 * Writes a soup census as one self-contained web page. Its tables can be read without JavaScript. A script from the
 * {@code lifeform-web} module adds sorting, filtering and the playing of patterns.
 */
public record CensusPage(SoupRecipe recipe) {
    private static final String PAGE = """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Soups of %1$s</title>
        <link rel="icon" href="data:,">
        <style>
        :root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif;
          --ground: light-dark(#fff, #14171c); --cell: light-dark(#0072b2, #56b4e9) }
        body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; background: var(--ground) }
        h1, code { overflow-wrap: anywhere }
        table { width: 100%%; border-collapse: collapse }
        th, td { padding: .4rem min(.8rem, 1.2vw); border-bottom: 1px solid #8884; text-align: left }
        tr > :first-child { width: 0; padding-left: 0 }
        tr > :nth-child(3) { text-align: right; font-variant-numeric: tabular-nums }
        td code, strong { display: block; max-height: 6em; overflow: auto }
        svg, canvas { display: block; width: min(96px, 18vw); height: min(96px, 18vw); color: var(--cell) }
        path { stroke: currentColor; stroke-width: .9; stroke-dasharray: .9 .1 }
        button, input, textarea { box-sizing: border-box; padding: .3rem .6rem; border: 1px solid #8885;
          border-radius: 8px; font: inherit; color: inherit; background: none }
        button { cursor: pointer }
        button:hover { border-color: var(--cell) }
        .picture { padding: 4px }
        .soups button { margin: 2px 0; padding: .15rem .45rem; font-size: 13px; color: var(--cell) }
        th button { padding: .3rem 0; border: 0; white-space: nowrap }
        [aria-sort=ascending] button::after { content: " \\2191" }
        [aria-sort=descending] button::after { content: " \\2193" }
        .filter { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1rem }
        .filter input { flex: 0 1 20rem; font-size: 16px }
        .more { width: 100%%; margin-top: 1rem }
        dialog { box-sizing: border-box; width: min(48rem, 96vw); max-width: none; border: 1px solid #8885;
          border-radius: 16px; background: var(--ground) }
        dialog::backdrop { background: #0007 }
        dialog h2 { margin: 0 0 .7rem; overflow: hidden; text-overflow: ellipsis }
        dialog textarea { display: block; width: 100%%; margin: .7rem 0; font: 13px monospace }
        dialog button { margin-right: .5rem }
        life-player { height: min(28rem, 55dvh) }
        </style>
        <body data-rule="%2$s" data-symmetry="%3$s" data-root="%4$s">
        <h1>Soups of %1$s</h1>
        <p>%5$s soups from number %6$s on, in the symmetry %3$s, left %7$s objects of %8$s kinds.
        %9$s</p>
        <h2>Objects</h2>
        """;

    private static final String OBJECTS = """
        <table id="objects">
        <thead><tr><th>Picture<th>Object<th aria-sort="ascending">Count<th>Soups
        <tbody>
        %s</table>
        """;

    private static final String LEFT_OUT =
            "<p>This page has no room for %s kinds, which are neither the rarest nor the commonest. They are in census.csv.</p>\n";

    private static final String SOUPS = """
        <h2>Longest-lived soups</h2>
        <table id="lifespans">
        <thead><tr><th>Picture<th>Soup<th>Generations
        <tbody>
        %s</table>
        <h2>Soups that did not settle</h2>
        %s
        %s</html>
        """;

    /** The most bytes spent on SVG pictures of objects. The page's script draws the remaining pictures itself. */
    private static final int PICTURE_BYTES = 500_000;

    private static final int MOST_CELLS_IN_PICTURE = 2000;
    private static final int GIVEN_SOUP_BYTES = 1_000_000;
    private static final int MOST_UNSETTLED_SHOWN = 500;

    /** A picture is at least this many cells wide, so that the cells of a small object do not look huge. */
    private static final int LEAST_PICTURE_CELLS = 12;

    public String html(long first, SoupCensus census) {
        List<SoupObject> objects = census.rarestFirst();
        String start = PAGE.formatted(
                escaped(recipe.rule().name()),
                escaped(recipe.ruleAsFile()),
                recipe.symmetry(),
                escaped(recipe.root()),
                Figures.of(census.soups()),
                first,
                Figures.of(census.objectCount()),
                Figures.of(objects.size()),
                recipe.given().isEmpty()
                        ? "To get a soup: <code>" + escaped(recipe.command() + " --show NUMBER") + "</code>"
                        : "They were read from a file, in which the first is number 0.");
        String end = SOUPS.formatted(
                census.longestLived().stream().map(this::row).collect(Collectors.joining()),
                unsettled(census.unsettled()) + givenSoups(census),
                WebPages.reportScript()
                        .map(script -> "<script>\n" + script + "</script>\n")
                        .orElse(""));
        // The room left for the table allows for a note about omitted objects, with the largest count it could give.
        int room = Limits.SOUP_REPORT_BYTES - bytes(start + OBJECTS + LEFT_OUT + Figures.of(objects.size()) + end);
        return start + table(objects, room) + end;
    }

    /** Returns the table of objects. If not all rows fit in {@code room} bytes, the rarest and commonest are kept. */
    private String table(List<SoupObject> objects, int room) {
        String[] rows = new String[objects.size()];
        int roomLeft = room;
        int roomForPictures = PICTURE_BYTES;
        int leftOut = 0;
        for (int turn = 0; turn < rows.length; turn++) {
            int index = turn % 2 == 0 ? turn / 2 : rows.length - 1 - turn / 2;
            String picture = roomForPictures > 0 ? picture(objects.get(index)) : "";
            roomForPictures -= picture.length();
            String row = row(objects.get(index), picture);
            boolean fits = bytes(row) <= roomLeft;
            rows[index] = fits ? row : "";
            roomLeft -= bytes(rows[index]);
            leftOut += fits ? 0 : 1;
        }
        return OBJECTS.formatted(String.join("", rows)) + (leftOut > 0 ? LEFT_OUT.formatted(Figures.of(leftOut)) : "");
    }

    private static String row(SoupObject object, String picture) {
        return "<tr><td>" + picture + "<td>"
                + object.name()
                        .map(name -> "<strong>" + escaped(name) + "</strong>")
                        .orElse("")
                + "<code>" + escaped(object.apgcode()) + "</code><td>" + Figures.of(object.count())
                + "<td class=soups>" + CensusTexts.samples(object) + "\n";
    }

    private String row(Lifespan life) {
        return "<tr><td>%s<td class=soups>%s<td>%s\n"
                .formatted(picture(recipe.soup(life.soup())), life.soup(), Figures.of(life.generations()));
    }

    /** Embeds soups that came from a file in the page. Random soups are left out, since the script can remake them. */
    private String givenSoups(SoupCensus census) {
        if (recipe.given().isEmpty()) {
            return "";
        }
        Set<Long> numbers = new LinkedHashSet<>();
        census.longestLived().forEach(life -> numbers.add(life.soup()));
        census.rarestFirst().forEach(object -> numbers.addAll(object.samples()));
        numbers.addAll(census.unsettled());
        StringBuilder soups = new StringBuilder();
        for (long number : numbers) {
            Pattern cells = recipe.soup(number).withRule(Rule.LIFE).withComments(List.of());
            String text = escaped(WebPages.text(cells.withName("").withAuthor("")));
            if (soups.length() + text.length() <= GIVEN_SOUP_BYTES) {
                soups.append("<pre data-soup=" + number + ">" + text + "</pre>");
            }
        }
        return "<div id=given hidden>" + soups + "</div>";
    }

    private static String unsettled(List<Long> soups) {
        if (soups.isEmpty()) {
            return "<p>None.</p>";
        }
        int shown = Math.min(soups.size(), MOST_UNSETTLED_SHOWN);
        return "<p class=soups>" + StringUtils.join(soups.subList(0, shown), ' ') + "</p>"
                + (shown < soups.size() ? "<p>These are the first of " + Figures.of(soups.size()) + ".</p>" : "");
    }

    /** Draws an object from its apgcode. If it has only a label, the first soup that leaves it is drawn instead. */
    private String picture(SoupObject object) {
        long sample = object.samples().get(0);
        return object.apgcode().startsWith("x")
                ? picture(Patterns.parse(object.apgcode()))
                : picture(recipe.soup(sample)) + "<small>soup " + sample + "</small>";
    }

    /** Draws a pattern as SVG, with a short thick line for each cell. Returns "" if it has too many cells. */
    private static String picture(Pattern pattern) {
        CellList cells = CellList.of(pattern);
        if (cells.size() > MOST_CELLS_IN_PICTURE) {
            return "";
        }
        Box box = cells.box();
        long side = Math.max(LEAST_PICTURE_CELLS, Math.max(box.width(), box.height()) + 2);
        long left = box.left() - (side - box.width()) / 2;
        long top = box.top() - (side - box.height()) / 2;
        String lines = cells.stream()
                .map(cell -> "M" + (cell.x() - left) + " " + (cell.y() - top) + "h1")
                .collect(Collectors.joining());
        return "<svg viewBox=\"0 -.5 %1$s %1$s\"><path d=\"%2$s\"/></svg>".formatted(side, lines);
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeHtml4(text);
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
