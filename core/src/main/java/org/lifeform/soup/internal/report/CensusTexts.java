package org.lifeform.soup.internal.report;

import java.math.BigInteger;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Transition;
import org.lifeform.soup.SoupCensus;
import org.lifeform.soup.SoupObject;
import org.lifeform.soup.SoupRecipe;

/** Writes a census as CSV and as a haul (apgsearch's report). No apgcode or object name needs quoting in either. */
public final class CensusTexts {
    private CensusTexts() {}

    public static String csv(SoupCensus census) {
        return "apgcode,name,count,samples\n"
                + lines(
                        census,
                        object -> object.apgcode() + "," + object.name().orElse("") + "," + object.count() + ","
                                + samples(object));
    }

    /** Returns the report that apgsearch sends to Catagolue. It starts with "testing", as apgsearch's does offline. */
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
                        catagolueName(recipe.rule()),
                        recipe.symmetry(),
                        census.soups(),
                        census.objectCount(),
                        lines(census, object -> object.apgcode() + " " + object.count()),
                        lines(census, object -> object.apgcode() + " " + samples(object)));
    }

    /**
     * Spells a rule as Catagolue does: B3/S23 is b3s23, and 345/2/4 is g4b2s345. Other kinds of rule keep their names.
     */
    private static String catagolueName(Rule rule) {
        if (rule.name().matches("R[2-7],C\\d+,(M[01],)?S[^N]*(,NM)?") && !rule.alternates() && rule.isQuiescent()) {
            return rangeName(rule);
        }
        String compact = rule.name()
                .replaceFirst("^B([^/]*)/S([^/]*)$", "b$1s$2")
                .replaceFirst("^([^/]*)/([^/]*)/(\\d+)(\\D?)$", "g$3b$2s$1$4");
        return compact.equals(rule.name()) ? compact : compact.toLowerCase(Locale.ROOT);
    }

    /**
     * Spells a rule of range 2 or more as Catagolue does. If births and survivals are each one interval, as in
     * r5b34t45s34t58, the survival counts include the cell itself. Otherwise, up to range 5, each set is a hexadecimal
     * mask whose lowest bit stands for 1 neighbour, and a final z means that a cell with no live neighbours survives.
     */
    private static String rangeName(Rule rule) {
        int range = rule.range();
        BigInteger born = countsThatLive(rule.transition(0));
        BigInteger survives = countsThatLive(rule.transition(1));
        String start = (rule.stateCount() > 2 ? "g" + rule.stateCount() : "") + "r" + range;
        if (isInterval(born) && isInterval(survives)) {
            return start + "b" + born.getLowestSetBit() + "t" + (born.bitLength() - 1) + "s"
                    + (survives.getLowestSetBit() + 1) + "t" + survives.bitLength();
        }
        String mask = "%0" + range * (range + 1) + "x";
        return range > 5
                ? rule.name()
                : start
                        + ("b" + mask + "s" + mask).formatted(born.shiftRight(1), survives.shiftRight(1))
                        + (survives.testBit(0) ? "z" : "");
    }

    /** Returns a bit for each count of live neighbours that makes a cell alive. */
    private static BigInteger countsThatLive(Transition transition) {
        return IntStream.range(0, transition.inputs())
                .filter(count -> transition.next(count) == 1)
                .mapToObj(BigInteger.ONE::shiftLeft)
                .reduce(BigInteger.ZERO, BigInteger::or);
    }

    private static boolean isInterval(BigInteger counts) {
        return counts.signum() > 0 && counts.bitCount() == counts.bitLength() - counts.getLowestSetBit();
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
