package org.lifeform.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.soup.Lifespan;
import org.lifeform.soup.SoupCensus;
import org.lifeform.soup.SoupObject;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * The result of {@code life soups}, as a table for people or as JSON.
 *
 * @param searchedNow how many soups this run searched, leaving out those of an earlier run that it resumed
 * @param seconds how long this run took
 */
record SoupsSummary(SoupRecipe recipe, SoupCensus census, long searchedNow, double seconds) {
    private static final int RAREST = 15;
    private static final int COMMONEST = 5;
    private static final int NUMBERS_IN_A_ROW = 3;
    private static final int MOST_UNSETTLED = 10;

    private record Whole(
            String root,
            String rule,
            String symmetry,
            long soups,
            double seconds,
            List<SoupObject> census,
            List<Long> unsettled) {}

    Object toJson() {

        return new Whole(
                recipe.root(),
                recipe.rule().name(),
                recipe.symmetry().toString(),
                census.soups(),
                seconds,
                census.objects(),
                census.unsettled());
    }

    String toText(@Nullable Path page) {
        List<SoupObject> objects = census.rarestFirst();
        List<String> lines = new ArrayList<>();
        lines.add("%s of %s in %s, root %s, left %s of %s."
                .formatted(
                        Figures.counted(census.soups(), "soup"),
                        recipe.rule(),
                        recipe.symmetry(),
                        recipe.root(),
                        Figures.counted(census.objectCount(), "object"),
                        Figures.counted(objects.size(), "kind")));
        lines.addAll(objects.isEmpty() ? List.of() : table(objects));
        if (!census.longestLived().isEmpty()) {
            Lifespan longest = census.longestLived().get(0);
            lines.add("Longest-lived: soup " + longest.soup() + ", for "
                    + Figures.counted(longest.generations(), "generation") + ".");
        }
        if (!census.unsettled().isEmpty()) {
            lines.add(Figures.counted(census.unsettled().size(), "soup") + " did not settle: "
                    + numbers(census.unsettled(), MOST_UNSETTLED));
        }
        if (searchedNow > 0) {
            lines.add("Searched for " + Figures.decimal(seconds, 1) + " s, at " + Figures.rate(searchedNow / seconds)
                    + " soups a second.");
        }
        if (!objects.isEmpty()) {
            lines.add("To get a soup: " + recipe.command() + " --show "
                    + objects.get(0).samples().get(0));
        }
        if (page != null) {
            lines.add("The whole census, with pictures: " + page);
        }
        return lines.stream().map(line -> SafeText.line(line) + "\n").collect(Collectors.joining());
    }

    private static List<String> table(List<SoupObject> objects) {
        int left = Math.max(0, objects.size() - RAREST - COMMONEST);
        List<SoupObject> listed = new ArrayList<>(objects);
        if (left > 0) {
            listed.subList(RAREST, RAREST + left).clear();
        }
        int countWidth =
                Math.max(5, Figures.of(listed.get(listed.size() - 1).count()).length());
        int soupsWidth = listed.stream()
                .mapToInt(object -> numbers(object.samples(), NUMBERS_IN_A_ROW).length())
                .reduce(5, Math::max);
        String row = "%" + countWidth + "s  %-" + soupsWidth + "s  %s";
        List<String> lines = new ArrayList<>(List.of("", row.formatted("count", "soups", "object")));
        for (SoupObject object : listed) {
            lines.add(row.formatted(
                    Figures.of(object.count()),
                    numbers(object.samples(), NUMBERS_IN_A_ROW),
                    object.apgcode()
                            + object.name().map(name -> " (" + name + ")").orElse("")));
        }
        if (left > 0) {
            lines.add(
                    2 + RAREST,
                    row.formatted(
                            "", "", "... and " + Figures.counted(left, "other kind") + ", which -o and --json list"));
        }
        lines.add("");
        return lines;
    }

    private static String numbers(List<Long> soups, int most) {
        return StringUtils.join(soups.subList(0, Math.min(most, soups.size())), ' ')
                + (soups.size() > most ? " ..." : "");
    }
}
