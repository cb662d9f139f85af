package org.lifeform.soup.internal.report;

import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.soup.Lifespan;
import org.lifeform.soup.SoupObject;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupTally;

/**
 * The saved progress of a soup search. Each line of its file starts with a keyword, and the last is a checksum.
 *
 * @param ruleCheck a hash of the rule's definition, which changes if a rule file is edited but keeps its name
 */
public record SavedSearch(String root, String rule, String ruleCheck, String symmetry, long first, SoupTally tally) {
    private static final String HEADING = "Lifeform soup search 1\n";
    private static final String CHECK = "check ";

    public static SavedSearch start(SoupRecipe recipe, long first) {
        String check = SoupRecipe.md5(recipe.ruleAsFile());
        return new SavedSearch(
                recipe.root(), recipe.rule().name(), check, recipe.symmetry().toString(), first, new SoupTally());
    }

    /** Describes the search in words. A saved search is resumed only if this text and the rule's hash both match. */
    public String title() {
        return rule + " in " + symmetry + ", root " + root + ", from soup " + first;
    }

    public String toText() {
        StringBuilder text = new StringBuilder(HEADING);
        text.append("search %s %s %s %s %s %s\n".formatted(root, symmetry, first, tally.soups(), ruleCheck, rule));
        tally.unsettled().forEach(soup -> text.append("unsettled " + soup + "\n"));
        tally.longest().forEach(life -> text.append("lifespan " + life.soup() + " " + life.generations() + "\n"));
        for (SoupObject object : tally.objects()) {
            text.append("object %s %s %s %s\n"
                    .formatted(
                            object.apgcode(),
                            object.count(),
                            StringUtils.join(object.samples(), ','),
                            object.name().orElse("")));
        }
        return text + CHECK + SoupRecipe.md5(text.toString()) + "\n";
    }

    /** Reads what {@link #toText} wrote. Returns nothing if the text has been changed or cut short. */
    public static Optional<SavedSearch> parse(String saved) {
        String text = saved.replace("\r\n", "\n");
        String body = StringUtils.substringBeforeLast(text, CHECK);
        if (!body.startsWith(HEADING) || !text.equals(body + CHECK + SoupRecipe.md5(body) + "\n")) {
            return Optional.empty();
        }
        String[] search = fields(body, "search", 7).findFirst().orElseThrow();
        SoupTally tally = new SoupTally(
                Long.parseLong(search[4]),
                fields(body, "object", 5).map(SavedSearch::object).toList(),
                fields(body, "unsettled", 2).map(line -> Long.valueOf(line[1])).toList(),
                fields(body, "lifespan", 3)
                        .map(line -> new Lifespan(Long.parseLong(line[1]), Long.parseLong(line[2])))
                        .toList());
        return Optional.of(
                new SavedSearch(search[1], search[6], search[5], search[2], Long.parseLong(search[3]), tally));
    }

    private static Stream<String[]> fields(String text, String keyword, int count) {
        return text.lines().filter(line -> line.startsWith(keyword + " ")).map(line -> line.split(" ", count));
    }

    private static SoupObject object(String[] line) {
        return new SoupObject(
                line[1],
                Optional.of(line[4]).filter(name -> !name.isEmpty()),
                Long.parseLong(line[2]),
                Stream.of(line[3].split(",")).map(Long::valueOf).toList());
    }
}
