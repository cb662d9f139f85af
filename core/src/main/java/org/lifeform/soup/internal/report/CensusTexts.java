package org.lifeform.soup.internal.report;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.soup.SoupCensus;
import org.lifeform.soup.SoupObject;
import org.lifeform.soup.SoupRecipe;

/** Writes a census as CSV and as a haul, which is apgsearch's report. No code or name holds a character that needs quoting. */
public final class CensusTexts {
    private CensusTexts() {}

    public static String csv(SoupCensus census) {
        return "apgcode,name,count,samples\n"
                + lines(
                        census,
                        object -> object.apgcode() + "," + object.name().orElse("") + "," + object.count() + ","
                                + samples(object));
    }

    /** Returns the text that apgsearch sends to Catagolue. Its first line, "testing", is what apgsearch writes when offline. */
    public static String haul(SoupRecipe recipe, SoupCensus census) {
        return """
            testing
            @VERSION lifeform
            @MD5 %s
            @ROOT %s
            @RULE %s
            @SYMMETRY %s
            @NUM_SOUPS %s
            @NUM_OBJECTS %s

            @CENSUS TABLE
            %s
            @SAMPLE_SOUPIDS
            %s""".formatted(
                        SoupRecipe.md5(recipe.root()),
                        recipe.root(),
                        catagolueName(recipe.rule().name()),
                        recipe.symmetry(),
                        census.soups(),
                        census.objectCount(),
                        lines(census, object -> object.apgcode() + " " + object.count()),
                        lines(census, object -> object.apgcode() + " " + samples(object)));
    }

    /** Catagolue writes B3/S23 as b3s23, and 345/2/4 as g4b2s345. Other rules keep their names. */
    private static String catagolueName(String rule) {
        String compact = rule.replaceFirst("^B([^/]*)/S([^/]*)$", "b$1s$2")
                .replaceFirst("^([^/]*)/([^/]*)/(\\d+)(\\D?)$", "g$3b$2s$1$4");
        return compact.equals(rule) ? rule : compact.toLowerCase(Locale.ROOT);
    }

    static String samples(SoupObject object) {
        return StringUtils.join(object.samples(), ' ');
    }

    private static String lines(SoupCensus census, Function<SoupObject, String> line) {
        return census.objects().stream()
                .map(object -> line.apply(object) + "\n")
                .collect(Collectors.joining());
    }
}
